mod fetch;
mod list;
mod remove;
mod save;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![fetch::endpoint(), list::endpoint(), remove::endpoint(), save::endpoint()]
}
