mod members;
mod products;
mod resources;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![members::endpoint(), products::endpoint(), resources::endpoint()]
}
