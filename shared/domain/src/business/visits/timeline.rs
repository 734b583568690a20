//! What happens to a visit as time passes.

use super::billing::Charge;
use super::{Visit, VisitContext, VisitMove, VisitState};
use crate::effects::Action;
use crate::messaging::notice::Notice;
use crate::time::seconds;
use crate::venues::speech::Occasion;
use crate::{Refusal, Timestamp};

/// Overtime is fixed at least this long before the grace ends, so that the controller hears of it in time.
const OVERTIME_LEAD_SECONDS: u32 = 60;

/// In the order in which steps at the same instant are taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Step {
    Expire,
    GiveUpVoucher,
    ClosePayments,
    Watch,
    Start,
    FailToStart,
    WarnOfEnd,
    GrantOvertime,
    WarnOfCheckout,
    SettleInOutage,
    End,
    Settle,
}

impl VisitContext {
    /// A timer that is late says nothing, since the next party may be in the room by then.
    pub(super) fn announce(&mut self, occasion: Occasion, due_at: Timestamp) {
        if self.now() < due_at + seconds(60) {
            self.announcements.push(occasion);
        }
    }
}

impl Visit {
    /// When the visit next needs waking.
    pub fn next_deadline(&self) -> Option<Timestamp> {
        self.next_step().map(|(at, _)| at)
    }

    /// Takes every step that is due, each as of its own instant, so that a late timer costs nobody anything.
    pub(super) fn catch_up(&mut self, context: &mut VisitContext) -> Result<(), Refusal> {
        while let Some((at, step)) = self.next_step().filter(|(at, _)| *at <= context.now()) {
            self.take(step, at, context)?;
        }
        Ok(())
    }

    fn next_step(&self) -> Option<(Timestamp, Step)> {
        let mut steps = Vec::from_iter(self.order.next_payment_expiry().map(|at| (at, Step::ClosePayments)));
        match self.state() {
            VisitState::Unpaid => steps.push((self.hold_until, Step::Expire)),
            VisitState::Redeeming => steps.push((self.hold_until, Step::GiveUpVoucher)),
            VisitState::Reserved if self.is_watched => steps.push((self.stay.start, Step::Start)),
            VisitState::Reserved => {
                let lead = self.policy.heartbeat_lead_seconds.max(self.policy.air_conditioning_lead_seconds);
                steps.push((self.stay.start - seconds(lead), Step::Watch))
            }
            VisitState::Starting => steps.push((self.power_deadline(), Step::FailToStart)),
            VisitState::InUse => self.steps_in_use(&mut steps),
            VisitState::Ended => steps.push((self.entry_period().end, Step::Settle)),
            VisitState::Settled | VisitState::Cancelled | VisitState::Expired => {}
        }
        steps.into_iter().min()
    }

    fn steps_in_use(&self, steps: &mut Vec<(Timestamp, Step)>) {
        let policy = &self.policy;
        let warn_at = self.stay.end - seconds(policy.end_warning_seconds);
        if !self.warned_of_end && self.stay.start < warn_at && warn_at < self.stay.end {
            steps.push((warn_at, Step::WarnOfEnd));
        }
        let lead = policy.checkout_warning_seconds;
        if self.keeps_playing && self.overtime_until.is_none() {
            steps.push((self.grace_end() - seconds(lead.max(OVERTIME_LEAD_SECONDS)), Step::GrantOvertime));
        } else if !self.warned_of_checkout && lead > 0 && self.stay.end < self.power_until() {
            steps.push(((self.power_until() - seconds(lead)).max(self.stay.end), Step::WarnOfCheckout));
        }
        steps.extend(
            self.paused_since
                .map(|since| (since + seconds(policy.outage_settle_seconds), Step::SettleInOutage)),
        );
        steps.push((self.power_until(), Step::End));
    }

    fn take(&mut self, step: Step, at: Timestamp, context: &mut VisitContext) -> Result<(), Refusal> {
        match step {
            Step::Expire => {
                self.state.apply(VisitMove::Expire)?;
                self.close_books(Charge::default(), context)?;
            }
            Step::GiveUpVoucher => self.give_up_voucher(context)?,
            Step::ClosePayments => {
                self.order.close_payments(&mut context.outbox, |payment| payment.expires_at <= at)
            }
            Step::Watch => {
                self.is_watched = true;
                if context.place.state.has_fault() {
                    context.outbox.run_now(Action::RescueVisit { order_id: self.id().clone() });
                }
            }
            Step::Start => self.start(context)?,
            Step::FailToStart => self.fail_to_start(context)?,
            Step::WarnOfEnd => self.warn_of_end(context),
            Step::GrantOvertime => {
                self.grant_overtime(context);
                self.warned_of_checkout &= self.power_until() == self.grace_end();
            }
            Step::WarnOfCheckout => {
                self.warned_of_checkout = true;
                let checkout = self.time_zone.display(self.power_until());
                self.tell_before(
                    self.power_until(),
                    Notice::CheckoutComing { place: self.place_name(), checkout },
                    context,
                );
            }
            Step::SettleInOutage => self.settle(VisitMove::CheckOut, at, context)?,
            Step::End => {
                context.announce(Occasion::End, at);
                self.end(at, context)?
            }
            Step::Settle => self.settle(VisitMove::Settle, at, context)?,
        }
        Ok(())
    }

    fn warn_of_end(&mut self, context: &mut VisitContext) {
        self.warned_of_end = true;
        let left = ((self.stay.end - context.now()).num_seconds() + 59) / 60;
        if left > 0 {
            context.announcements.push(Occasion::Ending { minutes: left });
        }
        let notice =
            Notice::VisitEnding { place: self.place_name(), ends: self.time_zone.display(self.stay.end) };
        self.tell_before(self.stay.end, notice, context);
    }

    /// Skips a warning about something that is already over, which would only confuse.
    pub(super) fn tell_before(&self, deadline: Timestamp, notice: Notice, context: &mut VisitContext) {
        if context.now() < deadline {
            self.order.notify(notice, &mut context.outbox);
        }
    }
}
