//! Paying a statement: by bank, or in one WeChat transfer after another.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::statement::Statement;
use crate::language::yuan;
use crate::refusal::require;
use crate::text::{Name, Note};
use crate::{Fen, Id, Reason, Refusal, Timestamp, phrase};

/// WeChat's limits on one transfer.
const LEAST_TRANSFER_FEN: Fen = 10;
const NAME_NEEDED_FROM_FEN: Fen = 200_000;
/// The recipient must accept each, and WeChat's usual daily limit for one person is ten of its usual ceiling.
const MOST_TRANSFERS: Fen = 10;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Payout {
    pub state: PayoutState,
    /// Who receives the WeChat transfer. Null for one made by bank.
    pub recipient_id: Option<Id>,
    /// Their legal name, which WeChat checks. It is kept only until the payout ends.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(skip)]
    pub recipient_name: Option<Name>,
    /// Counts from 1. A transfer gets a new number only once the one before has arrived, or failed for good.
    pub attempt: u32,
    /// For the recipient's `wx.requestMerchantTransfer`.
    pub package_info: Option<String>,
    /// The amount of the latest transfer.
    pub transfer_fen: Option<Fen>,
    pub sent_at: Option<Timestamp>,
    /// What has arrived so far. It is below zero if the earner has paid the platform.
    #[serde(default)]
    pub paid_fen: Fen,
    pub paid_at: Option<Timestamp>,
    /// The bank's, for one made by bank.
    pub reference: Option<Note>,
}

impl Payout {
    fn new(state: PayoutState, attempt: u32, now: Timestamp) -> Self {
        Self {
            state,
            recipient_id: None,
            recipient_name: None,
            attempt,
            package_info: None,
            transfer_fen: None,
            sent_at: Some(now),
            paid_fen: 0,
            paid_at: None,
            reference: None,
        }
    }

    pub fn is_open(&self) -> bool {
        matches!(self.state, PayoutState::Sending | PayoutState::AwaitingRecipient)
    }

    pub fn end(&mut self, state: PayoutState) {
        (self.state, self.package_info, self.recipient_name) = (state, None, None);
    }

