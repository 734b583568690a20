//! A home-service job, booked ahead or wanted now.
//!
//! Every change goes through [`Job::change`], which first takes the steps that have fallen due and
//! afterwards derives the claims on the slot and on the worker's time from the result.

mod actions;
mod cancelling;
mod category;
mod claims;
mod dispatch;
mod extras;
mod form;
mod paying;
mod plan;
mod rules;
mod serving;
mod slot;
mod state;
mod timeline;
mod worker;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::accounts::merchant::Merchant;
use crate::accounts::role::Scope;
use crate::effects::outbox::Outbox;
use crate::geo::Position;
use crate::inventory::calendar::{Calendar, CalendarEntry, ClaimKind, Owner};
use crate::language::Label;
use crate::messaging::notice::Notice;
use crate::orders::Order;
use crate::refusal::{require, within};
use crate::state_machine::StateMachine;
use crate::time::{MINUTES_PER_DAY, Zone, minutes, seconds};
use crate::{Fen, Id, Interval, Reason, Refusal, Text, Timestamp, phrase};

pub use cancelling::Cancelling;
pub use category::{Category, OrderedItem, Pricing};
pub use claims::{ClaimOutcome, ClaimVerdict};
pub use dispatch::{Assignment, Dispatch, Route};
pub use extras::{Extra, ExtraState};
pub use form::{Answer, FormField, JobDetails, check_answers};
pub use plan::{Plan, PlanTerms};
pub use rules::JobRules;
pub use slot::Slot;
pub use state::{JobMove, JobState};
pub use worker::{Mark, Record, Score, Worker, WorkerApplication};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Job {
    pub order: Order,
    state: StateMachine<JobState>,
    pub category_id: Id,
    pub category: Label,
    pub rules: JobRules,
    pub minutes: u32,
    pub items: Vec<OrderedItem>,
    pub price_fen: Fen,
    /// Where the worker must go first. Both are dropped when the job is over, since they lead to a home.
    pub district: Option<Text<30>>,
    pub position: Option<Position>,
    pub time_zone: Zone,
    hold_until: Timestamp,
    /// `None` for a job that is wanted now.
    pub slot: Option<Slot>,
    pub dispatch: Option<Dispatch>,
    pub assignment: Option<Assignment>,
    /// The last assignment of each worker who has lost it, oldest first.
    #[serde(default)]
    former: Vec<Assignment>,
    /// How long an overdue worker is waited for, fixed when the customer is told.
    awaited_until: Option<Timestamp>,
    /// Counts the workers that it has had. Each has an arrival code of their own.
    pub takings: u32,
    /// Workers who have declined it or handed it back.
    pub passed_over: Vec<Id>,
    /// The best candidates when it was last assigned by score.
    pub scores: Vec<Score>,
    pub cancelling: Option<Cancelling>,
    pub extras: Vec<Extra>,
    pub stars: Option<u32>,
    pub completed_at: Option<Timestamp>,
    /// What the customer has asked to have back.
    pub claimed_fen: Option<Fen>,
    /// What the platform has granted of that.
    granted_fen: Option<Fen>,
}

/// Everything outside the job that a change reads and writes.
#[derive(Clone, Debug)]
pub struct JobContext {
    /// For a booked job.
    pub plan: Option<Plan>,
    /// For an expired job, which gets its address back if its money comes after all.
    pub details: Option<JobDetails>,
    /// For a job that is not paid yet: the worker who was asked for, as they are now.
    pub named_worker: Option<Worker>,
    /// The plan's, and those of the workers that it has or may get.
    pub calendars: BTreeMap<Owner, Calendar>,
    pub marks: Vec<(Id, Mark)>,
    pub outbox: Outbox,
}

impl JobContext {
    pub fn new(now: Timestamp) -> Self {
        Self {
            plan: None,
            details: None,
            named_worker: None,
            calendars: BTreeMap::new(),
            marks: Vec::new(),
            outbox: Outbox::new(now),
        }
    }

    pub fn now(&self) -> Timestamp {
        self.outbox.now
    }
}

impl Job {
    /// An unpaid job for now. [`Job::hold_slot`] makes it one that is booked ahead.
    pub fn new(
        details: &JobDetails,
        category: &Category,
        pricing: &Pricing,
        length_minutes: u32,
        wanted: &BTreeMap<Id, u32>,
        now: Timestamp,
    ) -> Result<Self, Refusal> {
        require(category.on_sale, Reason::NotOnSale)?;
        within("minutes", length_minutes, 5..=Category::MAX_MINUTES)?;
        check_answers(&category.form, &details.answers)?;
        if details.pickup.is_some() && !matches!(pricing, Pricing::Distance { .. }) {
            return Err(Refusal::invalid(
                "pickup_address_id",
                phrase!("this service has no pick-up", "该服务无需取件"),
            ));
        }
        let first_stop = details.pickup.as_ref().unwrap_or(&details.address);
        let metres =
            details.pickup.as_ref().map(|pickup| pickup.position.metres_to(&details.address.position));
        let (price_fen, items) = pricing.quote(length_minutes, wanted, metres)?;
        let mut order = Order::new(
            details.order_id.clone(),
            details.customer_id.clone(),
            Scope::merchant(&Merchant::platform_id()),
            now,
        );
        order.split = category.split;
        Ok(Self {
            order,
            state: StateMachine::default(),
            category_id: category.category_id.clone(),
            category: category.name.clone(),
            rules: category.rules.clone(),
            minutes: length_minutes,
            items,
            price_fen,
            district: Some(first_stop.district.clone()),
            position: Some(first_stop.position),
            time_zone: Zone::SHANGHAI,
            hold_until: now + seconds(category.rules.hold_seconds),
            slot: None,
            dispatch: None,
            assignment: None,
            former: Vec::new(),
            awaited_until: None,
            takings: 0,
            passed_over: Vec::new(),
            scores: Vec::new(),
            cancelling: None,
            extras: Vec::new(),
            stars: None,
            completed_at: None,
            claimed_fen: None,
            granted_fen: None,
        })
    }

