//! What staff can do to customers and their money, and what holds them to account.

mod damage;
mod limits;
mod passwords;
mod takings;

use crate::harness::*;
use crate::support::steps::members::*;

async fn act(staff: &Caller, route: &str, mut input: Value) -> Reply {
    input["reason"] = json!("They asked");
    staff.post(&format!("/api/admin/{route}"), input).await
}
