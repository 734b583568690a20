mod assign;
mod decide_claim;
mod detail;
mod list;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![assign::endpoint(), decide_claim::endpoint(), detail::endpoint(), list::endpoint()]
}
