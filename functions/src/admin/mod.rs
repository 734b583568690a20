mod audit;
mod auth;
mod block;
mod case;
mod device;
mod ledger;
mod merchant;
mod order;
mod refund;
mod resource;
pub mod staff;
mod venue;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    [
        audit::endpoints(),
        auth::endpoints(),
        block::endpoints(),
        case::endpoints(),
        device::endpoints(),
        ledger::endpoints(),
        merchant::endpoints(),
        order::endpoints(),
        refund::endpoints(),
        resource::endpoints(),
        staff::endpoints(),
        venue::endpoints(),
    ]
    .concat()
}
