mod book;
mod cancel;
mod categories;
mod checkout;
mod claim;
mod delivery;
mod follow_claim;
mod products;
mod receive;
mod shops;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![
        book::endpoint(),
        cancel::endpoint(),
        categories::endpoint(),
        checkout::endpoint(),
        claim::endpoint(),
        delivery::endpoint(),
        follow_claim::endpoint(),
        products::endpoint(),
        receive::endpoint(),
        shops::endpoint(),
    ]
}
