mod profile;
mod update;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![profile::endpoint(), update::endpoint()]
}
