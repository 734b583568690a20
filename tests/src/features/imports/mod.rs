//! Loading rooms, members and products from sheets.

mod loading;
mod odd_sheets;

use crate::harness::*;
