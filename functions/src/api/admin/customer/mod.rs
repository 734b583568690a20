mod detail;
mod list;
mod names;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![detail::endpoint(), list::endpoint(), names::endpoint()]
}
