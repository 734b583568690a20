//! What staff give away, and how much of it they may give without an owner.

use chrono::NaiveDate;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::language::yuan;
use crate::refusal::within;
use crate::{Fen, Id, MAX_PRICE_FEN, Reason, Refusal, phrase};

/// Amounts that were given, or the limits on them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Concessions {
    /// Money that goes back: refunds, cancellations, and balances that are paid back.
    pub refunds_fen: Fen,
    /// Fees and debts that are given up.
    pub waivers_fen: Fen,
    /// Time that is added to visits for nothing.
    pub gift_minutes: u32,
    /// Class credits that are given or imported.
    #[serde(default)]
    pub gift_credits: u32,
    /// Changes to members' balances, up or down.
    pub adjustments_fen: Fen,
}

impl Concessions {
    pub const USUAL_LIMITS: Self = Self {
        refunds_fen: 50_000,
        waivers_fen: 20_000,
        gift_minutes: 120,
        gift_credits: 20,
        adjustments_fen: 10_000,
    };

    pub fn validate(&self) -> Result<(), Refusal> {
        within("manager_limits.refunds_fen", self.refunds_fen, 0..=MAX_PRICE_FEN)?;
        within("manager_limits.waivers_fen", self.waivers_fen, 0..=MAX_PRICE_FEN)?;
        within("manager_limits.gift_minutes", self.gift_minutes, 0..=100_000)?;
        within("manager_limits.gift_credits", self.gift_credits, 0..=1_000_000)?;
        within("manager_limits.adjustments_fen", self.adjustments_fen, 0..=MAX_PRICE_FEN)
    }

    /// What lowering a fee gives: a refund as far as money has gone back for it, and a waiver of the rest.
    pub fn of_lowering(lowered_fen: Fen, returned_fen: Fen) -> Self {
        let refunds_fen = lowered_fen.min(returned_fen).max(0);
        Self { refunds_fen, waivers_fen: lowered_fen.max(0) - refunds_fen, ..Self::default() }
    }

    pub fn is_nothing(&self) -> bool {
        *self == Self::default()
    }

    pub fn add(&mut self, other: Self) {
        self.refunds_fen += other.refunds_fen;
        self.waivers_fen += other.waivers_fen;
        self.gift_minutes += other.gift_minutes;
        self.gift_credits += other.gift_credits;
        self.adjustments_fen += other.adjustments_fen;
    }
}

/// What one employee has given at a merchant on their latest business day. A limit on each action alone would be
/// passed by repeating it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DailyConcessions {
    pub staff_id: Id,
    pub merchant_id: Id,
    pub date: NaiveDate,
    pub given: Concessions,
}

impl DailyConcessions {
    pub fn give(&mut self, more: Concessions, limits: Concessions) -> Result<(), Refusal> {
        let given = self.given;
        let is_past = |more: i64, given: i64, limit: i64| more > 0 && given + more > limit;
        let amounts = [
            (phrase!("refunds", "退款"), more.refunds_fen, given.refunds_fen, limits.refunds_fen),
            (phrase!("waivers", "减免"), more.waivers_fen, given.waivers_fen, limits.waivers_fen),
            (
                phrase!("balance changes", "调整余额"),
                more.adjustments_fen,
                given.adjustments_fen,
                limits.adjustments_fen,
            ),
        ];
        if let Some((what, _, given, limit)) =
            amounts.into_iter().find(|(_, more, given, limit)| is_past(*more, *given, *limit))
        {
            let (en, zh) = (what.en, what.zh);
            let (limit, left) = (yuan(limit), yuan((limit - given).max(0)));
            return Err(Reason::ApprovalNeeded.saying(phrase!(
                "Your limit on {en} is {limit} a day, and {left} is left. Ask the owner to approve this.",
                "您每天可{zh} {limit}，今日还剩 {left}，请提交老板审批。"
            )));
        }
        if is_past(more.gift_minutes.into(), given.gift_minutes.into(), limits.gift_minutes.into()) {
            let (limit, left) = (limits.gift_minutes, limits.gift_minutes.saturating_sub(given.gift_minutes));
            return Err(Reason::ApprovalNeeded.saying(phrase!(
                "You can give {limit} minutes a day, and {left} are left. Ask the owner to approve this.",
                "您每天可赠送 {limit} 分钟，今日还剩 {left} 分钟，请提交老板审批。"
            )));
        }
        if is_past(more.gift_credits.into(), given.gift_credits.into(), limits.gift_credits.into()) {
            let (limit, left) = (limits.gift_credits, limits.gift_credits.saturating_sub(given.gift_credits));
            return Err(Reason::ApprovalNeeded.saying(phrase!("You can give or import {limit} class credits a day, and {left} are left. Ask the owner to do this.", "您每天可赠送或导入 {limit} 次课，今日还剩 {left} 次，请由老板操作。")));
        }
        self.given.add(more);
        Ok(())
    }
}
