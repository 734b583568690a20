//! The types that list every business. A new business is added here.

mod any_order;
pub mod deletion;
pub mod habit;
mod merging;
pub mod promotions;
pub mod retained;
mod settings;

pub use any_order::AnyOrder;
pub use settings::Settings;
