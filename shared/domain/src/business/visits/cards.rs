//! Paying for a visit's time with cards and vouchers.
//!
//! A card's minutes are held as the calendar is, and are settled as the money is.

use std::collections::{BTreeMap, BTreeSet};

use chrono::TimeDelta;

use super::{Extension, Visit, VisitContext, VisitMove, VisitState};
use crate::cards::Card;
use crate::effects::Action;
use crate::language::Phrase;
use crate::messaging::notice::Notice;
use crate::orders::{Actor, OrderChange, OrderSummary, Purchase, Purpose};
use crate::venues::policy::Arrival;
use crate::venues::pricing::{Cover, Meter};
use crate::venues::sale::Listing;
use crate::venues::use_limits::UseLimits;
use crate::{Id, Interval, Reason, Refusal, Timestamp, phrase};

/// Each takes several of the 100 items in the transaction that ends the visit.
const MAX_CARDS: usize = 3;
const MAX_COVERS: usize = 24;
/// How long a paid booking waits for the voucher's platform.
const TIME_TO_REDEEM: TimeDelta = TimeDelta::minutes(2);

impl Visit {
    fn covers(&self) -> impl Iterator<Item = &Cover> {
        self.meter.covers.iter().chain(self.extension.iter().flat_map(|extension| &extension.covers))
    }

    /// The cards that the context must have.
    pub fn card_ids(&self) -> BTreeSet<&Id> {
        self.covers().map(|cover| &cover.card_id).collect()
    }

    /// What it holds of this card or, once it is over, has used.
    pub fn minutes_of(&self, card_id: &Id) -> u32 {
        if self.state().is_over() {
            return self.card_minutes_used.get(card_id).copied().unwrap_or(0);
        }
        self.covers().filter(|cover| cover.card_id == *card_id).map(|cover| cover.minutes).sum()
    }

    /// As [`Self::minutes_of`], for all its cards.
    pub fn card_minutes(&self) -> u32 {
        self.card_ids().into_iter().map(|card_id| self.minutes_of(card_id)).sum()
    }

    /// What cancelling it would cost the customer of their cards.
    pub fn card_minutes_spent(&self, now: Timestamp) -> u32 {
        if now <= self.free_cancel_until() { 0 } else { self.charge(now).card_minutes.values().sum() }
    }

    /// The time that is waiting to be paid for, while a card can still pay for it.
    pub(super) fn time_to_cover(&self, now: Timestamp) -> Result<Interval, Refusal> {
        let (purpose, time) = match self.pending_extension(now) {
            _ if self.state() == VisitState::Unpaid && self.price_fen > 0 => (Purpose::Order, self.stay),
            Some(Extension { number, minutes, stay, rebooking: None, .. }) => {
                let added = match minutes {
                    0 => Interval::new(stay.start, self.stay.start),
                    _ => Interval::new(self.stay.end, stay.end),
                };
                (Purpose::Extension { number: *number }, added)
            }
            _ => return Err(Reason::NothingDue.into()),
        };
        if self.order.parts_fen(|part| part == purpose) > 0 {
            let cause =
                phrase!("A card or voucher is chosen before anything is paid.", "请在付款前选择卡或团购券。");
            return Err(Reason::WrongState.saying(cause));
        }
        Ok(time)
    }

    /// Has one of the context's cards pay for as much as it can of what is due. A coupon comes off, since it was for
    /// the price before.
    pub fn use_card(
        &mut self,
        card_id: &Id,
        listing: &Listing<'_>,
        context: &mut VisitContext,
    ) -> Result<(), Refusal> {
        let card = context
            .cards
            .iter()
            .find(|card| card.id() == card_id && card.order.customer_id == self.order.customer_id);
        self.cover_with(&card.ok_or_else(|| Refusal::not_found("card"))?.clone(), false, listing, context)
    }

