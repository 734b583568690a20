mod list;
mod read;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![list::endpoint(), read::endpoint()]
}
