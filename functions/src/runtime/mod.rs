//! The code that every function runs on: declarations, requests, replies and logs.

pub mod api_keys;
pub mod app;
mod audit;
pub mod auth;
pub mod call;
pub mod declaration;
pub mod endpoint;
pub mod http;
pub mod json_lines;
pub mod lambda;
pub mod openapi;
pub mod paging;
mod pending_events;
pub mod reply;
pub mod save;
pub mod signer;
pub mod statement_guard;
pub mod telemetry;
mod wallet_guard;
