//! Statements, reconciliation and reports.

mod books;
mod ceilings;
mod races;
mod reconciliation;
mod reports;
mod settlement;

use crate::harness::*;
use crate::support::steps::buying::*;
