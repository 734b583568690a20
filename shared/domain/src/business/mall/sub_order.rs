//! One shop's part of an order.

use chrono::TimeDelta;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::state::SubOrderMove;
use super::{AfterSalesClaim, ClaimState, Line, MallRules, ProductKind, Shop, SubOrderState};
use crate::money::ledger::{self, Account, Balances};
use crate::orders::part_of;
use crate::refusal::require;
use crate::shipping::Tracking;
use crate::shipping::trail::{Trail, TrailState};
use crate::state_machine::StateMachine;
use crate::text::Name;
use crate::{Fen, Id, Reason, Refusal, Text, Timestamp, phrase};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct SubOrder {
    pub shop_id: Id,
    pub merchant_id: Id,
    pub shop_name: Name,
    pub kind: ProductKind,
    #[schemars(with = "SubOrderState")]
    state: StateMachine<SubOrderState>,
    /// When it came into that state.
    pub since: Timestamp,
    pub paid_at: Option<Timestamp>,
    pub lines: Vec<Line>,
    pub shipping_fen: Fen,
    pub shipping_is_refunded: bool,
    /// Set if the customer collects.
    pub pickup_address: Option<Text<200>>,
    pub tracking: Option<Tracking>,
    /// What the carrier last said of it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub parcel_state: Option<TrailState>,
    /// When the carrier delivered it, if that is known.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub delivered_at: Option<Timestamp>,
    /// When the shop is reminded to send it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) remind_shop_at: Option<Timestamp>,
    pub booked_for: Option<Timestamp>,
    /// When the customer was reminded to collect.
    pub reminded_at: Option<Timestamp>,
    /// Oldest first. Only the last can be open.
    pub claims: Vec<AfterSalesClaim>,
}

impl SubOrder {
    pub fn new(
        shop: &Shop,
        kind: ProductKind,
        lines: Vec<Line>,
        collects: bool,
        now: Timestamp,
    ) -> Result<Self, Refusal> {
        let name = &shop.name;
        if collects && shop.delivery.pickup_address.is_none() {
            return Err(Reason::SwitchedOff.saying(phrase!("{name} has no pick-up.", "{name} 不支持自提。")));
        }
        let is_shipped = kind == ProductKind::Goods && !collects;
        Ok(Self {
            shop_id: shop.shop_id.clone(),
            merchant_id: shop.merchant_id.clone(),
            shop_name: name.clone(),
            kind,
            state: StateMachine::default(),
            since: now,
            paid_at: None,
            shipping_fen: if is_shipped {
                shop.delivery.shipping_for(lines.iter().map(Line::list_fen).sum())
            } else {
                0
            },
            lines,
            shipping_is_refunded: false,
            pickup_address: shop.delivery.pickup_address.clone().filter(|_| !is_shipped),
            tracking: None,
            parcel_state: None,
            delivered_at: None,
            remind_shop_at: None,
            booked_for: None,
            reminded_at: None,
            claims: Vec::new(),
        })
    }

    pub fn state(&self) -> SubOrderState {
        self.state.get()
    }

    pub fn is_shipped(&self) -> bool {
        self.kind == ProductKind::Goods && self.pickup_address.is_none()
    }

    pub fn is_void(&self) -> bool {
        matches!(self.state(), SubOrderState::Cancelled | SubOrderState::Expired)
    }

    pub fn is_over(&self) -> bool {
        self.is_void() || matches!(self.state(), SubOrderState::Completed | SubOrderState::Refunded)
    }

    /// What it costs with shipping, after the discount and before any refund.
    pub fn total_fen(&self) -> Fen {
        self.lines.iter().map(Line::paid_fen).sum::<Fen>() + self.shipping_fen
    }

    /// What the customer pays for it, after the discount and all refunds.
    pub fn kept_fen(&self) -> Fen {
        if self.is_void() {
            0
        } else {
            self.lines.iter().map(Line::kept_fen).sum::<Fen>() + self.kept_shipping_fen()
        }
    }

    /// Its shares, once it is completed, at the rates of the day on which it was bought.
    pub fn income(&self, is_subsidised: bool) -> Balances {
        if self.state() != SubOrderState::Completed {
            return Balances::new();
        }
        let merchant = if self.open_claim().is_some() { Account::Frozen } else { Account::MerchantIncome };
        let funder = if is_subsidised { Account::Subsidy } else { merchant };
        let lines = self.lines.iter().flat_map(|line| {
            let listed_fen = line.kept_fen() + line.kept_discount_fen();
            let commission_fen = part_of(listed_fen, line.commission);
            [
                (funder, line.kept_discount_fen()),
                (Account::Commission, -commission_fen),
                (merchant, commission_fen - listed_fen),
            ]
        });
        ledger::sum(lines.chain([(merchant, -self.kept_shipping_fen())]))
    }

