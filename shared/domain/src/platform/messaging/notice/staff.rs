//! What a merchant's owners, or the platform's administrators, are told.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Notice;
use crate::language::Phrase;
use crate::{Id, phrase};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StaffNotification {
    /// `None` is for the platform.
    pub merchant_id: Option<Id>,
    /// Set if the managers of one venue are told too.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub venue_id: Option<Id>,
    pub notice: Notice,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum ShopNews {
    Paid,
    Booked,
    Cancelled,
    Claimed,
    SentBack,
    ReturnDelivered,
    ShipSoon,
    ParcelHeldUp,
}

impl ShopNews {
    pub(super) fn text(self, shop: &str) -> Phrase {
        match self {
            Self::Paid => phrase!("{shop} has a new paid order.", "{shop} 有新的已付款订单，请及时处理。"),
            Self::Booked => {
                phrase!("A customer has booked a time at {shop}.", "有顾客预约了 {shop} 的到店时间。")
            }
            Self::Cancelled => phrase!(
                "An order at {shop} is cancelled and refunded. Do not hand it over.",
                "{shop} 有订单已取消并退款，请勿再发货或交付。"
            ),
            Self::Claimed => phrase!(
                "{shop} has a new claim. Unless you answer it, the platform decides.",
                "{shop} 有新的售后申请，逾期未处理将转交平台仲裁。"
            ),
            Self::ReturnDelivered => phrase!(
                "Returned goods have been delivered to {shop}. Please answer the claim.",
                "顾客寄回 {shop} 的商品已签收，请处理售后申请。"
            ),
            Self::ParcelHeldUp => phrase!(
                "The carrier could not deliver a parcel from {shop}. Please get in touch with it or the customer. If it comes back, send it again and enter the new number, or the order will be refunded.",
                "{shop} 有快递配送异常，请联系快递公司或顾客。如快件被退回，请重新寄出并填写新单号，否则订单将自动退款。"
            ),
            Self::ShipSoon => phrase!(
                "An order at {shop} was paid a day ago and is not sent. WeChat wants goods sent within 48 hours.",
                "{shop} 有订单已付款一天仍未发货。微信要求 48 小时内发货，请尽快处理。"
            ),
            Self::SentBack => {
                phrase!("A customer has sent goods back to {shop}.", "顾客已向 {shop} 寄回商品，请查收。")
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum ReviewSubject {
    Worker,
    Merchant,
    Product,
    RealName,
}

impl ReviewSubject {
    pub(super) fn text(self) -> Phrase {
        match self {
            Self::Worker => phrase!("A worker's application waits for you.", "有服务人员的入驻申请待审核。"),
            Self::Merchant => phrase!("A merchant's application waits for you.", "有商户入驻申请待审核。"),
            Self::Product => phrase!("Products wait for your review.", "有商品待审核。"),
            Self::RealName => phrase!("A real name waits for your review.", "有实名认证待审核。"),
        }
    }
}
