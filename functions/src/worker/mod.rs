mod apply;
mod offline;
mod online;
mod profile;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![apply::endpoint(), offline::endpoint(), online::endpoint(), profile::endpoint()]
}
