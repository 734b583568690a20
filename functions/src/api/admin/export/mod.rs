mod audit;
mod days;
mod detail;
mod ledger;
mod start;
mod statement;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![
        audit::endpoint(),
        days::endpoint(),
        detail::endpoint(),
        ledger::endpoint(),
        start::endpoint(),
        statement::endpoint(),
    ]
}
