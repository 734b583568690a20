mod balance;
mod history;
mod top_up;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![balance::endpoint(), history::endpoint(), top_up::endpoint()]
}
