//! CSV as people save it, and as spreadsheets open it.

mod read;
mod values;
mod write;

pub use read::{Batch, Column, Layout, Position, Row};
pub use values::{date, decimal, excerpt, fen, phone, whole_number};
pub use write::{Cell, write};
