//! What a payment provider reports, in terms that suit any provider.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::Display;

use crate::{Fen, Timestamp};

/// An outside service that takes payments, makes refunds and payouts, and gives a daily bill.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Provider {
    WechatPay,
}

/// Where the customer pays from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Channel {
    MiniProgram,
    /// A page inside WeChat, under the official account.
    Jsapi,
    /// A phone browser outside WeChat.
    H5,
    App,
    /// A QR code on a screen.
    Native,
}

/// Which of the operator's two merchant numbers a call is made under.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Contract {
    /// It sells, and its money is the operator's.
    #[default]
    Direct,
    /// 平台收付通. It opens payments for sellers, whose money settles in their own accounts.
    Partner,
}

/// Who collects a payment at the provider.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Payee {
    pub merchant_id: String,
    pub app_id: String,
}

/// Money that the provider has taken.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Capture {
    pub payment_id: String,
    pub payee: Payee,
    pub transaction_id: String,
    pub amount_fen: Fen,
    pub paid_at: Timestamp,
    /// Empty for a payment that the operator has collected.
    pub trades: Vec<CapturedTrade>,
}

/// The part of a capture that went to one seller.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CapturedTrade {
    pub number: String,
    pub sub_merchant_id: String,
    pub transaction_id: String,
    pub amount_fen: Fen,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PaymentReport {
    /// The provider has no such payment.
    Unknown,
    Unpaid,
    Closed,
    /// Also for a payment that has since been refunded.
    Paid(Capture),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RefundStatus {
    Processing,
    Succeeded,
    /// Failed for good: another try needs a new number.
    Closed,
    /// The payer's account cannot take it. Still owed, and it may yet succeed.
    Abnormal,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RefundReport {
    /// The number under which we sent the refund.
    pub refund_number: String,
    pub status: RefundStatus,
    /// Not every notification repeats the amount.
    pub amount_fen: Option<Fen>,
}

/// What moves between a seller's own account and the platform's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum MovementKind {
    Subsidy,
    Share,
    Release,
    ShareReturn,
    SubsidyReturn,
}

impl MovementKind {
    pub(crate) fn is_return(self) -> bool {
        matches!(self, Self::ShareReturn | Self::SubsidyReturn)
    }
}
