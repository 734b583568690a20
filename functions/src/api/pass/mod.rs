mod balance;
mod buy;
mod products;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![balance::endpoint(), buy::endpoint(), products::endpoint()]
}
