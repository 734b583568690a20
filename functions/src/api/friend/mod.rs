mod accept;
mod list;
mod remove;
mod request;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![accept::endpoint(), list::endpoint(), remove::endpoint(), request::endpoint()]
}
