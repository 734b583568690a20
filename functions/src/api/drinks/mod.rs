mod list;
mod menu;
mod open;
mod order;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![list::endpoint(), menu::endpoint(), open::endpoint(), order::endpoint()]
}
