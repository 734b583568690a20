//! Money that moves between a seller's account and the platform's, and what the provider answers.

use chrono::TimeDelta;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::sharing::SHARED_WITHIN;
use super::{Order, Trade};
use crate::cases::{Case, CaseKind};
use crate::effects::Action;
use crate::effects::outbox::Outbox;
use crate::money::ledger::Cause;
use crate::money::provider::MovementKind;
use crate::{Fen, Id, Timestamp};

/// WeChat then gives the seller all that is not shared.
const HELD_FOR: TimeDelta = TimeDelta::days(180);
/// WeChat refuses until it has settled the payment, which takes up to ten days from shipping.
const REFUSALS_ARE_USUAL_FOR: TimeDelta = TimeDelta::days(12);
const MOST_FAILURES: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum MovementState {
    /// The provider may or may not have it.
    Pending,
    Made,
    Failed,
    /// The provider never took it, and the books now ask for something else.
    Withdrawn,
}

/// Money that moves between a seller's account and the platform's, or the release of the rest.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Movement {
    /// What the provider knows it by.
    pub number: Id,
    pub kind: MovementKind,
    pub amount_fen: Fen,
    pub state: MovementState,
    /// When it came into that state.
    pub since: Timestamp,
}

impl Movement {
    /// What it adds to the platform's account, if it is made.
    pub fn to_platform_fen(&self) -> Fen {
        match self.kind {
            MovementKind::Share | MovementKind::SubsidyReturn => self.amount_fen,
            MovementKind::Subsidy | MovementKind::ShareReturn => -self.amount_fen,
            MovementKind::Release => 0,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MovementReport {
    UnderWay,
    Made,
    /// For good: another try needs a new number.
    Failed {
        cause: String,
    },
    /// The provider has not taken it, and may later.
    Refused {
        cause: String,
    },
    /// The provider will not say whether it has it, until someone mends a key or a permission.
    Blocked {
        cause: String,
    },
}

impl Trade {
    pub fn made(&self, kind: MovementKind) -> impl Iterator<Item = &Movement> {
        self.in_state(kind, MovementState::Made)
    }

    pub fn shared_fen(&self) -> Fen {
        self.made_fen(MovementKind::Share) - self.made_fen(MovementKind::ShareReturn)
    }

    pub fn subsidised_fen(&self) -> Fen {
        self.made_fen(MovementKind::Subsidy) - self.made_fen(MovementKind::SubsidyReturn)
    }

    fn made_fen(&self, kind: MovementKind) -> Fen {
        self.made(kind).map(|movement| movement.amount_fen).sum()
    }

    pub(super) fn in_state(
        &self,
        kind: MovementKind,
        state: MovementState,
    ) -> impl Iterator<Item = &Movement> {
        self.movements.iter().filter(move |movement| (movement.kind, movement.state) == (kind, state))
    }

    pub(super) fn may_try(&self, kind: MovementKind) -> bool {
        self.in_state(kind, MovementState::Failed).count() < MOST_FAILURES
    }

    /// The tries at one movement share a case.
    fn case_id(&self, kind: MovementKind) -> Id {
        Id::new(format!("{kind}-{}-{}", self.number, self.made(kind).count()))
    }
}

impl Order {
    /// Applies the provider's answer. A movement that is made stays made.
    pub fn record_movement(&mut self, number: &Id, report: &MovementReport, outbox: &mut Outbox) {
        let Some((trade, movement)) = self.movement(number) else { return };
        let (trade, movement) = (&trade.clone(), &movement.clone());
        match (movement.state, report) {
            (MovementState::Made, _) => {}
            (_, MovementReport::Made) => {
                self.end_movement(trade, movement, MovementState::Made, outbox);
                outbox.cleared_cases.push(trade.case_id(movement.kind));
                // A refund may have been waiting for it.
                if movement.kind == MovementKind::ShareReturn && self.is_unresolved() {
                    outbox.run_now(Action::SyncProvider { order_id: self.order_id.clone() });
                }
            }
            (MovementState::Pending, MovementReport::Failed { cause }) => {
                self.end_movement(trade, movement, MovementState::Failed, outbox);
                self.open_sharing_case(trade, movement, cause, outbox);
            }
            (MovementState::Pending, MovementReport::Blocked { cause }) => {
                self.open_sharing_case(trade, movement, cause, outbox)
            }
            (MovementState::Pending, MovementReport::Refused { cause }) => {
                self.record_refusal(trade, movement, cause, outbox)
            }
            _ => {}
        }
    }

    fn record_refusal(&mut self, trade: &Trade, movement: &Movement, cause: &str, outbox: &mut Outbox) {
        let paid_at = self.paid_at(trade);
        let has_lapsed = paid_at + HELD_FOR <= outbox.now;
        let is_late = (movement.since + REFUSALS_ARE_USUAL_FOR).min(paid_at + SHARED_WITHIN) <= outbox.now;
        if !self.is_wanted(trade, movement) {
            self.end_movement(trade, movement, MovementState::Withdrawn, outbox);
        } else if has_lapsed && movement.kind == MovementKind::Release {
            self.end_movement(trade, movement, MovementState::Made, outbox);
        } else if has_lapsed || movement.kind.is_return() {
            self.end_movement(trade, movement, MovementState::Failed, outbox);
            self.open_sharing_case(trade, movement, cause, outbox);
        } else if is_late {
            self.open_sharing_case(trade, movement, cause, outbox);
        }
    }

    fn end_movement(
        &mut self,
        trade: &Trade,
        movement: &Movement,
        state: MovementState,
        outbox: &mut Outbox,
    ) {
        let cause = match movement.kind {
            MovementKind::Share | MovementKind::ShareReturn => Cause::CommissionShared,
            MovementKind::Subsidy | MovementKind::SubsidyReturn => Cause::SubsidyPaid,
            MovementKind::Release => Cause::Released,
        };
        let ended = Movement { state, since: outbox.now, ..movement.clone() };
        self.post(cause, Some(&movement.number), outbox, |order| {
            let mut movements =
                order.trade_mut(&trade.number).into_iter().flat_map(|trade| &mut trade.movements);
            if let Some(stored) = movements.find(|stored| stored.number == ended.number) {
                *stored = ended;
            }
        });
    }

    fn open_sharing_case(&self, trade: &Trade, movement: &Movement, cause: &str, outbox: &mut Outbox) {
        let case_kind = CaseKind::SharingFailed {
            merchant_id: trade.merchant_id.clone(),
            movement: movement.kind,
            amount_fen: movement.amount_fen,
            cause: cause.to_owned(),
        };
        outbox
            .cases
            .push(Case { scope: None, ..self.case(trade.case_id(movement.kind), case_kind, outbox.now) });
    }
}
