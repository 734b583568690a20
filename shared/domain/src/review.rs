//! Something that a user has put in, and that staff approve or reject.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::text::Note;
use crate::{Instant, Reason, Refusal, phrase};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Pending,
    Approved,
    Rejected,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Review {
    pub verdict: Verdict,
    pub asked_at: Instant,
    /// What the reviewer said. The applicant sees it.
    pub note: Option<Note>,
}

impl Review {
    pub fn pending(now: Instant) -> Self {
        Self { verdict: Verdict::Pending, asked_at: now, note: None }
    }

    pub fn is_approved(&self) -> bool {
        self.verdict == Verdict::Approved
    }

    /// Says whether that is news.
    pub fn decide(&mut self, approve: bool, note: Note) -> bool {
        let verdict = if approve { Verdict::Approved } else { Verdict::Rejected };
        self.note = Some(note);
        std::mem::replace(&mut self.verdict, verdict) != verdict
    }

    pub fn require_undecided(&self) -> Result<(), Refusal> {
        if self.verdict == Verdict::Pending {
            return Ok(());
        }
        Err(Reason::WrongState.saying(phrase!("That has been reviewed already.", "该申请已审核。")))
    }
}