    /// As [`Self::use_card`], for the card that a voucher will become. It is redeemed once the rest is paid.
    pub fn use_voucher(
        &mut self,
        card: &Card,
        listing: &Listing<'_>,
        context: &mut VisitContext,
    ) -> Result<(), Refusal> {
        if self.awaited_voucher().is_some() {
            let cause = phrase!(
                "This booking has a voucher already. Use another to extend it.",
                "该订单已使用一张团购券，其余的券可在续时时使用。"
            );
            return Err(Reason::WrongState.saying(cause));
        }
        self.cover_with(card, true, listing, context)
    }

    fn cover_with(
        &mut self,
        card: &Card,
        awaits_voucher: bool,
        listing: &Listing<'_>,
        context: &mut VisitContext,
    ) -> Result<(), Refusal> {
        let now = context.now();
        let cover = Cover { awaits_voucher, ..card.cover(listing, self.time_to_cover(now)?)? };
        let no_use = |cause| card.refuse(cause);
        self.order.close_payments(&mut context.outbox, |_| true);
        if let Some(mut extension) = self.extension.take() {
            let (mut meter, periods) = self.extended_by(&extension);
            add_cover(&mut meter, cover, &periods).map_err(no_use)?;
            extension.covers.extend(meter.covers.pop());
            // Money that still comes for the price before must buy nothing.
            self.extensions_asked += 1;
            self.offer_extension(Extension { number: self.extensions_asked, ..extension }, context)?;
        } else {
            self.apply(OrderChange::Discount(None), context)?;
            add_cover(&mut self.meter, cover, &[self.stay]).map_err(no_use)?;
            self.price_fen = self.meter.quote(&[self.stay]).total_fen;
            if self.payable(now).is_none() {
                self.spend(Purpose::Order, context)?;
            }
        }
        if self.card_ids().len() > MAX_CARDS || self.covers().count() > MAX_COVERS {
            return Err(Refusal::limit(
                MAX_CARDS,
                phrase!("cards and vouchers on a visit", "每次消费使用的卡和团购券"),
            ));
        }
        Ok(())
    }

    /// Takes all cards and vouchers off a visit that is not paid.
    pub fn remove_cards(&mut self, context: &mut VisitContext) -> Result<(), Refusal> {
        if self.meter.covers.is_empty() {
            return Ok(());
        }
        if !self.can_choose_discount() {
            return Err(self.state.refuse());
        }
        self.meter.covers.clear();
        self.meter.minimum_fen = self.policy.minimum_spend_fen;
        self.price_fen = self.meter.quote(&[self.stay]).total_fen;
        self.order.close_payments(&mut context.outbox, |_| true);
        self.apply(OrderChange::Discount(None), context)
    }

    /// The meter for a new booking in place of this one. A card that is not good for it gets its minutes back.
    pub(super) fn meter_with_cards(
        &self,
        listing: &Listing<'_>,
        stay: Interval,
        context: &VisitContext,
    ) -> Meter {
        let mut meter = listing.meter_from(stay.start);
        let mut cards = Vec::from_iter(context.cards.iter().filter(|card| self.minutes_of(card.id()) > 0));
        cards.sort_by_key(|card| card.package.is_none());
        for cover in
            cards.into_iter().filter_map(|card| card.without_hold_of(self.id()).cover(listing, stay).ok())
        {
            _ = add_cover(&mut meter, cover, &[stay]);
        }
        meter
    }

    pub(super) fn check_cards_allow(
        &self,
        target: &Listing<'_>,
        context: &VisitContext,
    ) -> Result<(), Refusal> {
        let used = self.meter.covered_minutes(&[Interval::new(self.stay.start, context.now())]);
        let has_more = |card: &&Card| {
            let covers = self.covers().zip(used.iter().chain(std::iter::repeat(&0)));
            covers.into_iter().any(|(cover, used)| cover.card_id == *card.id() && *used < cover.minutes)
        };
        context.cards.iter().filter(has_more).try_for_each(|card| {
            let allowed =
                card.product.limits.check_place(Some(&self.venue_id), target.resource.resource_type.as_ref());
            allowed.map_err(|cause| card.refuse(cause))
        })
    }

