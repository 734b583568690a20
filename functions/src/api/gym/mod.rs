mod enter;
mod status;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![enter::endpoint(), status::endpoint()]
}
