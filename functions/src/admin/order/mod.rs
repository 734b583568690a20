mod cancel;
mod detail;
mod list;
mod refund;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![cancel::endpoint(), detail::endpoint(), list::endpoint(), refund::endpoint()]
}
