mod balance;
mod check_payout;
mod history;
mod payouts;
mod refund;
mod top_up;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![
        balance::endpoint(),
        check_payout::endpoint(),
        history::endpoint(),
        payouts::endpoint(),
        refund::endpoint(),
        top_up::endpoint(),
    ]
}
