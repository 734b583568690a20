mod detail;
mod list;
mod nearby;
mod photos;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![detail::endpoint(), list::endpoint(), nearby::endpoint(), photos::endpoint()]
}
