mod code;
mod list;
mod open;
mod scan;
mod status;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![code::endpoint(), list::endpoint(), open::endpoint(), scan::endpoint(), status::endpoint()]
}