    pub(super) fn hold_cards(&self, context: &mut VisitContext) -> Result<(), Refusal> {
        let covers = || self.covers().filter(|_| !self.state().is_over());
        context.cards.iter_mut().try_for_each(|card| card.hold(self.id(), covers(), &mut context.outbox))
    }

    /// Forgets what a settled visit has used. The caller must give the customer those minutes, by card.
    pub fn give_minutes_back(&mut self) -> BTreeMap<Id, u32> {
        std::mem::take(&mut self.card_minutes_used)
    }

    /// The redemption that this booking is counting on.
    pub fn awaited_voucher(&self) -> Option<&Id> {
        self.meter.covers.iter().find(|cover| cover.awaits_voucher).map(|cover| &cover.card_id)
    }

    /// The redemption that it is counting on or, if it was cancelled at no cost, has given back.
    pub fn redemption_id(&self) -> Option<&Id> {
        let is_given_back = self.state() == VisitState::Cancelled && self.card_minutes() == 0;
        let credit = self.covers().find(|cover| cover.is_single_use && is_given_back);
        self.awaited_voucher().or(credit.map(|cover| &cover.card_id))
    }

    pub(super) fn await_voucher(&mut self, context: &mut VisitContext) -> Result<(), Refusal> {
        self.state.apply(VisitMove::AwaitVoucher)?;
        self.hold_until = context.now() + TIME_TO_REDEEM;
        if self.arrival == Arrival::Reserved {
            self.hold_until = self.hold_until.min(self.stay.end);
        }
        if let Some(redemption_id) = self.awaited_voucher().cloned() {
            context.outbox.run_now(Action::FollowRedemption { redemption_id });
        }
        Ok(())
    }

    /// Puts a card that a voucher has just become to the use that it was redeemed for. The context must have it. If that
    /// is no longer possible, the card stays whole.
    pub fn voucher_redeemed(
        &mut self,
        card_id: &Id,
        listing: &Listing<'_>,
        context: &mut VisitContext,
    ) -> Result<(), Refusal> {
        let is_awaited = self.state() == VisitState::Redeeming && self.awaited_voucher() == Some(card_id);
        let (mut visit, mut trial) = (self.clone(), context.clone());
        let used = if is_awaited {
            visit.meter.covers.iter_mut().for_each(|cover| cover.awaits_voucher = false);
            visit.confirm(&mut trial)
        } else {
            self.state
                .require(&[VisitState::Reserved, VisitState::InUse, VisitState::Ended])
                .and_then(|()| visit.use_card(card_id, listing, &mut trial))
        };
        if used.and_then(|()| visit.update_holds(&mut trial)).is_ok() {
            (*self, *context) = (visit, trial);
            return Ok(());
        }
        context
            .cards
            .iter_mut()
            .filter(|card| card.id() == card_id)
            .for_each(|card| card.note_return(&mut context.outbox));
        if is_awaited { self.give_up_voucher(context) } else { Ok(()) }
    }

    pub fn give_up_voucher(&mut self, context: &mut VisitContext) -> Result<(), Refusal> {
        self.order.notify(Notice::VoucherFailed { place: self.place_name() }, &mut context.outbox);
        self.cancel(Actor::Venue, context)
    }
}

/// Keeps as much of `cover` as `periods` need, if that lowers their price.
fn add_cover(meter: &mut Meter, mut cover: Cover, periods: &[Interval]) -> Result<(), Phrase> {
    let mut covered = Meter { minimum_fen: 0, ..meter.clone() };
    covered.covers.push(cover.clone());
    let minutes = covered
        .covered_minutes(periods)
        .pop()
        .filter(|minutes| *minutes > 0)
        .ok_or_else(UseLimits::wrong_time)?;
    if covered.quote(periods).total_fen >= meter.quote(periods).total_fen {
        return Err(phrase!("It would not lower the price.", "使用后不会更便宜。"));
    }
    cover.minutes = if cover.is_single_use { cover.minutes } else { minutes };
    meter.covers.push(cover);
    meter.minimum_fen = 0;
    Ok(())
}