    /// Accepts a repeat of this payout. Accepting any other would hide that a statement was paid twice.
    fn require_same(&self, other: &Self) -> Result<(), Refusal> {
        let cause = match (&self.recipient_id, &other.recipient_id, &self.reference) {
            (Some(_), None, _) | (None, Some(_), _) => {
                return Err(Reason::WrongState.saying(phrase!(
                    "It is paid, or being paid, the other way.",
                    "已通过另一种方式支付或正在支付。"
                )));
            }
            (ours, theirs, reference) if ours == theirs && *reference == other.reference => return Ok(()),
            (Some(_), ..) => {
                phrase!(
                    "It is already paid, or being paid, to someone else.",
                    "已向另一位收款人支付或正在支付。"
                )
            }
            (None, _, Some(reference)) => phrase!(
                "It is already paid, under the reference {reference}.",
                "该结算单已付款，凭证为「{reference}」。"
            ),
            (None, _, None) => phrase!(
                "It is already paid. The audit log has the reference.",
                "该结算单已付款，凭证见操作日志。"
            ),
        };
        Err(Reason::AlreadyExists.saying(cause))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum PayoutState {
    Sending,
    /// The recipient has 24 hours to accept it in WeChat.
    AwaitingRecipient,
    Paid,
    Failed,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PayoutRoute {
    Transfer { recipient_id: Id, recipient_name: Option<Name>, most_fen: Fen },
    Bank { reference: Note },
}

impl Statement {
    pub fn require_payable(&self) -> Result<(), Refusal> {
        require(self.issued_at.is_some() && self.balance_fen() > 0, Reason::NothingDue)
    }

    /// Returns whether a new attempt has begun. Only a payout that has failed makes way for another, which pays
    /// what is left.
    pub fn start_payout(&mut self, route: PayoutRoute, now: Timestamp) -> Result<bool, Refusal> {
        self.require_payable()?;
        let attempt = self.payout.as_ref().map_or(1, |failed| failed.attempt + 1);
        let mut payout =
            Payout { paid_fen: self.paid_fen(), ..Payout::new(PayoutState::Sending, attempt, now) };
        let mut fits = Ok(());
        match route {
            PayoutRoute::Bank { reference } => payout.reference = Some(reference),
            PayoutRoute::Transfer { recipient_id, recipient_name, most_fen } => {
                fits = require_transferable(self.unpaid_fen(), most_fen, recipient_name.is_some());
                payout.transfer_fen = Some(next_transfer_fen(self.unpaid_fen(), most_fen));
                (payout.recipient_id, payout.recipient_name) = (Some(recipient_id), recipient_name);
            }
        }
        if let Some(earlier) = self.payout.as_ref().filter(|earlier| earlier.state != PayoutState::Failed) {
            earlier.require_same(&payout)?;
            return Ok(false);
        }
        fits?;
        self.payout = Some(payout);
        Ok(true)
    }

    /// The earner has paid a balance that is below zero, which is then not carried forward. Returns false for a repeat.
    pub fn record_repayment(&mut self, reference: Note, now: Timestamp) -> Result<bool, Refusal> {
        require(self.issued_at.is_some() && self.balance_fen() < 0, Reason::NothingDue)?;
        let repayment = Payout {
            reference: Some(reference),
            paid_fen: self.balance_fen(),
            paid_at: Some(now),
            ..Payout::new(PayoutState::Paid, 1, now)
        };
        if let Some(earlier) = &self.payout {
            return earlier.require_same(&repayment).map(|()| false);
        }
        self.payout = Some(repayment);
        Ok(true)
    }

    pub fn transfer_number(&self) -> Option<Id> {
        Some(Id::new(format!("{}T{}", self.statement_id, self.payout.as_ref()?.attempt)))
    }

    /// Whether the latest attempt is a transfer that has arrived, or still may.
    pub fn is_transfer_standing(&self) -> bool {
        self.payout
            .as_ref()
            .is_some_and(|payout| payout.recipient_id.is_some() && payout.state != PayoutState::Failed)
    }

    /// Release 0.1.0 kept no count, and paid all or nothing.
    pub fn paid_fen(&self) -> Fen {
        let paid = |payout: &Payout| {
            if payout.state == PayoutState::Paid { self.balance_fen() } else { payout.paid_fen }
        };
        self.payout.as_ref().map_or(0, paid)
    }

    pub fn unpaid_fen(&self) -> Fen {
        (self.balance_fen() - self.paid_fen()).max(0)
    }

    /// What the latest attempt pays.
    pub fn attempt_fen(&self) -> Fen {
        self.payout
            .as_ref()
            .map_or(0, |payout| payout.transfer_fen.unwrap_or(self.balance_fen() - payout.paid_fen))
    }

    /// The latest attempt has arrived. If anything is left, the next transfer begins, and is no larger.
    pub fn record_arrival(&mut self, now: Timestamp) {
        let (amount_fen, left_fen) = (self.attempt_fen(), self.unpaid_fen() - self.attempt_fen());
        let Some(payout) = &mut self.payout else { return };
        payout.paid_fen += amount_fen;
        if left_fen == 0 {
            payout.end(PayoutState::Paid);
            (payout.transfer_fen, payout.paid_at) =
                (payout.recipient_id.as_ref().map(|_| amount_fen), Some(now));
        } else {
            (payout.state, payout.package_info, payout.sent_at) = (PayoutState::Sending, None, Some(now));
            payout.attempt += 1;
            payout.transfer_fen = Some(next_transfer_fen(left_fen, amount_fen));
        }
    }
}

/// It never leaves less than a transfer can carry.
fn next_transfer_fen(left_fen: Fen, most_fen: Fen) -> Fen {
    if left_fen <= most_fen { left_fen } else { most_fen.min(left_fen - LEAST_TRANSFER_FEN) }
}

fn require_transferable(amount_fen: Fen, most_fen: Fen, has_name: bool) -> Result<(), Refusal> {
    if !(LEAST_TRANSFER_FEN..=most_fen * MOST_TRANSFERS).contains(&amount_fen) {
        let [least, most] = [LEAST_TRANSFER_FEN, most_fen * MOST_TRANSFERS].map(yuan);
        return Err(Reason::ChannelUnavailable.saying(phrase!(
            "WeChat transfers can pay from {least} to {most} of a statement. Pay this one by bank.",
            "微信转账可支付 {least} 至 {most} 的结算单，本单请通过银行支付。"
        )));
    }
    if amount_fen.min(most_fen) >= NAME_NEEDED_FROM_FEN && !has_name {
        let least = yuan(NAME_NEEDED_FROM_FEN);
        let cause = phrase!(
            "WeChat needs it for a transfer of {least} or more",
            "单笔转账达到 {least} 时，微信要求填写"
        );
        return Err(Refusal::invalid("recipient_name", cause));
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Interval;
    use crate::accounts::role::Role;
    use crate::money::ledger::{self, Account};
    use crate::money::statement::Earner;
    use crate::time::seconds;

    const NOW: Timestamp = Timestamp::UNIX_EPOCH;

    fn owing(income_fen: Fen) -> Statement {
        Statement {
            statement_id: Id::new("s"),
            earner: Earner::Merchant(Id::new("demo")),
            period: Interval::lasting(NOW, seconds(86_400)),
            first_day: None,
            last_day: None,
            carried_fen: 0,
            held_back_fen: 0,
            postings_fen: ledger::sum([(Account::MerchantIncome, -income_fen)]),
            entries: 1,
            issued_at: Some(NOW),
            payout: None,
            cursor: None,
        }
    }

    fn transfer(recipient_id: &str) -> PayoutRoute {
        PayoutRoute::Transfer { recipient_id: Id::new(recipient_id), recipient_name: None, most_fen: 20_000 }
    }

    fn bank(reference: &str) -> PayoutRoute {
        PayoutRoute::Bank { reference: reference.parse().unwrap() }
    }

    fn start(statement: &mut Statement, route: PayoutRoute) -> Result<bool, Reason> {
        statement.start_payout(route, NOW).map_err(|refusal| refusal.reason)
    }

    #[test]
    fn only_an_issued_statement_with_a_balance_is_paid() {
        for mut statement in [owing(0), owing(-1), Statement { issued_at: None, ..owing(100) }] {
            assert_eq!(start(&mut statement, transfer("ada")), Err(Reason::NothingDue));
        }
        assert_eq!(start(&mut owing(10), transfer("ada")), Ok(true));
    }

    #[test]
    fn a_repeat_changes_nothing_and_any_other_payout_is_refused() {
        for (first, same_way, other_way) in
            [(transfer("ada"), transfer("bob"), bank("A1")), (bank("A1"), bank("B2"), transfer("ada"))]
        {
            let mut statement = owing(100);
            assert_eq!(start(&mut statement, first.clone()), Ok(true));
            let started = statement.clone();
            assert_eq!(start(&mut statement, first), Ok(false));
            assert_eq!(start(&mut statement, same_way), Err(Reason::AlreadyExists));
            assert_eq!(start(&mut statement, other_way), Err(Reason::WrongState));
            assert_eq!(statement, started);
        }
    }

    #[test]
    fn a_failed_transfer_is_sent_again_under_a_new_number() {
        let mut statement = owing(100);
        assert_eq!(start(&mut statement, transfer("ada")), Ok(true));
        assert_eq!(statement.transfer_number(), Some(Id::new("sT1")));
        statement.payout.as_mut().unwrap().state = PayoutState::Failed;
        assert_eq!(start(&mut statement, transfer("bob")), Ok(true));
        assert_eq!(statement.transfer_number(), Some(Id::new("sT2")));
    }

    #[test]
    fn only_its_own_owner_receives_a_merchants_money() {
        let owner_of = |merchant_id: &str| [Role::MerchantOwner { merchant_id: Id::new(merchant_id) }];
        assert!(owing(100).earner.is_owned_by(&owner_of("demo")));
        assert!(!owing(100).earner.is_owned_by(&owner_of("other")));
    }
}
