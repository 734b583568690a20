mod balance;
mod history;
mod payouts;
mod top_up;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![balance::endpoint(), history::endpoint(), payouts::endpoint(), top_up::endpoint()]
}
