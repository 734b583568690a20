//! The business rules: pure functions of their input and the time.

pub mod address;
pub mod allowance;
pub mod audit_log;
pub mod calendar;
pub mod case;
pub mod class;
pub mod clientele;
pub mod correspondence;
pub mod coupon;
pub mod device;
pub mod device_protocol;
pub mod effect;
pub mod emergency;
pub mod geo;
pub mod health;
pub mod hours;
pub mod job;
pub mod language;
pub mod ledger;
pub mod lifecycle;
pub mod mall;
pub mod merchant;
pub mod merger;
pub mod notice;
pub mod offer;
pub mod order;
pub mod outbox;
pub mod paperwork;
pub mod partner;
pub mod patron;
pub mod policy;
pub mod pricing;
pub mod promotions;
pub mod provider;
pub mod reach;
pub mod reconciliation;
pub mod refusal;
pub mod resident;
pub mod resource_state;
pub mod review;
pub mod role;
pub mod rollup;
pub mod sale;
pub mod settings;
pub mod sheet;
pub mod statement;
pub mod stock;
pub mod text;
pub mod time;
pub mod upload;
pub mod user;
pub mod venue;
pub mod visit;
pub mod wallet;

pub use refusal::{Reason, Refusal};
pub use text::{Id, Text};
pub use time::{Instant, Interval};

/// An amount of money in fen, a hundredth of a yuan.
pub type Fen = i64;

/// The most that any one price, rate or deposit may be: 100,000 yuan.
pub const MAX_PRICE_FEN: Fen = 10_000_000;
