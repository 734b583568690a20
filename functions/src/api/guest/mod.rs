mod invite;
mod join;
mod pass;
mod preview;
mod revoke;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![invite::endpoint(), join::endpoint(), preview::endpoint(), revoke::endpoint()]
}
