//! Something that a user has put in, and that staff approve or reject.

use chrono::TimeDelta;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::Display;

use crate::text::Note;
use crate::time::Moment;
use crate::{Reason, Refusal, Timestamp, phrase};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Verdict {
    Pending,
    Approved,
    Rejected,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Review {
    pub verdict: Verdict,
    pub asked_at: Timestamp,
    /// What the reviewer said. The applicant sees it.
    pub note: Option<Note>,
}

impl Review {
    pub fn pending(now: Timestamp) -> Self {
        Self { verdict: Verdict::Pending, asked_at: now, note: None }
    }

    /// A submission that takes the place of any `earlier` one. Its `asked_at` is later even within one second,
    /// since that is how a reviewer names what they read.
    pub fn resubmitted(earlier: Option<&Self>, now: Timestamp) -> Self {
        Self::pending(earlier.map_or(now, |earlier| now.max(earlier.asked_at + TimeDelta::seconds(1))))
    }

    /// Refuses a verdict on any submission but the one that the reviewer read, if they say which that was.
    pub fn require_as_read(&self, asked_at: Option<Moment>) -> Result<(), Refusal> {
        if asked_at.is_none_or(|read| read.0 == self.asked_at) {
            return Ok(());
        }
        Err(Reason::WrongState.saying(phrase!(
            "This has changed since you read it. Read it again.",
            "内容已被修改，请刷新后再审核。"
        )))
    }

    pub fn is_approved(&self) -> bool {
        self.verdict == Verdict::Approved
    }

    /// Returns whether anything changed.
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
