mod app;
mod devices;
mod link;
mod mini_program;
mod official_account;
mod phone;
mod refresh;
mod sign_out;
mod sms_code;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![
        app::endpoint(),
        devices::endpoint(),
        link::endpoint(),
        mini_program::endpoint(),
        official_account::endpoint(),
        phone::endpoint(),
        refresh::endpoint(),
        sign_out::endpoint(),
        sms_code::endpoint(),
    ]
}
