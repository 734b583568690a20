mod join;
mod login;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![join::endpoint(), login::endpoint()]
}
