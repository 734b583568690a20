//! What keeps someone from deleting their account, and what they would lose by it.

use schemars::JsonSchema;
use serde::Serialize;

use crate::language::{Phrase, yuan};
use crate::orders::OrderKind;
use crate::text::Name;
use crate::{Fen, Id, Reason, Refusal, phrase};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Obstacle {
    OnlyAdministrator,
    OnlyOwner {
        merchant_id: Id,
    },
    OpenOrder {
        order_id: Id,
        order_kind: OrderKind,
    },
    /// A claim, or a disputed charge for damage, that is not decided yet.
    OpenClaim {
        order_id: Id,
        order_kind: OrderKind,
    },
    Debt {
        order_id: Id,
        order_kind: OrderKind,
        amount_fen: Fen,
    },
    PendingRefund {
        order_id: Id,
        order_kind: OrderKind,
    },
    PendingPayment {
        order_id: Id,
        order_kind: OrderKind,
    },
    Class {
        class_id: Id,
    },
    Game {
        game_id: Id,
    },
    /// One that the user has as its worker.
    Job {
        order_id: Id,
    },
    /// A worker's, not paid out yet.
    Earnings {
        amount_fen: Fen,
    },
    /// What was paid in at a merchant whose customer the user is.
    StoredValue {
        merchant_id: Id,
        merchant: String,
        amount_fen: Fen,
    },
    /// What `/api/wallet/refund` would pay back.
    Wallet {
        amount_fen: Fen,
    },
}

impl Obstacle {
    pub fn text(&self) -> Phrase {
        match self {
            Self::OnlyAdministrator => phrase!(
                "You are the only administrator: invite another in the console first.",
                "您是唯一的平台管理员，请先在管理后台邀请其他人。"
            ),
            Self::OnlyOwner { .. } => phrase!(
                "You are a merchant's only owner: invite another in the console first.",
                "您是商户唯一的负责人，请先在管理后台邀请其他人。"
            ),
            Self::OpenOrder { .. } => {
                phrase!("An order is open: finish or cancel it first.", "有订单尚未结束，请先完成或取消。")
            }
            Self::OpenClaim { .. } => phrase!(
                "A claim or dispute of yours is not decided yet, and may end in a refund.",
                "您有售后或申诉尚在处理，可能产生退款，请等待处理结果。"
            ),
            Self::Debt { amount_fen, .. } => {
                let debt = yuan(*amount_fen);
                phrase!("Please first pay the {debt} that you owe.", "请先结清欠款 {debt}。")
            }
            Self::PendingRefund { .. } => {
                phrase!("A refund has not reached you yet.", "有一笔退款尚未到账。")
            }
            Self::PendingPayment { .. } => {
                phrase!("A payment is still being checked.", "有一笔支付的结果尚在确认。")
            }
            Self::Class { .. } => phrase!("Please first cancel your class.", "请先取消已预约的课程。"),
            Self::Game { .. } => {
                phrase!("Please first leave or cancel your game.", "请先退出或取消未结束的约球。")
            }
            Self::Job { .. } => phrase!(
                "A job is yours: finish it or hand it back first.",
                "您接的订单尚未完成，请先完成或退回。"
            ),
            Self::Earnings { amount_fen } => {
                let pay = yuan(*amount_fen);
                phrase!(
                    "You have earned {pay} that has not been paid out yet.",
                    "您有收入 {pay} 尚未结算到账。"
                )
            }
            Self::StoredValue { merchant, amount_fen, .. } => {
                let balance = yuan(*amount_fen);
                phrase!(
                    "You have {balance} at {merchant}: spend it, or ask its staff to pay it back.",
                    "您在「{merchant}」尚有会员余额 {balance}，请先使用或联系门店退回。"
                )
            }
            Self::Wallet { amount_fen } => {
                let balance = yuan(*amount_fen);
                phrase!(
                    "Your wallet holds {balance}: spend it, or have it refunded.",
                    "钱包尚有余额 {balance}，请先使用或退回。"
                )
            }
        }
    }

    pub fn refusal(&self) -> Refusal {
        let reason = match self {
            Self::OnlyAdministrator => Reason::LastAdministrator,
            Self::OnlyOwner { .. } => Reason::LastOwner,
            _ => Reason::AccountInUse,
        };
        reason.saying(self.text())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Loss {
    /// A visit that staff booked, and that the user has not taken up.
    Booking {
        order_id: Id,
    },
    /// One that was asked for and has not been issued.
    Invoice {
        order_id: Id,
        shop_id: Option<Id>,
        amount_fen: Fen,
    },
    Coupon {
        coupon_id: Id,
        name: Name,
        count: u32,
    },
    /// One that was given or imported. A pass that was bought is an open order.
    Pass {
        pass_id: Id,
        name: Name,
        credits: u32,
    },
    /// One that staff sold or imported. A card that the user bought is an open order.
    Card {
        card_id: Id,
        name: Name,
    },
    /// A merchant's bonus, or a balance that its staff gave and the user never took up.
    StoredValue {
        merchant_id: Id,
        merchant: String,
        amount_fen: Fen,
    },
    /// The part of the wallet that is never paid out.
    Bonus {
        amount_fen: Fen,
    },
    Points {
        points: u64,
    },
}

impl Loss {
    pub fn text(&self) -> Phrase {
        match self {
            Self::Booking { .. } => phrase!(
                "You can no longer open the door for a booking that staff made for you.",
                "门店代您预订的订单将无法再开门。"
            ),
            Self::Invoice { amount_fen, .. } => {
                let amount = yuan(*amount_fen);
                phrase!(
                    "An invoice for {amount} has not been issued. Wait for it if you need it.",
                    "金额 {amount} 的发票尚未开具，如仍需要，请等开具后再注销。"
                )
            }
            Self::Coupon { name, count, .. } => {
                phrase!("You lose {count} of the coupon {name}.", "优惠券「{name}」{count} 张将作废。")
            }
            Self::Pass { name, credits, .. } => {
                phrase!(
                    "You lose {credits} credits of the pass {name}.",
                    "次卡「{name}」剩余的 {credits} 次将作废。"
                )
            }
            Self::StoredValue { merchant, amount_fen, .. } => {
                let balance = yuan(*amount_fen);
                phrase!(
                    "You lose {balance} of your balance at {merchant}. If you paid for it, first ask its staff to pay it back.",
                    "您在「{merchant}」的会员余额 {balance} 将作废。如其中有您充值的本金，请先联系门店退回。"
                )
            }
            Self::Card { name, .. } => phrase!(
                "You lose the card {name}. If you paid for it, first ask the staff to refund it.",
                "「{name}」将作废。如为付费购买，请先联系门店退卡。"
            ),
            Self::Bonus { amount_fen } => {
                let bonus = yuan(*amount_fen);
                phrase!("You lose a wallet bonus of {bonus}.", "赠送余额 {bonus} 将作废。")
            }
            Self::Points { points } => phrase!("You lose {points} points.", "{points} 积分将作废。"),
        }
    }
}
