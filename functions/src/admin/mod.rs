mod announcement;
mod audit;
mod auth;
mod block;
mod case;
mod category;
mod class;
mod cleaning;
mod coach;
mod device;
mod door;
mod job;
mod ledger;
mod member;
mod merchant;
mod order;
mod pass;
mod plan;
mod refund;
mod resource;
mod series;
mod staff;
mod thread;
mod venue;
mod webhook;
mod worker;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    [
        announcement::endpoints(),
        audit::endpoints(),
        auth::endpoints(),
        block::endpoints(),
        case::endpoints(),
        category::endpoints(),
        job::endpoints(),
        plan::endpoints(),
        worker::endpoints(),
        class::endpoints(),
        coach::endpoints(),
        member::endpoints(),
        pass::endpoints(),
        series::endpoints(),
        cleaning::endpoints(),
        device::endpoints(),
        door::endpoints(),
        ledger::endpoints(),
        merchant::endpoints(),
        order::endpoints(),
        refund::endpoints(),
        resource::endpoints(),
        staff::endpoints(),
        thread::endpoints(),
        venue::endpoints(),
        webhook::endpoints(),
    ]
    .concat()
}
