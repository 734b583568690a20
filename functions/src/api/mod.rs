//! Every route, by its URL: `/api/order/pay` is `order/pay.rs`.

mod address;
pub mod admin;
mod affiliate;
mod announcement;
mod auth;
mod class;
mod coach;
mod complaint;
mod coupon;
mod device;
mod door;
mod feed;
mod friend;
mod game;
mod guest;
mod history;
mod inbox;
mod invoice;
mod job;
mod mall;
mod merchant;
mod order;
mod parcel;
mod partner;
mod pass;
mod pay;
mod platform;
mod points;
mod real_name;
mod referral;
mod reservation;
mod service;
mod table;
mod thread;
mod user;
mod venue;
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
        class::endpoints(),
        coach::endpoints(),
        complaint::endpoints(),
        coupon::endpoints(),
        device::endpoints(),
        door::endpoints(),
        feed::endpoints(),
        friend::endpoints(),
        game::endpoints(),
        guest::endpoints(),
        history::endpoints(),
        inbox::endpoints(),
        invoice::endpoints(),
        job::endpoints(),
        mall::endpoints(),
        merchant::endpoints(),
        order::endpoints(),
        parcel::endpoints(),
        partner::endpoints(),
        pass::endpoints(),
        pay::endpoints(),
        platform::endpoints(),
        points::endpoints(),
        real_name::endpoints(),
        referral::endpoints(),
        reservation::endpoints(),
        service::endpoints(),
        table::endpoints(),
        thread::endpoints(),
        user::endpoints(),
        venue::endpoints(),
        wallet::endpoints(),
        worker::endpoints(),
    ]
    .concat()
}
