//! A customer's open orders, debts, standing and spending.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::allowance::Allowance;
use super::{Discount, OrderSummary};
use crate::refusal::require;
use crate::venues::policy::{Arrival, Policy};
use crate::{Fen, Id, Interval, Reason, Refusal, Timestamp, phrase};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OpenVisit {
    pub order_id: Id,
    pub resource_id: Id,
    pub arrival: Arrival,
    /// As first asked for, by which a repeated request is known.
    pub requested: Interval,
    pub unpaid_until: Option<Timestamp>,
    pub extension_unpaid_until: Option<Timestamp>,
    /// The merchant whose staff booked it, until the customer takes it up. Meanwhile it counts toward no limit.
    pub booked_by: Option<Id>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OpenOrder {
    pub order_id: Id,
    pub unpaid_until: Option<Timestamp>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CustomerAccount {
    pub user_id: Id,
    pub visits: Vec<OpenVisit>,
    /// Unsettled orders of every other kind.
    pub orders: Vec<OpenOrder>,
    /// Their cards that are good or frozen, each with its merchant.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub cards: BTreeMap<Id, Id>,
    /// The orders on which something is owed.
    pub debts: Vec<Id>,
    /// Earned before standing was kept for each merchant. It counts with all of them, and only falls.
    pub standing: u32,
    /// By merchant, since each sets how easily it is earned. It rises with clean visits, and lowers the deposit.
    #[serde(default)]
    pub standing_at: BTreeMap<Id, u32>,
    /// In how many visits the controller went offline.
    pub dark_visits: u32,
    /// The latest visits that others have shared.
    pub guest_of: Vec<Id>,
    /// On settled orders, after refunds. It sets the membership tier.
    pub spent_fen: Fen,
    #[serde(default)]
    pub allowance: Allowance,
    /// The orders that hold a coupon for new customers, each with the merchant that gave it, or none for the platform.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub first_orders: BTreeMap<Id, Option<Id>>,
    pub awaits_invitation_reward: bool,
    /// The merchants that will not serve them.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub banned_by: BTreeSet<Id>,
    /// The account has been deleted, and this item stays to refuse its last tokens.
    pub deleted: bool,
    /// The account has been merged into this other one. The item stays as a pointer to it.
    pub merged_into: Option<Id>,
    /// Set while what another account had is moved here. Its debts and limits may not have arrived yet.
    pub absorbing: Option<Id>,
}

impl CustomerAccount {
    pub const MAX_OPEN_ORDERS: usize = 200;
    /// For orders that have no policy of their own to say.
    pub const USUAL_UNPAID_HOLDS: u32 = 3;
    /// Keeps one merchant's staff from filling a stranger's item.
    const MAX_BOOKED_BY_STAFF: usize = 50;

    pub fn new(user_id: &Id) -> Self {
        Self {
            user_id: user_id.clone(),
            visits: Vec::new(),
            orders: Vec::new(),
            cards: BTreeMap::new(),
            debts: Vec::new(),
            standing: 0,
            standing_at: BTreeMap::new(),
            dark_visits: 0,
            guest_of: Vec::new(),
            spent_fen: 0,
            allowance: Allowance::default(),
            first_orders: BTreeMap::new(),
            awaits_invitation_reward: false,
            banned_by: BTreeSet::new(),
            deleted: false,
            merged_into: None,
            absorbing: None,
        }
    }

    pub fn live_visits(&self, now: Timestamp) -> impl Iterator<Item = &OpenVisit> {
        self.visits.iter().filter(move |visit| visit.unpaid_until.is_none_or(|expiry| now < expiry))
    }

    pub fn open_orders(&self, now: Timestamp) -> impl Iterator<Item = &Id> {
        let others =
            self.orders.iter().filter(move |open| open.unpaid_until.is_none_or(|expiry| now < expiry));
        let taken_up = self.live_visits(now).filter(|visit| visit.booked_by.is_none());
        taken_up.map(|visit| &visit.order_id).chain(others.map(|open| &open.order_id))
    }

    pub fn cards_at(&self, merchant_id: &Id) -> impl Iterator<Item = &Id> {
        self.cards.iter().filter(move |(_, at)| *at == merchant_id).map(|(card_id, _)| card_id)
    }

    pub fn unpaid_orders(&self, now: Timestamp) -> impl Iterator<Item = &Id> {
        self.orders.iter().filter(move |open| open.unpaid_until > Some(now)).map(|open| &open.order_id)
    }

    pub fn track_order(&mut self, order: &dyn OrderSummary) {
        let order_id = &order.order().order_id;
        self.orders.retain(|open| open.order_id != *order_id);
        if order.order().settled_fee_fen().is_none() && order.order().is_taken_up() {
            self.orders.push(OpenOrder { order_id: order_id.clone(), unpaid_until: order.unpaid_until() });
            self.orders.sort_by(|a, b| a.order_id.cmp(&b.order_id));
        }
        self.track_debt(order_id, order.order().debt_fen() > 0);
    }

    /// Refuses if the account is deleted, has been merged away, or is still receiving another account's
    /// records.
    pub fn require_whole(&self) -> Result<(), Refusal> {
        require(!self.deleted && self.merged_into.is_none(), Reason::SignedOut)?;
        require(self.absorbing.is_none(), Reason::Busy)
    }

    pub fn require_welcome(&self, merchant_id: &Id) -> Result<(), Refusal> {
        require(!self.banned_by.contains(merchant_id), Reason::Banned)
    }

    /// A customer is new only once, though they may have several orders before they pay for any.
    pub fn require_first_order(&self, order_id: &Id, discount: &Discount) -> Result<(), Refusal> {
        if self.first_orders.iter().any(|(other, giver)| other != order_id && *giver == discount.merchant_id)
        {
            return Err(Reason::CouponNotValid.saying(phrase!(
                "You have used a coupon for new customers on another order.",
                "您已在另一笔订单中使用了新客券。"
            )));
        }
        Ok(())
    }

    pub fn may_order(&self, max_unpaid_holds: u32, now: Timestamp) -> Result<(), Refusal> {
        self.require_whole()?;
        if let Some(order_id) = self.debts.first() {
            return Err(Reason::DebtUnpaid.saying(phrase!(
                "Please pay what you owe on order {order_id} before you order again.",
                "请先结清欠款再下单。"
            )));
        }
        if self.open_orders(now).count() >= Self::MAX_OPEN_ORDERS {
            return Err(Refusal::limit(Self::MAX_OPEN_ORDERS, phrase!("open orders", "未结束的订单")));
        }
        self.may_hold(max_unpaid_holds, None, now)
    }

    /// It depends on this merchant's own bookings alone, so a refusal tells its staff nothing new.
    pub fn may_be_booked_by(&self, merchant_id: &Id, now: Timestamp) -> Result<(), Refusal> {
        let booked = self.live_visits(now).filter(|visit| visit.booked_by.as_ref() == Some(merchant_id));
        if booked.count() < Self::MAX_BOOKED_BY_STAFF {
            return Ok(());
        }
        let what = phrase!("bookings that one caller has not taken up", "同一顾客尚未确认的代订订单");
        Err(Refusal::limit(Self::MAX_BOOKED_BY_STAFF, what))
    }

    /// Unpaid orders and unpaid extensions count alike, apart from the one that is being `replaced`.
    pub(crate) fn may_hold(
        &self,
        max_unpaid_holds: u32,
        replaced: Option<&Id>,
        now: Timestamp,
    ) -> Result<(), Refusal> {
        let others =
            self.visits.iter().filter(|visit| Some(&visit.order_id) != replaced && visit.booked_by.is_none());
        let holds =
            others.filter(|visit| visit.unpaid_until.or(visit.extension_unpaid_until) > Some(now)).count();
        require(holds + self.unpaid_orders(now).count() < max_unpaid_holds as usize, Reason::TooManyHolds)
    }

    /// The visit that a request repeats, if it does.
    pub fn repeated(
        &self,
        resource_id: &Id,
        arrival: Arrival,
        stay: Interval,
        now: Timestamp,
    ) -> Option<&Id> {
        let is_same = |open: &&OpenVisit| {
            let starts_alike = arrival == Arrival::WalkIn || open.requested.start == stay.start;
            (&open.resource_id, open.arrival, open.requested.length())
                == (resource_id, arrival, stay.length())
                && starts_alike
        };
        self.live_visits(now).find(is_same).map(|open| &open.order_id)
    }

    pub fn standing_with(&self, merchant_id: &Id) -> u32 {
        self.standing.saturating_add(self.standing_at.get(merchant_id).copied().unwrap_or(0))
    }

    /// Visits of a few seconds used to earn standing, so only as much of it stays as spending bears out.
    pub fn upgrade_from_format_1(&mut self) {
        const FEN_PER_POINT: Fen = 1000;
        let borne_out = u32::try_from(self.spent_fen.max(0) / FEN_PER_POINT).unwrap_or(u32::MAX);
        self.standing = self.standing.min(borne_out);
    }

    pub fn deposit_fen(&self, merchant_id: &Id, policy: &Policy) -> Fen {
        let standing = self.standing_with(merchant_id);
        if standing >= policy.no_deposit_points {
            0
        } else if standing >= policy.half_deposit_points {
            policy.deposit_fen / 2
        } else {
            policy.deposit_fen
        }
    }

    pub fn remember_invitation(&mut self, order_id: &Id) {
        const REMEMBERED: usize = 20;
        self.guest_of.retain(|known| known != order_id);
        self.guest_of.insert(0, order_id.clone());
        self.guest_of.truncate(REMEMBERED);
    }

    pub(crate) fn gain(&mut self, merchant_id: &Id, points: u32) {
        let standing = self.standing_at.entry(merchant_id.clone()).or_default();
        *standing = standing.saturating_add(points);
    }

    pub(crate) fn lose(&mut self, merchant_id: &Id, points: u32) {
        let here = self.standing_at.remove(merchant_id).unwrap_or(0);
        self.standing_at.extend((here > points).then(|| (merchant_id.clone(), here - points)));
        self.standing = self.standing.saturating_sub(points.saturating_sub(here));
    }

    pub(crate) fn track_visit(&mut self, order_id: &Id, visit: Option<OpenVisit>) {
        match (self.visits.iter().position(|known| known.order_id == *order_id), visit) {
            (Some(index), Some(visit)) => self.visits[index] = visit,
            (Some(index), None) => drop(self.visits.remove(index)),
            (None, visit) => self.visits.extend(visit),
        }
    }

    pub(crate) fn track_debt(&mut self, order_id: &Id, owes: bool) {
        if !owes {
            self.debts.retain(|debt| debt != order_id);
        } else if !self.debts.contains(order_id) {
            self.debts.push(order_id.clone());
        }
    }
}
