mod authorise;
mod connect;
mod deals;
mod disconnect;
mod list;
mod platform_deals;
mod record;
mod record_payout;
mod save_deal;
mod shops;
mod undo;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![
        authorise::endpoint(),
        connect::endpoint(),
        deals::endpoint(),
        disconnect::endpoint(),
        list::endpoint(),
        platform_deals::endpoint(),
        record::endpoint(),
        record_payout::endpoint(),
        save_deal::endpoint(),
        shops::endpoint(),
        undo::endpoint(),
    ]
}
