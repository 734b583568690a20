//! A game's table: buying it, following its visit, and splitting its fee.

use chrono::TimeDelta;

use super::{Game, GameMove, GameState, Share};
use crate::effects::outbox::Outbox;
use crate::messaging::notice::{GameNews, Notice};
use crate::orders::allocate;
use crate::time::minutes;
use crate::venues::policy::Arrival;
use crate::venues::sale::Listing;
use crate::visits::{Visit, VisitState};
use crate::{Id, Interval, Reason, Refusal, Timestamp, phrase};

const NEAR: TimeDelta = TimeDelta::minutes(30);

impl Game {
    /// How its table is bought: at once if the game is near, or else for the grid's times that cover it.
    pub fn stay_at(&self, listing: &Listing<'_>, now: Timestamp) -> (Arrival, Interval) {
        let policy = &listing.policy;
        let length = self.time.length();
        if policy.walk_ins && self.time.start - now <= NEAR {
            let wait_minutes = ((self.time.start - now).num_seconds().max(0) as u32).div_ceil(60);
            return (Arrival::WalkIn, Interval::lasting(now, minutes(wait_minutes) + length));
        }
        let step = minutes(policy.grid_minutes);
        let earliest = now.max(self.time.start - step + TimeDelta::seconds(1));
        let start =
            listing.grid(Interval::lasting(earliest, step)).first().copied().unwrap_or(self.time.start);
        let needed = (self.time.end - start).num_minutes().max(policy.min_minutes.into()) as u32;
        (Arrival::Reserved, Interval::lasting(start, minutes(needed.next_multiple_of(policy.grid_minutes))))
    }

    /// `table` is the host's visit, unless that was cancelled or has expired.
    pub fn can_open_table(&self, user_id: &Id, table: Option<&Visit>) -> bool {
        self.host_id == *user_id && !self.is_over() && table.is_none()
    }

    /// Whoever confirms agrees to pay a share of the fee. Returns whether anything changed.
    pub fn confirm(&mut self, user_id: &Id) -> Result<bool, Refusal> {
        if self.place_of(user_id).is_some_and(|place| place.attends) {
            return Ok(false);
        }
        self.require_live()?;
        if self.state() != GameState::Playing {
            return Err(Reason::WrongState
                .saying(phrase!("The host has not paid for a table yet.", "发起人尚未开台付款。")));
        }
        self.places
            .iter_mut()
            .filter(|place| place.user_id == *user_id)
            .for_each(|place| place.attends = true);
        Ok(true)
    }

    /// Updates the game from the clock and from the host's visit.
    pub fn catch_up(&mut self, visit: Option<&Visit>, outbox: &mut Outbox) -> Result<(), Refusal> {
        if self.is_over() {
            return Ok(());
        }
        let void = [VisitState::Unpaid, VisitState::Redeeming, VisitState::Cancelled, VisitState::Expired];
        match visit.filter(|visit| !void.contains(&visit.state())) {
            Some(visit) => {
                self.resource_id = Some(visit.resource_id.clone());
                // Whoever is no longer let in owes no share.
                self.places.iter_mut().for_each(|place| place.attends &= visit.admits(&place.user_id));
                if self.state() != GameState::Playing {
                    self.state.apply(GameMove::PayTable)?;
                    self.tell_guests(GameNews::TableOpened, outbox);
                }
                if visit.state() == VisitState::Settled {
                    self.state.apply(GameMove::Settle)?;
                    self.split(visit, outbox);
                }
            }
            None => {
                if self.state() == GameState::Playing {
                    self.state.apply(GameMove::LoseTable)?;
                    self.places.iter_mut().skip(1).for_each(|place| place.attends = false);
                    self.count_places()?;
                }
                if self.time.end <= outbox.now {
                    self.state.apply(GameMove::Expire)?;
                }
            }
        }
        Ok(())
    }

    /// The odd fen fall to the host first.
    fn split(&mut self, visit: &Visit, outbox: &mut Outbox) {
        let players: Vec<_> = self.places.iter_mut().filter(|place| place.attends).collect();
        if !visit.policy.split_fee || players.len() < 2 {
            return;
        }
        let amounts =
            allocate((visit.order.fee_fen(0) - visit.order.damage_fen()).max(0), &vec![1; players.len()]);
        for (place, amount_fen) in players.into_iter().zip(amounts) {
            let is_paid = place.user_id == self.host_id || amount_fen == 0;
            place.share = Some(Share { amount_fen, is_paid, order_id: None });
            if !is_paid {
                let notice =
                    Notice::ShareDue { game_id: self.game_id.clone(), place: visit.place_name(), amount_fen };
                outbox.notify(&place.user_id, None, notice);
            }
        }
    }
}
