//! A customer's complaint, or report of another player, and the answer of staff.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Case, CaseKind};
use crate::accounts::role::Scope;
use crate::text::Note;
use crate::{Id, Timestamp};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "about", rename_all = "snake_case")]
pub enum Grievance {
    Order { order_id: Id },
    Venue { venue_id: Id },
    Platform,
    Player { player_id: Id, game_id: Option<Id> },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "ComplaintReply")]
pub struct Reply {
    pub text: Note,
    pub at: Timestamp,
}

/// Its words are among the customer's own items. Its case, which alerts staff, holds none of them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Complaint {
    pub user_id: Id,
    pub complaint_id: Id,
    pub grievance: Grievance,
    /// Who answers it. Null is the platform.
    pub scope: Option<Scope>,
    pub text: Note,
    pub at: Timestamp,
    pub reply: Option<Reply>,
}

impl Complaint {
    pub fn is_report(&self) -> bool {
        matches!(self.grievance, Grievance::Player { .. })
    }

    pub fn case(&self) -> Case {
        let case_kind = CaseKind::Complaint {
            user_id: self.user_id.clone(),
            complaint_id: self.complaint_id.clone(),
            is_report: self.is_report(),
        };
        let order_id =
            if let Grievance::Order { order_id } = &self.grievance { Some(order_id.clone()) } else { None };
        let case = Case::of_platform(Id::new(format!("complaint-{}", self.complaint_id)), case_kind, self.at);
        Case { scope: self.scope.clone(), order_id, ..case }
    }
}
