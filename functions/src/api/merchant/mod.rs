mod application;
mod apply;
mod list;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![application::endpoint(), apply::endpoint(), list::endpoint()]
}
