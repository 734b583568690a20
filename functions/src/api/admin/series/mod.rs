mod create;
mod detail;
mod list;
mod update;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![create::endpoint(), detail::endpoint(), list::endpoint(), update::endpoint()]
}
