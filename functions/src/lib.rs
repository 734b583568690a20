//! The endpoints and event handlers that run on Lambda. `/api/order/pay` is `order/pay.rs`.

mod admin;
mod announcement;
mod auth;
pub mod catalogue;
mod class;
mod coach;
mod device;
mod door;
pub mod events;
mod feed;
mod guest;
mod inbox;
mod order;
mod pass;
mod pay;
mod prelude;
mod reservation;
pub mod runtime;
mod socket;
mod table;
mod thread;
mod user;
mod venue;
pub mod views;
pub mod workflows;
