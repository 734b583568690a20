mod accept;
mod code;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![accept::endpoint(), code::endpoint()]
}
