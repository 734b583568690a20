//! How a job gets its worker: the pool, invitations, assignment, and losing one again.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Job, JobContext, JobMove, JobState, Mark, Score, Worker};
use crate::accounts::merchant::Merchant;
use crate::accounts::role::Scope;
use crate::effects::Action;
use crate::inventory::calendar::Calendar;
use crate::inventory::offer::Offers;
use crate::messaging::notice::Notice;
use crate::refusal::require;
use crate::time::{minutes, seconds};
use crate::{Id, Interval, Reason, Refusal, Timestamp, phrase};

const SCORES_KEPT: usize = 10;
const FORMER_WORKERS_KEPT: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dispatch {
    /// When it enters the pool. For a booked job that can be days ahead.
    pub opens_at: Timestamp,
    /// Only then is it listed, so that jobs of next week do not crowd the pool.
    pub(super) is_open: bool,
    pub gives_up_at: Timestamp,
    pub next_round_at: Timestamp,
    has_invited: bool,
    pub invitations: Offers,
}

/// How a worker came by a job.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Route {
    /// The customer chose them.
    Booked,
    Grabbed,
    Invited,
    /// By score.
    Assigned,
    Staff,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Assignment {
    pub worker_id: Id,
    pub route: Route,
    /// When they should arrive.
    pub due_at: Timestamp,
    /// What the job holds of their calendar.
    pub busy: Interval,
    pub was_reminded: bool,
    /// They are so late that the customer can choose the pool again, or a refund.
    pub is_overdue: bool,
    pub arrived_at: Option<Timestamp>,
    pub finished_at: Option<Timestamp>,
}

impl Job {
    pub fn is_in_pool(&self, now: Timestamp) -> bool {
        self.state() == JobState::Paid
            && self
                .dispatch
                .as_ref()
                .is_some_and(|dispatch| (dispatch.opens_at..dispatch.gives_up_at).contains(&now))
    }

    pub fn has_entered_pool(&self) -> bool {
        self.state() == JobState::Paid && self.dispatch.as_ref().is_some_and(|dispatch| dispatch.is_open)
    }

    /// When a worker who took it now should arrive.
    pub fn due_at(&self, now: Timestamp) -> Timestamp {
        let soonest = now + minutes(self.rules.travel_minutes);
        self.slot.as_ref().map_or(soonest, |slot| slot.time.start.max(soonest))
    }

    /// What it would take of the calendar of a worker who took it now.
    pub fn time_needed(&self, now: Timestamp) -> Interval {
        self.time_with_travel(self.due_at(now))
    }

    /// How far away a worker is, if they are online, vetted, skilled and near. Being free is for their calendar to say.
    pub fn metres_if_eligible(&self, worker: &Worker, now: Timestamp) -> Option<u32> {
        worker.online_until(now)?;
        let here = worker.position?;
        let there = self.position?;
        let is_welcome = !self.passed_over.contains(&worker.worker_id) && self.merchant_of(worker).is_some();
        // Distance is measured to the neighbourhood. With the exact point, a worker could move about, watch the
        // pool, and find the door.
        (is_welcome && here.metres_to(&there.neighbourhood()) <= self.rules.radius_metres)
            .then(|| here.metres_to(&there))
    }

    pub fn fits(&self, calendar: &Calendar, now: Timestamp) -> bool {
        calendar.is_free(self.time_needed(now), Some(self.id()), now)
    }

    /// The first eligible claim to commit wins. The winner who asks again changes nothing.
    pub fn grab(&mut self, worker: &Worker, context: &mut JobContext) -> Result<(), Refusal> {
        if self.is_owned_by(&worker.worker_id) {
            return Ok(());
        }
        require(self.is_in_pool(context.now()), Reason::JobTaken)?;
        if worker.is_vetted() && worker.online_until(context.now()).is_none() {
            return Err(Reason::NotEligible.saying(phrase!("Go online to take a job.", "请先上线再接单。")));
        }
        require(self.metres_if_eligible(worker, context.now()).is_some(), Reason::NotEligible)?;
        let was_invited = self.invitation_of(&worker.worker_id, context.now()).is_some();
        self.give_to(worker, if was_invited { Route::Invited } else { Route::Grabbed }, context)
    }

    pub fn is_owned_by(&self, worker_id: &Id) -> bool {
        let is_live = !matches!(self.state(), JobState::Unpaid | JobState::Expired | JobState::Cancelled);
        is_live && self.worker_id() == Some(worker_id)
    }

    /// Whether it is, or ended as, this worker's. A booking that names them is not theirs until it is paid.
    pub fn is_on_record_of(&self, worker_id: &Id) -> bool {
        let was_paid = self.order.paid_fen() > 0 || self.former_assignment(worker_id).is_some();
        self.is_owned_by(worker_id)
            || self.state() == JobState::Cancelled && was_paid && self.worker_id() == Some(worker_id)
    }

    /// What they had, if they have ever lost it.
    pub fn former_assignment(&self, worker_id: &Id) -> Option<&Assignment> {
        self.former.iter().find(|former| former.worker_id == *worker_id)
    }

