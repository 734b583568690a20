mod freeze;
mod products;
mod save_product;
mod sell;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![freeze::endpoint(), products::endpoint(), save_product::endpoint(), sell::endpoint()]
}
