mod freeze;
mod grant;
mod products;
mod refund;
mod save_product;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![
        freeze::endpoint(),
        grant::endpoint(),
        products::endpoint(),
        refund::endpoint(),
        save_product::endpoint(),
    ]
}
