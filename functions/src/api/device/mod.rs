mod event;
mod poll;
mod ttlock_callback;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![event::endpoint(), poll::endpoint(), ttlock_callback::endpoint()]
}
