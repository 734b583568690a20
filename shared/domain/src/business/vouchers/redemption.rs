//! One attempt at redeeming a voucher. It is stored before the platform is asked, so its outcome is always found out.

use chrono::TimeDelta;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Deal;
use crate::accounts::role::Scope;
use crate::money::voucher_source::VoucherSource;
use crate::time::Zone;
use crate::{Fen, Id, Reason, Refusal, Timestamp, phrase};

/// A request that is still on its way can take effect this much later.
const LATE_REQUESTS: TimeDelta = TimeDelta::minutes(2);
/// Douyin can hold a voucher for review, and then redeem it by itself.
const LONGEST_REVIEW: TimeDelta = TimeDelta::hours(24);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum VoucherWay {
    /// Through the platform's API.
    Platform,
    /// Staff redeemed it in the platform's own app.
    Staff,
    /// It is one of the codes that the owner has uploaded.
    Upload,
}

/// What a platform's later calls need, from its answer to the first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ticket {
    /// Meituan's deal id, or Douyin's encrypted code.
    pub handle: String,
    pub verify_token: String,
    /// Douyin's id for the redemption, once it is made.
    pub verify_id: String,
    /// How often it could be used before this redemption.
    pub uses_left: u32,
    pub is_multi_use: bool,
}

/// A voucher that is good, as far as its seller knows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Voucher {
    pub source: VoucherSource,
    pub way: VoucherWay,
    /// The same however it is given: its code, or Douyin's id for it.
    pub key: String,
    /// As the customer knows it. Douyin does not always say.
    pub code: String,
    pub ticket: Ticket,
    /// When the seller was asked.
    pub checked_at: Timestamp,
}

impl Voucher {
    /// The last digits, which are all that anyone is shown.
    pub fn ending(&self) -> &str {
        let code = if self.code.is_empty() { &self.key } else { &self.code };
        code.get(code.len().saturating_sub(4)..).unwrap_or_default()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum RedemptionState {
    /// Its booking has a deposit or a difference to pay first.
    Held,
    /// The platform is being asked, and may have redeemed it.
    Sent,
    Redeemed,
    /// The platform is being asked to undo it.
    Undoing,
    Undone,
    Refused,
    /// Its booking ended first, and the voucher is unspent.
    Abandoned,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Redemption {
    /// Also the id of the order that it pays for, and what the platform knows the request by.
    pub redemption_id: Id,
    pub scope: Scope,
    pub customer_id: Id,
    /// The visit that it is for.
    pub visit_id: Option<Id>,
    pub voucher: Voucher,
    /// With the price that this voucher brings in.
    pub deal: Deal,
    pub state: RedemptionState,
    pub created_at: Timestamp,
    /// When it came into its state.
    pub since: Timestamp,
    /// When the platform was last asked to act, in this state.
    pub asked_at: Option<Timestamp>,
    /// Nobody else talks to the platform about it before then.
    pub leased_until: Option<Timestamp>,
    pub is_under_review: bool,
    pub redeemed_at: Option<Timestamp>,
    /// The platform's words, if it refused.
    pub cause: Option<String>,
}

/// The latest redemption of one voucher. Every new one writes it, so that two at once have one winner.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct VoucherLock {
    /// A digest of its seller and its key.
    pub digest: String,
    pub redemption_id: Id,
}

impl Redemption {
    pub fn new(
        redemption_id: Id,
        scope: Scope,
        customer_id: &Id,
        voucher: Voucher,
        deal: Deal,
        now: Timestamp,
    ) -> Self {
        Self {
            redemption_id,
            scope,
            customer_id: customer_id.clone(),
            visit_id: None,
            voucher,
            deal,
            state: RedemptionState::Sent,
            created_at: now,
            since: now,
            asked_at: None,
            leased_until: None,
            is_under_review: false,
            redeemed_at: None,
            cause: None,
        }
    }

    pub fn price_fen(&self) -> Fen {
        self.deal.price_fen
    }

    pub fn enter(&mut self, state: RedemptionState, now: Timestamp) {
        (self.state, self.since, self.asked_at, self.leased_until) = (state, now, None, None);
    }

    /// Refuses a later redemption of the same voucher, unless this one has left it a use.
    pub fn make_way_for(&self, later: &Voucher) -> Result<(), Refusal> {
        let cause = match self.state {
            RedemptionState::Undone | RedemptionState::Refused | RedemptionState::Abandoned => return Ok(()),
            // A platform counts the uses, but only what it said after this redemption has that count right. It may
            // never have heard of one that staff recorded.
            RedemptionState::Redeemed
                if later.way == VoucherWay::Platform
                    && self.since < later.checked_at
                    && (self.voucher.way == VoucherWay::Platform || later.ticket.is_multi_use) =>
            {
                return Ok(());
            }
            RedemptionState::Redeemed => phrase!("This voucher has been used.", "该券已被使用。"),
            RedemptionState::Held | RedemptionState::Sent | RedemptionState::Undoing => phrase!(
                "This voucher is being used for another order. Cancel that, or try again in a few minutes.",
                "该券正用于另一笔订单，请先取消该订单，或过几分钟再试。"
            ),
        };
        Err(Reason::VoucherNotValid.saying(cause))
    }

    /// Until when it can be undone, for one that is still `sent`. It counts from the first request, which came before the
    /// platform's own clock began.
    pub fn undo_until(&self) -> Option<Timestamp> {
        match (self.voucher.way, self.voucher.source) {
            (VoucherWay::Platform, VoucherSource::Meituan) => {
                let midnight = Zone::SHANGHAI.day(Zone::SHANGHAI.date_of(self.since)).end;
                Some(midnight.min(self.since + TimeDelta::minutes(10)))
            }
            (VoucherWay::Platform, _) => Some(self.since + TimeDelta::hours(1)),
            (VoucherWay::Staff | VoucherWay::Upload, _) => None,
        }
    }

    /// Whether what the platform was last asked can still take effect.
    pub fn may_yet_happen(&self, now: Timestamp) -> bool {
        let wait = if self.is_under_review { LONGEST_REVIEW } else { LATE_REQUESTS };
        self.asked_at.is_some_and(|asked_at| now < asked_at + wait)
    }

    /// Soon at first, since someone is waiting, and then less and less often.
    pub fn next_try(&self, now: Timestamp) -> Timestamp {
        now + ((now - self.since) / 2).clamp(TimeDelta::seconds(5), TimeDelta::minutes(5))
    }

    /// Why it bought nothing, if it did not.
    pub fn refusal(&self) -> Option<Refusal> {
        let seller = self.voucher.source.name();
        let (en, zh, words) = (seller.en, seller.zh, self.cause.as_deref().unwrap_or_default());
        (self.state == RedemptionState::Refused).then(|| {
            Reason::VoucherNotValid
                .saying(phrase!("{en} refused the voucher: {words}", "{zh}未能核销该券：{words}"))
        })
    }
}
