mod list;
mod posts;
mod write;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![list::endpoint(), posts::endpoint(), write::endpoint()]
}
