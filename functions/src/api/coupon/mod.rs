mod claim;
mod list;
mod mine;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![claim::endpoint(), list::endpoint(), mine::endpoint()]
}
