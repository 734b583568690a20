mod shift;
mod summary;
mod workers;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![shift::endpoint(), summary::endpoint(), workers::endpoint()]
}
