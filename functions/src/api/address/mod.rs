mod list;
mod remove;
mod save;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![list::endpoint(), remove::endpoint(), save::endpoint()]
}
