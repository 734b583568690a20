mod list;
mod review;
mod suspend;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![list::endpoint(), review::endpoint(), suspend::endpoint()]
}
