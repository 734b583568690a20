mod cancel;
mod checkout;
mod detail;
mod extend;
mod list;
mod pay;
mod start;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![
        cancel::endpoint(),
        checkout::endpoint(),
        detail::endpoint(),
        extend::endpoint(),
        list::endpoint(),
        pay::endpoint(),
        start::endpoint(),
    ]
}
