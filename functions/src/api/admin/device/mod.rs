mod accounts;
mod assign;
mod discover;
mod enrol;
mod link_account;
mod list;
mod reissue;
mod remove;
mod test;
mod unlink_account;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![
        accounts::endpoint(),
        assign::endpoint(),
        discover::endpoint(),
        enrol::endpoint(),
        link_account::endpoint(),
        list::endpoint(),
        reissue::endpoint(),
        remove::endpoint(),
        test::endpoint(),
        unlink_account::endpoint(),
    ]
}
