mod list;
mod save;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![list::endpoint(), save::endpoint()]
}
