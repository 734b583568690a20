mod list;
mod record;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![list::endpoint(), record::endpoint()]
}
