mod detail;
mod list;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![detail::endpoint(), list::endpoint()]
}
