mod applications;
mod create;
mod list;
mod review;
mod save_settings;
mod set_collection;
mod set_commission;
mod settings;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![
        applications::endpoint(),
        create::endpoint(),
        list::endpoint(),
        review::endpoint(),
        save_settings::endpoint(),
        set_collection::endpoint(),
        set_commission::endpoint(),
        settings::endpoint(),
    ]
}