    pub fn invitation_of(&self, worker_id: &Id, now: Timestamp) -> Option<Timestamp> {
        self.dispatch.as_ref()?.invitations.open_to(worker_id, now)
    }

    /// Staff's choice need not be online or near. It replaces any worker who has not arrived.
    pub fn assign(&mut self, worker: &Worker, context: &mut JobContext) -> Result<(), Refusal> {
        if self.is_owned_by(&worker.worker_id) {
            return Ok(());
        }
        if self.state() == JobState::Taken {
            self.withdraw_from_worker(context);
            self.release(context)?;
        }
        self.give_to(worker, Route::Staff, context)
    }

    /// Turns down an invitation, or hands the job back. Either way the worker is passed over from now on.
    pub fn decline(&mut self, worker_id: &Id, context: &mut JobContext) -> Result<(), Refusal> {
        if self.passed_over.contains(worker_id) && !self.is_owned_by(worker_id) {
            return Ok(());
        }
        if self.is_owned_by(worker_id) {
            self.remember_worker();
            self.pass_over_worker(context)?;
            self.order.notify(Notice::JobHandedBack, &mut context.outbox);
            // A booked job gets its full time again for as long as it can still start on time.
            let is_ahead = self.slot.as_ref().is_some_and(|slot| context.now() < slot.time.start);
            let gives_up_at =
                self.dispatch.as_ref().map(|dispatch| dispatch.gives_up_at).filter(|_| !is_ahead);
            self.open_dispatch(gives_up_at, context);
            return Ok(());
        }
        let was_invited = self.dispatch.as_mut().is_some_and(|dispatch| dispatch.invitations.end(worker_id));
        if !was_invited {
            return Err(Refusal::not_found("order"));
        }
        self.passed_over.push(worker_id.clone());
        context.marks.push((worker_id.clone(), Mark::OfferLeft));
        Ok(())
    }

    /// The customer gives up on a worker who is overdue.
    pub fn redispatch(&mut self, context: &mut JobContext) -> Result<(), Refusal> {
        if self.state() == JobState::Paid {
            return Ok(());
        }
        self.state.require(&[JobState::Taken])?;
        require(self.is_overdue(), Reason::NotOverdue)?;
        self.withdraw_from_worker(context);
        self.pass_over_worker(context)?;
        self.enter_pool(context);
        Ok(())
    }

    pub fn round_is_due(&self, now: Timestamp) -> bool {
        self.is_in_pool(now) && self.next_round_at().is_some_and(|at| at <= now)
    }

    pub fn next_round_at(&self) -> Option<Timestamp> {
        let dispatch = self.dispatch.as_ref().filter(|_| self.state() == JobState::Paid)?;
        Some(dispatch.next_round_at).filter(|at| *at < dispatch.gives_up_at)
    }

    /// First invites the best-rated. In later rounds it gives the job to the best of `ranked`, which is by score.
    pub fn run_round(
        &mut self,
        mut ranked: Vec<Score>,
        best: Option<&Worker>,
        context: &mut JobContext,
    ) -> Result<(), Refusal> {
        let now = context.now();
        let pay_fen = self.pay_fen();
        let is_due = self.round_is_due(now);
        let Some(dispatch) = self.dispatch.as_mut().filter(|_| is_due) else { return Ok(()) };
        dispatch.next_round_at = now + seconds(self.rules.assign_after_seconds);
        context.marks.extend(
            dispatch.invitations.take_lapsed(now).into_iter().map(|offer| (offer.user_id, Mark::OfferLeft)),
        );
        if !std::mem::replace(&mut dispatch.has_invited, true) {
            ranked.sort_by_key(|candidate| std::cmp::Reverse(candidate.rating));
            let until = dispatch.next_round_at.min(dispatch.gives_up_at);
            for Score { worker_id, .. } in ranked.into_iter().take(self.rules.invitees as usize) {
                let notice = Notice::JobInvitation { pay_fen, until: self.time_zone.display(until) };
                context.outbox.notify(&worker_id, Some(&self.order.order_id), notice);
                dispatch.invitations.make(worker_id, until);
            }
            return Ok(());
        }
        let Some(worker) = best else { return Ok(()) };
        ranked.truncate(SCORES_KEPT);
        self.scores = ranked;
        self.give_to(worker, Route::Assigned, context)
    }

    pub(super) fn enter_pool(&mut self, context: &mut JobContext) {
        self.open_dispatch(None, context);
    }

    /// Takes up dispatch where a cancellation that is undone left it, with the same deadline.
    pub(super) fn resume_dispatch(&self, context: &mut JobContext) {
        let Some(dispatch) = &self.dispatch else { return };
        if !dispatch.is_open {
            context.outbox.run_at(Action::BroadcastJob { order_id: self.id().clone() }, dispatch.opens_at);
        }
        context.outbox.run_at(Action::DispatchJob { order_id: self.id().clone() }, dispatch.next_round_at);
    }

