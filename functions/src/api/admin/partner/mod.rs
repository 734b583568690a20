mod list;
mod suspend;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![list::endpoint(), suspend::endpoint()]
}
