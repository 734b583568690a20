mod balance;
mod check_in;
mod history;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![balance::endpoint(), check_in::endpoint(), history::endpoint()]
}
