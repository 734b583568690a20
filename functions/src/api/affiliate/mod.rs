mod click;
mod list;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![click::endpoint(), list::endpoint()]
}
