mod check;
mod detail;
mod redeem;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![check::endpoint(), detail::endpoint(), redeem::endpoint()]
}
