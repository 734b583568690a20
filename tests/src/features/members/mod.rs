//! Members, and their stored value.

mod claiming;
mod stored_value;

use crate::harness::*;
use crate::support::steps::accounts::{self, PHONE};
use crate::support::steps::members::*;