    pub fn id(&self) -> &Id {
        &self.order.order_id
    }

    pub fn state(&self) -> JobState {
        self.state.get()
    }

    pub fn worker_id(&self) -> Option<&Id> {
        self.assignment.as_ref().map(|assignment| &assignment.worker_id)
    }

    /// Whether `new` asks for the same service at the same price, in the plan and at the time that `slot` gives.
    pub fn has_same_terms(&self, new: &Self, slot: Option<(&Id, Interval)>) -> bool {
        (&self.category_id, self.minutes, &self.items, self.price_fen)
            == (&new.category_id, new.minutes, &new.items, new.price_fen)
            && self.slot.as_ref().map(|held| (&held.plan_id, held.time)) == slot
    }

    /// A job for now can go back to the pool until its worker arrives, and then to another merchant's worker.
    /// Until then, its present merchant must not lower what that worker would earn.
    pub fn can_change_merchant(&self) -> bool {
        self.slot.is_none() && self.state() == JobState::Taken
    }

    /// What the worker earns if it is done as ordered or, once it is over, has earned.
    pub fn pay_fen(&self) -> Fen {
        let order = &self.order;
        let gross_fen = self.gross_fen();
        order.split.divide(order.fee_fen(gross_fen) + order.funded_fen(gross_fen)).worker_fen
            + order.worker_bonus_fen()
    }

    /// Takes the steps that are due and applies `act`. After a refusal, neither the job nor its context may be
    /// stored.
    pub fn change(
        &mut self,
        context: &mut JobContext,
        act: impl FnOnce(&mut Self, &mut JobContext) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        self.catch_up(context)?;
        act(self, context)?;
        self.catch_up(context)?;
        self.limit_bonus(context);
        self.claim_time(context)
    }

    /// The slot's claim, and the worker's with its travel.
    pub fn claims(&self) -> Vec<(Owner, CalendarEntry)> {
        let expires_at = match self.state() {
            JobState::Displaced | JobState::Cancelled | JobState::Expired => return Vec::new(),
            state => (state == JobState::Unpaid).then_some(self.hold_until),
        };
        let claim =
            |time| CalendarEntry { expires_at, ..CalendarEntry::new(self.id(), ClaimKind::Order, time) };
        let slot = self.slot.as_ref().map(|slot| (Owner::Plan(slot.plan_id.clone()), claim(slot.time)));
        let work = self.assignment.as_ref().map(|taken| {
            let time = Interval::new(
                taken.busy.start,
                taken.finished_at.map_or(taken.busy.end, |at| at.min(taken.busy.end)),
            );
            (Owner::Person(taken.worker_id.clone()), claim(time))
        });
        slot.into_iter().chain(work).filter(|(_, claim)| !claim.occupied().is_empty()).collect()
    }

    /// The calendar days that the context must contain.
    pub fn periods(&self) -> Vec<(Owner, Interval)> {
        let slot = self.slot.as_ref().map(|slot| (Owner::Plan(slot.plan_id.clone()), slot.time));
        let work = self.assignment.as_ref().map(|taken| {
            // It grows with an early or late arrival, and with extras.
            let reach = Interval::new(
                taken.busy.start - minutes(serving::EARLIEST_MINUTES),
                taken.busy.end + minutes(MINUTES_PER_DAY),
            );
            (Owner::Person(taken.worker_id.clone()), reach)
        });
        slot.into_iter().chain(work).collect()
    }

    fn time_with_travel(&self, due_at: Timestamp) -> Interval {
        Interval::new(due_at - minutes(self.rules.travel_minutes), due_at + minutes(self.minutes))
    }

    fn claim_time(&self, context: &mut JobContext) -> Result<(), Refusal> {
        let now = context.now();
        let all = self.claims();
        for (owner, calendar) in &mut context.calendars {
            let claims: Vec<_> =
                all.iter().filter(|(whose, _)| whose == owner).map(|(_, claim)| claim.clone()).collect();
            let is_worker = matches!(owner, Owner::Person(_));
            calendar
                .claim(self.id(), &claims, now)
                .map_err(|taken| if is_worker { Reason::WorkerBusy.into() } else { taken })?;
        }
        Ok(())
    }

    fn tell_worker(&self, worker_id: &Id, notice: Notice, context: &mut JobContext) {
        context.outbox.notify(worker_id, Some(self.id()), notice);
    }
}
