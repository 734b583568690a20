mod enrol;
mod list;
mod reissue;
mod remove;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![enrol::endpoint(), list::endpoint(), reissue::endpoint(), remove::endpoint()]
}
