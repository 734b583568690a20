//! CSV and Excel workbooks as people save them, and CSV as spreadsheets open it.

mod read;
mod table;
mod values;
mod workbook;
mod write;

pub use read::{Batch, Column, Layout, Position, Row};
pub use table::{Heading, Table, tables};
pub use values::{date, decimal, excerpt, fen, phone, serial_date, whole_number};
pub use write::{Cell, write};
