mod list;
mod moves;
mod repairs;
mod supply;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![list::endpoint(), moves::endpoint(), repairs::endpoint(), supply::endpoint()]
}
