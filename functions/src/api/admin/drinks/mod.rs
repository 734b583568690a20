mod deliver;
mod list;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![deliver::endpoint(), list::endpoint()]
}
