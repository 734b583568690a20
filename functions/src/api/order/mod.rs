mod again;
mod cancel;
mod change_table;
mod checkout;
mod create;
mod damage;
mod detail;
mod dispute_damage;
mod extend;
mod help;
mod keep_playing;
mod list;
mod pay;
mod pay_from_wallet;
mod preview_cancel;
mod preview_payment;
mod quote;
mod remedies;
mod remedy;
mod report_ban;
mod start;
mod use_coupon;
mod use_membership;
mod wifi;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![
        again::endpoint(),
        cancel::endpoint(),
        change_table::endpoint(),
        checkout::endpoint(),
        create::endpoint(),
        damage::endpoint(),
        detail::endpoint(),
        dispute_damage::endpoint(),
        extend::endpoint(),
        help::endpoint(),
        keep_playing::endpoint(),
        list::endpoint(),
        pay::endpoint(),
        pay_from_wallet::endpoint(),
        preview_cancel::endpoint(),
        preview_payment::endpoint(),
        quote::endpoint(),
        remedies::endpoint(),
        remedy::endpoint(),
        report_ban::endpoint(),
        start::endpoint(),
        use_coupon::endpoint(),
        use_membership::endpoint(),
        wifi::endpoint(),
    ]
}
