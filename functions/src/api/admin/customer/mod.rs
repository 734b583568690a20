mod ban;
mod bans;
mod detail;
mod list;
mod names;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![ban::endpoint(), bans::endpoint(), detail::endpoint(), list::endpoint(), names::endpoint()]
}
