//! What venues sell besides hours at list price.

mod campaigns;
mod cards;
mod drinks;
mod entrance;
mod lost_replies;
mod own_codes;
mod packages;
mod vouchers;

use crate::harness::*;
use crate::support::steps::offers::*;
