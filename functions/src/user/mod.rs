mod delete;
mod profile;
mod update;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![delete::endpoint(), profile::endpoint(), update::endpoint()]
}
