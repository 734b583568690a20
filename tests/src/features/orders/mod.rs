//! What every kind of order shares: payments, refunds and coupons.

mod actions;
mod coupons;
mod overdue;
mod payments;
mod previews;
mod refunds;

use crate::harness::*;
use crate::support::steps::buying::*;
