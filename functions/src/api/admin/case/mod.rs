mod acknowledge;
mod list;
mod resolve;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![acknowledge::endpoint(), list::endpoint(), resolve::endpoint()]
}
