mod create;
mod list;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![create::endpoint(), list::endpoint()]
}
