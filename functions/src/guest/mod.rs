pub mod invite;
mod join;
mod revoke;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![invite::endpoint(), join::endpoint(), revoke::endpoint()]
}
