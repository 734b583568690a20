mod clear;
mod list;
mod record;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![clear::endpoint(), list::endpoint(), record::endpoint()]
}
