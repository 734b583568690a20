mod accept;
mod change_password;
mod join;
mod login;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![accept::endpoint(), change_password::endpoint(), join::endpoint(), login::endpoint()]
}
