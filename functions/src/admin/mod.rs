mod audit;
mod auth;
mod block;
mod case;
mod cleaning;
mod device;
mod door;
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
        cleaning::endpoints(),
        device::endpoints(),
        door::endpoints(),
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
