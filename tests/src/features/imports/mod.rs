//! Loading rooms, members and products from sheets.

mod balances;
mod bookings;
mod exports;
mod loading;
mod odd_sheets;

use crate::harness::*;
