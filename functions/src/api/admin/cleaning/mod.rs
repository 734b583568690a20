mod claim;
mod finish;
mod list;
mod month;
mod upload;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![claim::endpoint(), finish::endpoint(), list::endpoint(), month::endpoint(), upload::endpoint()]
}
