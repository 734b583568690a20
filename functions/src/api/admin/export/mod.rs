mod audit;
mod days;
mod ledger;
mod statement;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![audit::endpoint(), days::endpoint(), ledger::endpoint(), statement::endpoint()]
}
