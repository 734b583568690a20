mod assign;
mod detail;
mod list;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![assign::endpoint(), detail::endpoint(), list::endpoint()]
}
