mod code;
mod open;
mod scan;
mod status;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![code::endpoint(), open::endpoint(), scan::endpoint(), status::endpoint()]
}
