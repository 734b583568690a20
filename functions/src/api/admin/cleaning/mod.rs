mod claim;
mod finish;
mod list;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![claim::endpoint(), finish::endpoint(), list::endpoint()]
}
