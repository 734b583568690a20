//! Lodging a complaint or a report.

use chrono::TimeDelta;
use nightdesk_domain::cases::complaint::{Complaint, Grievance};

use crate::prelude::*;
use crate::workflows::{accounts, cases};

const MOST_A_DAY: u32 = 10;

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Lodged {
    pub complaint_id: Id,
}

pub async fn lodge(
    tx: &Tx,
    call: &Call,
    grievance: Grievance,
    scope: Option<Scope>,
    text: Note,
) -> Result<Lodged> {
    let user_id = call.user_id()?.clone();
    let complaint_id = tx.new_id();
    let tries = call.app.signer().await?.digest("complaints", &user_id);
    accounts::count_try(tx, &tries, MOST_A_DAY, TimeDelta::days(1)).await?;
    let complaint = Complaint { user_id, complaint_id, grievance, scope, text, at: tx.now(), reply: None };
    tx.put(&complaint)?;
    cases::open(tx, complaint.case()).await?;
    Ok(Lodged { complaint_id: complaint.complaint_id })
}
