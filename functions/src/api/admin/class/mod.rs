mod add_member;
mod cancel;
mod check_in;
mod correct_attendance;
mod create;
mod list;
mod remove_member;
mod roster;
mod update;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![
        add_member::endpoint(),
        cancel::endpoint(),
        check_in::endpoint(),
        correct_attendance::endpoint(),
        create::endpoint(),
        list::endpoint(),
        remove_member::endpoint(),
        roster::endpoint(),
        update::endpoint(),
    ]
}
