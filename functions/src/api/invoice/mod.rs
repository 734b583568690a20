mod list;
mod request;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![list::endpoint(), request::endpoint()]
}
