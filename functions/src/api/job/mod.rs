mod accept;
mod arrive;
mod book;
mod cancel;
mod claim;
mod create;
mod decline;
mod decline_extra;
mod detail;
mod finish;
mod grab;
mod list;
mod pool;
mod progress;
mod propose_extra;
mod redispatch;
mod reschedule;
mod undo_cancel;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![
        accept::endpoint(),
        arrive::endpoint(),
        book::endpoint(),
        cancel::endpoint(),
        claim::endpoint(),
        create::endpoint(),
        decline::endpoint(),
        decline_extra::endpoint(),
        detail::endpoint(),
        finish::endpoint(),
        grab::endpoint(),
        list::endpoint(),
        pool::endpoint(),
        progress::endpoint(),
        propose_extra::endpoint(),
        redispatch::endpoint(),
        reschedule::endpoint(),
        undo_cancel::endpoint(),
    ]
}
