mod block;
mod blocked;
mod detail;
mod own;
mod profile;
mod report;
mod save;
mod suggestions;
mod unblock;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![
        block::endpoint(),
        blocked::endpoint(),
        detail::endpoint(),
        profile::endpoint(),
        report::endpoint(),
        save::endpoint(),
        suggestions::endpoint(),
        unblock::endpoint(),
    ]
}
