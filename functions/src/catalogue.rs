//! Every function. One that its subject's `mod.rs` leaves out is dead code, which CI refuses.

use crate::runtime::declaration::Function;

pub fn functions() -> Vec<Function> {
    [api(), admin(), events()].concat()
}

pub fn api() -> Vec<Function> {
    crate::api::endpoints()
}

pub fn admin() -> Vec<Function> {
    crate::api::admin::endpoints()
}

pub fn events() -> Vec<Function> {
    [crate::events::functions(), crate::events::socket::functions(), vec![crate::events::doctor::function()]]
        .concat()
}
