pub mod invite;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![invite::endpoint()]
}
