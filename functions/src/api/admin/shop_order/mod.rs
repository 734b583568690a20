mod answer_claim;
mod cancel;
mod detail;
mod list;
mod redeem;
mod ship;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![
        answer_claim::endpoint(),
        cancel::endpoint(),
        detail::endpoint(),
        list::endpoint(),
        redeem::endpoint(),
        ship::endpoint(),
    ]
}
