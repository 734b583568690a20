mod issue;
mod list;
mod pay;
mod record_repayment;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![issue::endpoint(), list::endpoint(), pay::endpoint(), record_repayment::endpoint()]
}
