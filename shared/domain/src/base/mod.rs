//! Plain values that know nothing of the product: text, time, language, money and refusals.

pub mod fen;
pub mod geo;
pub mod hours;
pub mod language;
pub mod refusal;
pub mod sheet;
pub mod state_machine;
pub mod text;
pub mod time;
