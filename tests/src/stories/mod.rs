//! What customers and staff do, step by step.

mod clients;
mod doors;
mod reserved;
mod search;
mod set_up;
mod sign_in;
mod terms;
