//! What happens to a visit as time passes.

use super::{Scene, Visit, VisitMove, VisitState};
use crate::notice::Notice;
use crate::time::seconds;
use crate::{Instant, Refusal, phrase};

/// In the order in which steps at the same instant are taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Step {
    Expire,
    ClosePayments,
    Start,
    WarnOfEnd,
    WarnOfCheckout,
    End,
    Settle,
}

impl Visit {
    /// When the visit next needs waking.
    pub fn next_deadline(&self) -> Option<Instant> {
        self.next_step().map(|(at, _)| at)
    }

    /// Takes every step that is due, each as of its own instant, so that a late timer costs nobody anything.
    pub(super) fn catch_up(&mut self, scene: &mut Scene) -> Result<(), Refusal> {
        while let Some((at, step)) = self.next_step().filter(|(at, _)| *at <= scene.now()) {
            self.take(step, at, scene)?;
        }
        Ok(())
    }

    fn next_step(&self) -> Option<(Instant, Step)> {
        let policy = &self.policy;
        let mut steps = Vec::from_iter(self.order.next_payment_expiry().map(|at| (at, Step::ClosePayments)));
        match self.state() {
            VisitState::Unpaid => steps.push((self.hold_until, Step::Expire)),
            VisitState::Reserved => steps.push((self.stay.start, Step::Start)),
            VisitState::InUse => {
                let warn_at = self.stay.end - seconds(policy.end_warning_seconds);
                if !self.warned_of_end && self.stay.start < warn_at && warn_at < self.stay.end {
                    steps.push((warn_at, Step::WarnOfEnd));
                }
                let lead = policy.checkout_warning_seconds.min(policy.grace_seconds);
                if !self.warned_of_checkout && lead > 0 {
                    steps.push((self.grace_end() - seconds(lead), Step::WarnOfCheckout));
                }
                steps.push((self.power_until(), Step::End));
            }
            VisitState::Ended => steps.push((self.entry_period().end, Step::Settle)),
            VisitState::Settled | VisitState::Cancelled | VisitState::Expired => {}
        }
        steps.into_iter().min()
    }

    fn take(&mut self, step: Step, at: Instant, scene: &mut Scene) -> Result<(), Refusal> {
        let (now, place, ends) = (scene.now(), self.place_name(), self.time_zone.display(self.stay.end));
        match step {
            Step::Expire => {
                self.state.apply(VisitMove::Expire)?;
                self.close_books(0, scene);
            }
            Step::ClosePayments => {
                self.order.close_payments(&mut scene.outbox, |payment| payment.expires_at <= at)
            }
            Step::Start => {
                self.state.apply(VisitMove::Start)?;
                self.tell_before(self.stay.end, Notice::VisitStarted { place, ends }, scene);
            }
            Step::WarnOfEnd => {
                self.warned_of_end = true;
                if now < self.stay.end {
                    let left = ((self.stay.end - now).num_seconds() + 59) / 60;
                    scene.announcements.push(phrase!(
                        "{left} minutes are left. To stay longer, extend on your phone.",
                        "还有 {left} 分钟到时，如需继续请在手机上续时。"
                    ));
                }
                self.tell_before(self.stay.end, Notice::VisitEnding { place, ends }, scene);
            }
            Step::WarnOfCheckout => {
                self.warned_of_checkout = true;
                let checkout = self.time_zone.display(self.grace_end());
                self.tell_before(self.grace_end(), Notice::CheckoutComing { place, checkout }, scene);
            }
            Step::End => {
                self.state.apply(VisitMove::End)?;
                self.ended_at = Some(at);
            }
            Step::Settle => self.settle(VisitMove::Settle, at, scene)?,
        }
        Ok(())
    }

    /// News of something that is already over would only confuse.
    fn tell_before(&self, deadline: Instant, notice: Notice, scene: &mut Scene) {
        if scene.now() < deadline {
            self.order.notify(notice, &mut scene.outbox);
        }
    }
}