    /// Shipping again corrects the tracking number. Only a new parcel in place of one that went astray restarts the clock.
    pub fn ship(&mut self, tracking: Option<Tracking>, now: Timestamp) -> Result<(), Refusal> {
        if self.is_shipped() && tracking.is_none() {
            return Err(Refusal::invalid(
                "tracking",
                phrase!("goods that are sent need one", "发货须填写物流单号"),
            ));
        }
        let is_astray = self.parcel_state.is_some_and(TrailState::is_trouble);
        let is_same_number =
            self.tracking.as_ref().zip(tracking.as_ref()).is_some_and(|(old, new)| old.has_number_of(new));
        if is_astray && !is_same_number && self.state() == SubOrderState::ToReceive {
            self.since = now;
        }
        // Naming another carrier must not hide that a parcel has come back.
        if self.tracking != tracking && !(is_astray && is_same_number) {
            (self.parcel_state, self.delivered_at) = (None, None);
        }
        self.tracking = tracking;
        self.step(SubOrderMove::Ship, now)
    }

    /// The parcels that are on their way: the shipment, and any return.
    pub fn parcels_under_way(&self) -> impl Iterator<Item = &Tracking> {
        let shipment =
            self.tracking.as_ref().filter(|_| self.state() == SubOrderState::ToReceive && self.is_shipped());
        let returning = self.open_claim().filter(|claim| claim.state() == ClaimState::Returning);
        shipment.into_iter().chain(returning.and(self.return_tracking()))
    }

    /// That of the latest claim. The shipment's own number has the shipment's trail, which says nothing of a return.
    pub fn return_tracking(&self) -> Option<&Tracking> {
        let tracking = self.claims.last()?.tracking.as_ref()?;
        self.tracking.as_ref().is_none_or(|sent| !sent.has_number_of(tracking)).then_some(tracking)
    }

    pub fn has_parcel(&self, tracking: &Tracking) -> bool {
        self.tracking.iter().chain(self.return_tracking()).any(|own| own.has_number_of(tracking))
    }

    /// Does nothing if the number has since been corrected.
    pub fn follow_parcel(&mut self, trail: &Trail) {
        let is_it = |tracking: &Option<Tracking>| {
            tracking.as_ref().and_then(Tracking::plain_number).as_ref() == Some(&trail.number)
        };
        if is_it(&self.tracking) {
            (self.parcel_state, self.delivered_at) = (Some(trail.state), trail.delivered_at);
        } else if let Some(claim) = self.claims.last_mut().filter(|claim| is_it(&claim.tracking)) {
            claim.delivered_at = trail.delivered_at;
        }
    }

    /// When it counts as received without the customer saying so.
    pub fn completes_at(&self, rules: &MallRules) -> Option<Timestamp> {
        self.next_move(rules).filter(|(_, step)| *step == SubOrderMove::Complete).map(|(at, _)| at)
    }

    pub fn book(&mut self, time: Timestamp, now: Timestamp) -> Result<(), Refusal> {
        require(now < time, Reason::StartPassed)?;
        self.booked_for = Some(time);
        self.step(SubOrderMove::Book, now)
    }

    pub fn awaits_collection(&self) -> bool {
        self.state() == SubOrderState::ToReceive && !self.is_shipped()
    }

    /// When goods that wait to be collected are refunded.
    pub fn collect_by(&self, rules: &MallRules) -> Option<Timestamp> {
        let reminded_at = self.reminded_at.unwrap_or(self.since + TimeDelta::days(rules.collect_days.into()));
        self.awaits_collection().then(|| reminded_at + TimeDelta::days(rules.collect_grace_days.into()))
    }

    pub fn has_code(&self) -> bool {
        (self.state.allows(SubOrderMove::Redeem) || self.awaits_collection()) && self.owes_anything()
    }

    fn owes_anything(&self) -> bool {
        self.lines
            .iter()
            .any(|line| line.refunded < line.quantity && (line.refunded_fen == 0 || line.kept_fen() > 0))
    }

    /// Ends a sub-order of which claims have left nothing to receive. The shop earns what it has kept, such as shipping.
    pub(super) fn close_if_refunded(&mut self, at: Timestamp) -> Result<(), Refusal> {
        if self.owes_anything() || !self.state.allows(SubOrderMove::Refund) {
            return Ok(());
        }
        if self.awaits_collection() {
            self.lines.iter_mut().for_each(|line| line.restocked = line.quantity);
        }
        self.step(if self.kept_fen() == 0 { SubOrderMove::Refund } else { SubOrderMove::Complete }, at)
    }

