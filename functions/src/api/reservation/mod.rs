mod calendar;
mod create;
mod preview_reschedule;
mod reschedule;
mod search;
mod start_early;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![
        calendar::endpoint(),
        create::endpoint(),
        preview_reschedule::endpoint(),
        reschedule::endpoint(),
        search::endpoint(),
        start_early::endpoint(),
    ]
}
