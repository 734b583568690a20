mod accept;
mod change_password;
mod join;
mod login;
mod reset_password;
mod set_password;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![
        accept::endpoint(),
        change_password::endpoint(),
        join::endpoint(),
        login::endpoint(),
        reset_password::endpoint(),
        set_password::endpoint(),
    ]
}
