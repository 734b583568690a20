//! The endpoints and event handlers that run on Lambda. `/api/order/pay` is `api/order/pay.rs`.

mod api;
pub mod catalogue;
pub mod events;
mod prelude;
pub mod runtime;
pub mod views;
pub mod workflows;