    fn open_dispatch(&mut self, gives_up_at: Option<Timestamp>, context: &mut JobContext) {
        let now = context.now();
        let rules = &self.rules;
        let order_id = self.id().clone();
        let opens_at = self
            .slot
            .as_ref()
            .map_or(now, |slot| now.max(slot.time.start - seconds(rules.dispatch_lead_seconds)));
        let next_round_at = opens_at + seconds(rules.invite_after_seconds);
        let gives_up_at = gives_up_at.unwrap_or(opens_at + seconds(rules.give_up_seconds));
        self.dispatch = Some(Dispatch {
            opens_at,
            is_open: opens_at <= now,
            gives_up_at,
            next_round_at,
            has_invited: false,
            invitations: Offers::default(),
        });
        context.outbox.run_at(Action::BroadcastJob { order_id: order_id.clone() }, opens_at);
        context.outbox.run_at(Action::DispatchJob { order_id }, next_round_at);
        if let Some(slot) = &self.slot {
            let notice = Notice::JobBooked {
                order_id: self.id().clone(),
                service: self.category.zh.to_string(),
                starts: self.time_zone.display(slot.time.start),
            };
            context.outbox.tell_staff(Some(&self.order.scope.merchant_id), notice);
        }
    }

    /// For whom they would do it, if they may. Nobody does their own job.
    pub fn merchant_of<'a>(&self, worker: &'a Worker) -> Option<&'a Id> {
        let sold_by = self.slot.as_ref().map(|_| &self.order.scope.merchant_id);
        worker.merchant_for(&self.category_id, sold_by).filter(|_| worker.worker_id != self.order.customer_id)
    }

    /// This does not check that the worker is free. Claiming their time does.
    pub(super) fn engage(&mut self, worker: &Worker, route: Route, now: Timestamp) -> Result<(), Refusal> {
        self.order.scope = Scope::merchant(self.merchant_of(worker).ok_or(Reason::NotEligible)?);
        self.order.worker_id = Some(worker.worker_id.clone());
        self.takings += 1;
        self.assignment = Some(Assignment {
            worker_id: worker.worker_id.clone(),
            route,
            due_at: self.due_at(now),
            busy: self.time_needed(now),
            was_reminded: false,
            is_overdue: false,
            arrived_at: None,
            finished_at: None,
        });
        Ok(())
    }

    fn give_to(&mut self, worker: &Worker, route: Route, context: &mut JobContext) -> Result<(), Refusal> {
        self.state.apply(JobMove::Take)?;
        self.engage(worker, route, context.now())?;
        self.dispatch.iter_mut().for_each(|dispatch| dispatch.invitations = Offers::default());
        context.marks.extend(
            matches!(route, Route::Invited | Route::Assigned)
                .then(|| (worker.worker_id.clone(), Mark::OfferKept)),
        );
        self.announce_worker(context);
        Ok(())
    }

    pub(super) fn announce_worker(&self, context: &mut JobContext) {
        let Some(taken) = &self.assignment else { return };
        let due = self.time_zone.display(taken.due_at);
        if !matches!(taken.route, Route::Grabbed | Route::Invited) {
            self.tell_worker(
                &taken.worker_id,
                Notice::JobAssigned { pay_fen: self.pay_fen(), due: due.clone() },
                context,
            );
        }
        self.order.notify(Notice::JobTaken { due }, &mut context.outbox);
    }

    pub(super) fn withdraw_from_worker(&mut self, context: &mut JobContext) {
        self.remember_worker();
        if let Some(taken) = &self.assignment {
            self.tell_worker(
                &taken.worker_id,
                Notice::JobWithdrawn { due: self.time_zone.display(taken.due_at) },
                context,
            );
        }
    }

    fn remember_worker(&mut self) {
        let Some(taken) = self.assignment.clone() else { return };
        self.former.retain(|former| former.worker_id != taken.worker_id);
        if self.former.len() >= FORMER_WORKERS_KEPT {
            self.former.remove(0);
        }
        self.former.push(taken);
    }

    /// Lowers the acceptance rate of a worker who took the job and does not do it.
    pub(super) fn mark_as_let_down(&self, context: &mut JobContext) {
        let Some(Assignment { worker_id, route, .. }) = &self.assignment else { return };
        let was_counted = matches!(route, Route::Invited | Route::Assigned);
        context
            .marks
            .push((worker_id.clone(), if was_counted { Mark::OfferUndone } else { Mark::OfferLeft }));
    }

    fn pass_over_worker(&mut self, context: &mut JobContext) -> Result<(), Refusal> {
        self.mark_as_let_down(context);
        self.passed_over.extend(self.assignment.as_ref().map(|taken| taken.worker_id.clone()));
        self.release(context)
    }

    fn release(&mut self, context: &mut JobContext) -> Result<(), Refusal> {
        self.state.apply(JobMove::Release)?;
        self.clear_lateness(context);
        (self.assignment, self.order.worker_id) = (None, None);
        if self.slot.is_none() {
            self.order.scope = Scope::merchant(&Merchant::platform_id());
        }
        Ok(())
    }
}
