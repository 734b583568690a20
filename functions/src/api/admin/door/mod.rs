mod open;
mod rotate_codes;
mod send_code;
mod view_codes;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![open::endpoint(), rotate_codes::endpoint(), send_code::endpoint(), view_codes::endpoint()]
}
