//! More work than was ordered.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Assignment, Job, JobContext, JobState};
use crate::inventory::calendar::Calendar;
use crate::language::yuan;
use crate::messaging::notice::Notice;
use crate::orders::part_of;
use crate::refusal::{require, within};
use crate::text::Name;
use crate::time::{minutes, seconds};
use crate::{Fen, Interval, MAX_PRICE_FEN, Reason, Refusal, Timestamp, phrase};

/// More work, which the worker proposes and the customer approves by paying for it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Extra {
    pub name: Name,
    pub price_fen: Fen,
    pub minutes: u32,
    pub state: ExtraState,
    pub until: Timestamp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum ExtraState {
    Proposed,
    Paid,
    /// Declined, replaced by another, or unpaid when the work finished.
    Dropped,
    /// Its time ran out with no answer.
    Expired,
}

impl Extra {
    const MAX_MINUTES: u32 = 240;
    const MAX_PER_JOB: usize = 10;

    /// One that has run out is stored as proposed, so that a payment which was under way still buys it.
    pub fn as_of(&self, now: Timestamp) -> Self {
        let has_run_out = self.state == ExtraState::Proposed && self.until <= now;
        Self { state: if has_run_out { ExtraState::Expired } else { self.state }, ..self.clone() }
    }
}

impl Job {
    /// The price with the extras that are paid.
    pub fn gross_fen(&self) -> Fen {
        let paid = self.extras.iter().filter(|extra| extra.state == ExtraState::Paid);
        self.price_fen + paid.map(|extra| extra.price_fen).sum::<Fen>()
    }

    /// The most that a further extra can cost.
    pub fn extras_left_fen(&self) -> Fen {
        let most_fen = part_of(self.price_fen, self.rules.extras_rate).max(self.rules.extras_floor_fen);
        (most_fen.min(MAX_PRICE_FEN) - (self.gross_fen() - self.price_fen)).max(0)
    }

    pub fn propose_extra(
        &mut self,
        name: Name,
        price_fen: Fen,
        more_minutes: u32,
        context: &mut JobContext,
    ) -> Result<(), Refusal> {
        within("price_fen", price_fen, 1..=MAX_PRICE_FEN)?;
        within("minutes", more_minutes, 0..=Extra::MAX_MINUTES)?;
        self.state.require(&[JobState::Serving])?;
        let now = context.now();
        if self.open_extra(now).is_some_and(|open| {
            (&open.name, open.price_fen, open.minutes) == (&name, price_fen, more_minutes)
        }) {
            return Ok(());
        }
        if self.extras.len() >= Extra::MAX_PER_JOB {
            return Err(Refusal::limit(Extra::MAX_PER_JOB, phrase!("extras on a job", "每单的增项")));
        }
        self.order.require_room_for_payment()?;
        if price_fen > self.extras_left_fen() {
            let left = yuan(self.extras_left_fen());
            return Err(Reason::TooMuch.saying(phrase!(
                "Further extras on this job can cost at most {left}. More work needs a new order.",
                "本单还可增项 {left}，超出部分请顾客另行下单。"
            )));
        }
        let has_time = |(taken, calendar): (&Assignment, &Calendar)| {
            calendar.is_free(Interval::lasting(taken.busy.end, minutes(more_minutes)), Some(self.id()), now)
        };
        require(
            self.assignment.as_ref().zip(self.workers_calendar(context)).is_some_and(has_time),
            Reason::WorkerBusy,
        )?;
        self.drop_extra(context);
        self.order.notify(
            Notice::ExtraProposed { name: name.to_string(), amount_fen: price_fen },
            &mut context.outbox,
        );
        let until = now + seconds(self.rules.hold_seconds);
        self.extras.push(Extra {
            name,
            price_fen,
            minutes: more_minutes,
            state: ExtraState::Proposed,
            until,
        });
        Ok(())
    }

    pub fn open_extra(&self, now: Timestamp) -> Option<&Extra> {
        self.extras.last().filter(|extra| extra.state == ExtraState::Proposed && now < extra.until)
    }

    pub fn decline_extra(&mut self, context: &mut JobContext) {
        if let Some((extra, worker_id)) = self.open_extra(context.now()).zip(self.worker_id()) {
            self.tell_worker(worker_id, Notice::ExtraDeclined { name: extra.name.to_string() }, context);
        }
        self.drop_extra(context);
    }

    pub(super) fn drop_extra(&mut self, context: &mut JobContext) {
        if let Some(extra) = self.extras.last_mut().filter(|extra| extra.state == ExtraState::Proposed) {
            extra.state = if context.now() < extra.until { ExtraState::Dropped } else { ExtraState::Expired };
            self.order.close_payments(&mut context.outbox, |_| true);
        }
    }

    pub(super) fn pay_extra(&mut self, number: u32, context: &mut JobContext) -> Result<(), Refusal> {
        self.state.require(&[JobState::Serving])?;
        let extra = self.extras.get_mut(number as usize).filter(|extra| extra.state == ExtraState::Proposed);
        let extra = extra.ok_or(Reason::NothingDue)?;
        extra.state = ExtraState::Paid;
        self.minutes += extra.minutes;
        self.assignment.iter_mut().for_each(|taken| taken.busy.end += minutes(extra.minutes));
        let notice = Notice::ExtraPaid { name: extra.name.to_string(), amount_fen: extra.price_fen };
        self.worker_id().inspect(|worker_id| self.tell_worker(worker_id, notice, context));
        Ok(())
    }
}
