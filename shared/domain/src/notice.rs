//! What Nightdesk tells a user.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::language::{Phrase, yuan};
use crate::{Fen, Id, Instant, phrase};

/// A template and its values. Times are already written in the venue's zone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "template", rename_all = "snake_case")]
pub enum Notice {
    PaymentReceived {
        amount_fen: Fen,
    },
    VisitStarted {
        place: String,
        ends: String,
    },
    VisitEnding {
        place: String,
        ends: String,
    },
    CheckoutComing {
        place: String,
        checkout: String,
    },
    /// The customer keeps playing, or has not left: minutes are billed from `from`.
    OvertimeBilled {
        place: String,
        from: String,
    },
    BillingPaused {
        place: String,
    },
    /// The table did not come on, so everything is refunded.
    PowerFailed {
        place: String,
    },
    EmergencyCode {
        place: String,
        code: String,
    },
    VisitSettled {
        place: String,
        fee_fen: Fen,
        debt_fen: Fen,
    },
    VisitCancelled {
        place: String,
        fee_fen: Fen,
    },
    /// Money arrived for something that is no longer to be had.
    PaymentReturned {
        amount_fen: Fen,
    },
    RefundConfirmed {
        amount_fen: Fen,
    },
    WaitlistOffer {
        class_id: Id,
        class: String,
        starts: String,
        until: String,
    },
    /// Its time, coach or room has changed.
    ClassChanged {
        class: String,
        starts: String,
    },
    ClassCancelled {
        class: String,
        starts: String,
    },
    /// The class moved to a time at which the member has another.
    ClassClashed {
        class: String,
        starts: String,
    },
    ThreadAnswered {
        place: String,
        venue_id: Id,
    },
}

impl Notice {
    pub fn is_about_a_coming_charge(&self) -> bool {
        matches!(self, Self::VisitEnding { .. } | Self::CheckoutComing { .. } | Self::OvertimeBilled { .. })
    }

    /// Whether it goes by every medium, and not only until one has taken it.
    pub fn is_urgent(&self) -> bool {
        self.is_about_a_coming_charge()
            || matches!(self, Self::EmergencyCode { .. } | Self::WaitlistOffer { .. })
    }

    pub fn text(&self) -> Phrase {
        match self {
            Self::PaymentReceived { amount_fen } => {
                let amount = yuan(*amount_fen);
                phrase!("We have received your payment of {amount}.", "已收到您的付款 {amount}。")
            }
            Self::VisitStarted { place, ends } => {
                phrase!(
                    "Your time in {place} has started. It ends at {ends}.",
                    "{place} 已开始计时，{ends} 结束。"
                )
            }
            Self::VisitEnding { place, ends } => phrase!(
                "Your time in {place} ends at {ends}. Extend it to stay longer.",
                "{place} 将于 {ends} 到时，如需继续请续时。"
            ),
            Self::CheckoutComing { place, checkout } => phrase!(
                "Your time in {place} is up. You will be checked out at {checkout} unless you extend or keep playing.",
                "{place} 已到时，将于 {checkout} 自动结账；可续时或选择继续使用。"
            ),
            Self::OvertimeBilled { place, from } => phrase!(
                "From {from}, each minute in {place} is billed until you check out.",
                "{place} 自 {from} 起按分钟计费，直至结账。"
            ),
            Self::BillingPaused { place } => phrase!(
                "We have lost touch with {place}, so billing is paused.",
                "{place} 的设备已离线，计费已暂停。"
            ),
            Self::PowerFailed { place } => phrase!(
                "{place} did not come on. You are being refunded in full.",
                "{place} 未能通电，费用将全额退回。"
            ),
            Self::EmergencyCode { place, code } => phrase!(
                "To get into {place}, type {code} on the lock. It works once.",
                "请在门锁上输入 {code} 进入 {place}，仅可使用一次。"
            ),
            Self::VisitSettled { place, fee_fen, debt_fen: 0 } => {
                let fee = yuan(*fee_fen);
                phrase!("Your visit to {place} came to {fee}.", "{place} 已结算，共 {fee}。")
            }
            Self::VisitSettled { place, fee_fen, debt_fen } => {
                let (fee, debt) = (yuan(*fee_fen), yuan(*debt_fen));
                phrase!(
                    "Your visit to {place} came to {fee}, of which {debt} is still to pay.",
                    "{place} 已结算，共 {fee}，尚需补付 {debt}。"
                )
            }
            Self::VisitCancelled { place, fee_fen } => {
                let fee = yuan(*fee_fen);
                phrase!(
                    "Your visit to {place} is cancelled, at a charge of {fee}.",
                    "{place} 的订单已取消，收费 {fee}。"
                )
            }
            Self::PaymentReturned { amount_fen } => {
                let amount = yuan(*amount_fen);
                phrase!(
                    "Your payment of {amount} was not needed or came too late, and is being refunded.",
                    "您支付的 {amount} 属重复或超时付款，正在原路退回。"
                )
            }
            Self::RefundConfirmed { amount_fen } => {
                let amount = yuan(*amount_fen);
                phrase!("{amount} has been refunded to you.", "{amount} 已退还给您。")
            }
            Self::WaitlistOffer { class, starts, until, .. } => phrase!(
                "A seat in {class} at {starts} is yours if you accept it by {until}.",
                "{starts} 的「{class}」有空位了，请在 {until} 前确认。"
            ),
            Self::ClassChanged { class, starts } => phrase!(
                "{class} has a new time, coach or room, and starts at {starts}. You can cancel free.",
                "「{class}」的时间、教练或教室有变动，开始时间为 {starts}，您可免费取消。"
            ),
            Self::ClassCancelled { class, starts } => phrase!(
                "Your place in {class} at {starts} is cancelled, at no charge.",
                "您在 {starts}「{class}」的预约已取消，不扣费用。"
            ),
            Self::ClassClashed { class, starts } => phrase!(
                "{class} has moved to {starts}, when you have another class. Your seat is cancelled, at no charge.",
                "「{class}」改至 {starts}，与您的其他课程冲突，预约已取消，不扣费用。"
            ),
            Self::ThreadAnswered { place, .. } => phrase!("{place} has answered you.", "{place} 已回复您。"),
        }
    }
}

/// A notice in a user's inbox.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Message {
    pub user_id: Id,
    pub message_id: Id,
    pub order_id: Option<Id>,
    pub notice: Notice,
    pub at: Instant,
    pub read: bool,
}
