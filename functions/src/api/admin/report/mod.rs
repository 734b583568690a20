mod summary;
mod workers;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![summary::endpoint(), workers::endpoint()]
}
