mod detail;
mod save;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![detail::endpoint(), save::endpoint()]
}
