mod balance;
mod history;
mod payouts;
mod refund;
mod top_up;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![
        balance::endpoint(),
        history::endpoint(),
        payouts::endpoint(),
        refund::endpoint(),
        top_up::endpoint(),
    ]
}
