mod apply;
mod earnings;
mod offline;
mod online;
mod profile;
mod statements;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![
        apply::endpoint(),
        earnings::endpoint(),
        offline::endpoint(),
        online::endpoint(),
        profile::endpoint(),
        statements::endpoint(),
    ]
}
