mod create;
mod list;
mod remove;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![create::endpoint(), list::endpoint(), remove::endpoint()]
}
