mod apply;
mod buy;
mod freeze;
mod mine;
mod products;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![apply::endpoint(), buy::endpoint(), freeze::endpoint(), mine::endpoint(), products::endpoint()]
}
