//! Carts, sub-orders and claims.

mod hand_over;
mod orders;

use crate::harness::*;
use crate::support::steps::buying::*;
