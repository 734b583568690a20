mod detail;
mod nearby;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![detail::endpoint(), nearby::endpoint()]
}
