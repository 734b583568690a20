mod event;
mod poll;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![event::endpoint(), poll::endpoint()]
}