    /// A service begins, or goods are handed over. It works once.
    pub fn redeem(&mut self, now: Timestamp) -> Result<(), Refusal> {
        require(self.has_code(), Reason::BadCode)?;
        self.step(
            if self.kind == ProductKind::Service { SubOrderMove::Redeem } else { SubOrderMove::Complete },
            now,
        )
    }

    /// Completing goods that wait at the shop ends their code, so the customer must say that they have them.
    pub fn receive(&mut self, has_collected: bool, now: Timestamp) -> Result<(), Refusal> {
        if self.awaits_collection() && !has_collected {
            return Err(Reason::WrongState.saying(phrase!(
                "Show your code at the shop, or confirm that you have collected the goods.",
                "请到店出示自提码，或确认您已取到商品。"
            )));
        }
        self.complete(now)
    }

    pub(super) fn complete(&mut self, now: Timestamp) -> Result<(), Refusal> {
        if self.state() == SubOrderState::Completed { Ok(()) } else { self.step(SubOrderMove::Complete, now) }
    }

    pub fn cancel(&mut self, now: Timestamp) -> Result<(), Refusal> {
        if self.is_void() { Ok(()) } else { self.step(SubOrderMove::Cancel, now) }
    }

    pub(super) fn pay(&mut self, now: Timestamp) -> Result<(), Refusal> {
        self.paid_at = Some(now);
        // WeChat wants goods sent within two days.
        self.remind_shop_at = self.is_shipped().then(|| now + TimeDelta::days(1));
        self.step(
            if self.kind == ProductKind::Goods {
                SubOrderMove::PayForGoods
            } else {
                SubOrderMove::PayForService
            },
            now,
        )
    }

    /// The move that time alone will make, and when.
    pub(super) fn next_move(&self, rules: &MallRules) -> Option<(Timestamp, SubOrderMove)> {
        let (from, days, step) = match self.state() {
            SubOrderState::ToShip => (self.since, rules.ship_days, SubOrderMove::Cancel),
            SubOrderState::ToBook | SubOrderState::Booked => {
                (self.paid_at?, rules.redeem_days, SubOrderMove::Cancel)
            }
            SubOrderState::ToReceive if self.awaits_collection() => match self.reminded_at {
                None => (self.since, rules.collect_days, SubOrderMove::Remind),
                Some(at) => (at, rules.collect_grace_days, SubOrderMove::Abandon),
            },
            // The carrier says that the customer does not have it. Some never report a delivery, so the wait has an end.
            SubOrderState::ToReceive if self.parcel_state.is_some() && self.delivered_at.is_none() => {
                let is_sent_back =
                    matches!(self.parcel_state, Some(TrailState::Returning | TrailState::Returned));
                let step = if is_sent_back { SubOrderMove::Abandon } else { SubOrderMove::Complete };
                (self.since, rules.transit_days.max(rules.complete_days), step)
            }
            SubOrderState::ToReceive | SubOrderState::Serving => {
                // A number that was delivered before it was given does not shorten the customer's time.
                let from = self.delivered_at.map_or(self.since, |at| at.max(self.since));
                (from, rules.complete_days, SubOrderMove::Complete)
            }
            _ => return None,
        };
        let at = from + TimeDelta::days(days.into());
        // A booked service is not cancelled before the end of its day.
        let booked_for = self.booked_for.filter(|_| self.state() == SubOrderState::Booked);
        Some((booked_for.map_or(at, |time| at.max(time + TimeDelta::days(1))), step))
    }

    pub(super) fn step(&mut self, step: SubOrderMove, at: Timestamp) -> Result<(), Refusal> {
        let before = self.state();
        self.state.apply(step)?;
        if self.state() != before {
            self.since = at;
        }
        if self.state() != SubOrderState::ToShip {
            self.remind_shop_at = None;
        }
        Ok(())
    }

    pub(super) fn allows(&self, step: SubOrderMove) -> bool {
        self.state.allows(step)
    }

    pub(super) fn refuse(&self) -> Refusal {
        self.state.refuse()
    }

    fn kept_shipping_fen(&self) -> Fen {
        if self.shipping_is_refunded { 0 } else { self.shipping_fen }
    }
}

/// Puts a paid sub-order in its merchant's lists, since one order can stand in only a few.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ShopOrderEntry {
    pub order_id: Id,
    pub shop_id: Id,
    pub merchant_id: Id,
    pub state: SubOrderState,
    pub has_open_claim: bool,
}
