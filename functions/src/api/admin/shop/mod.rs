mod create;
mod list;
mod update;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![create::endpoint(), list::endpoint(), update::endpoint()]
}
