mod list;
mod resolve;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![list::endpoint(), resolve::endpoint()]
}
