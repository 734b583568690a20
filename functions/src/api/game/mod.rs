mod accept;
mod apply;
mod ask_to_join;
mod cancel;
mod confirm;
mod create;
mod decline;
mod detail;
mod invite;
mod leave;
mod list;
mod messages;
mod mine;
mod open_table;
mod pay_share;
mod record;
mod say;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![
        accept::endpoint(),
        apply::endpoint(),
        ask_to_join::endpoint(),
        cancel::endpoint(),
        confirm::endpoint(),
        create::endpoint(),
        decline::endpoint(),
        detail::endpoint(),
        invite::endpoint(),
        leave::endpoint(),
        list::endpoint(),
        messages::endpoint(),
        mine::endpoint(),
        open_table::endpoint(),
        pay_share::endpoint(),
        record::endpoint(),
        say::endpoint(),
    ]
}
