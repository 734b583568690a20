//! CSV and Excel workbooks as people save them, and as spreadsheets open them.

mod old_workbook;
mod read;
mod table;
mod values;
mod workbook;
mod write;

pub use read::{Batch, Column, Layout, Position, Row};
pub use table::{Heading, SizeLimit, Table, tables};
pub use values::{date, dates, decimal, excerpt, fen, names_part_of_day, phone, times, whole_number};
pub use write::{Cell, write, write_workbook};
