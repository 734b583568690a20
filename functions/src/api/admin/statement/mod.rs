mod issue;
mod list;
mod pay;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![issue::endpoint(), list::endpoint(), pay::endpoint()]
}
