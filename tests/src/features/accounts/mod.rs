//! Signing in, roles, and merging and deleting accounts.

mod deletion;
mod identities;
mod merging;
mod once_only;
mod owners;
mod sign_in;
mod signing_out;
mod staff;
mod strangers;

use crate::harness::*;
use crate::support::steps::accounts::*;
