//! Every route, by its URL: `/api/order/pay` is `order/pay.rs`.

mod address;
pub mod admin;
mod affiliate;
mod announcement;
mod auth;
mod card;
mod class;
mod coach;
mod code;
mod complaint;
mod coupon;
mod device;
mod door;
mod drinks;
mod feed;
mod friend;
mod game;
mod guest;
mod gym;
mod history;
mod inbox;
mod invoice;
mod job;
mod mall;
mod merchant;
mod order;
mod package;
mod parcel;
mod partner;
mod pass;
mod pay;
mod platform;
mod points;
mod privacy;
mod real_name;
mod referral;
mod reservation;
mod service;
mod table;
mod thread;
mod user;
mod venue;
mod voucher;
mod wallet;
mod worker;

use crate::runtime::declaration::Function;

/// The routes for customers, workers and devices. Those for staff are in `admin`.
pub fn endpoints() -> Vec<Function> {
    [
        address::endpoints(),
        affiliate::endpoints(),
        announcement::endpoints(),
        auth::endpoints(),
        card::endpoints(),
        class::endpoints(),
        coach::endpoints(),
        code::endpoints(),
        complaint::endpoints(),
        coupon::endpoints(),
        device::endpoints(),
        door::endpoints(),
        drinks::endpoints(),
        feed::endpoints(),
        friend::endpoints(),
        game::endpoints(),
        guest::endpoints(),
        gym::endpoints(),
        history::endpoints(),
        inbox::endpoints(),
        invoice::endpoints(),
        job::endpoints(),
        mall::endpoints(),
        merchant::endpoints(),
        order::endpoints(),
        package::endpoints(),
        parcel::endpoints(),
        partner::endpoints(),
        pass::endpoints(),
        pay::endpoints(),
        platform::endpoints(),
        points::endpoints(),
        privacy::endpoints(),
        real_name::endpoints(),
        referral::endpoints(),
        reservation::endpoints(),
        service::endpoints(),
        table::endpoints(),
        thread::endpoints(),
        user::endpoints(),
        venue::endpoints(),
        voucher::endpoints(),
        wallet::endpoints(),
        worker::endpoints(),
    ]
    .concat()
}
