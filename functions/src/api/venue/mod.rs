mod detail;
mod list;
mod nearby;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![detail::endpoint(), list::endpoint(), nearby::endpoint()]
}
