mod create;
mod remove;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![create::endpoint(), remove::endpoint()]
}
