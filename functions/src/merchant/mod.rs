mod application;
mod apply;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![application::endpoint(), apply::endpoint()]
}
