mod book;
mod list;
mod slots;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![book::endpoint(), list::endpoint(), slots::endpoint()]
}
