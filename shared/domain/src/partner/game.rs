//! A group game, from its first applicant to the shares of its table's fee.

use std::collections::BTreeMap;

use chrono::TimeDelta;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Fixture, GameNews};
use crate::lifecycle::{Lifecycle, Machine};
use crate::notice::Notice;
use crate::order::allocate;
use crate::outbox::Outbox;
use crate::refusal::{require, within};
use crate::sale::Listing;
use crate::text::Name;
use crate::time::{Zone, minutes};
use crate::venue::Venue;
use crate::visit::{Arrival, Visit, VisitState};
use crate::{Fen, Id, Instant, Interval, Reason, Refusal, phrase};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum TableType {
    ChineseEight,
    NineBall,
    Snooker,
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum GameState {
    /// It has free places.
    Open,
    Formed,
    /// Its table is paid for.
    Playing,
    Played,
    Cancelled,
    /// Its time passed with no table.
    Expired,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameMove {
    Fill,
    Vacate,
    PayTable,
    LoseTable,
    Settle,
    Cancel,
    Expire,
}

impl Lifecycle for GameState {
    type Move = GameMove;

    const INITIAL: Self = Self::Open;
    const TABLE: &'static [(Self, GameMove, Self)] = {
        use GameMove::*;
        use GameState::*;
        &[
            (Open, Fill, Formed),
            (Formed, Vacate, Open),
            (Open, PayTable, Playing),
            (Formed, PayTable, Playing),
            (Playing, LoseTable, Open),
            (Playing, Settle, Played),
            (Open, Cancel, Cancelled),
            (Formed, Cancel, Cancelled),
            (Open, Expire, Expired),
            (Formed, Expire, Expired),
        ]
    };
}

/// What someone is to a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Standing {
    Host,
    Member,
    Applicant,
    Invited,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Share {
    pub amount_fen: Fen,
    /// The host's own is paid from the start.
    pub is_paid: bool,
    /// The latest order that was opened to pay it.
    pub order_id: Option<Id>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    pub user_id: Id,
    pub attends: bool,
    pub share: Option<Share>,
}

/// Places are counted in the game itself, which every acceptance has to write anyway.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Game {
    pub game_id: Id,
    state: Machine<GameState>,
    pub host_id: Id,
    pub venue_id: Id,
    pub venue_name: Name,
    pub time_zone: Zone,
    pub resource_id: Option<Id>,
    pub table_type: TableType,
    pub time: Interval,
    /// With the host.
    pub headcount: u32,
    /// One that grew from a request to join a running table is in no list.
    pub is_listed: bool,
    /// Whether matching players are still to be told.
    pub awaits_announcement: bool,
    /// The host's is the first.
    pub places: Vec<Place>,
    pub applicants: Vec<Id>,
    pub invited: Vec<Id>,
    /// They cannot ask again.
    pub declined: Vec<Id>,
    /// The host's latest visit for it.
    pub order_id: Option<Id>,
    pub scores: BTreeMap<Id, u32>,
    pub scored_by: Option<Id>,
}

impl Game {
    pub const MAX_HEADCOUNT: u32 = 12;
    const NEAR: TimeDelta = TimeDelta::minutes(30);
    const MAX_WAITING: usize = 30;
    const MAX_DECLINED: usize = 100;

    pub fn new(
        game_id: Id,
        host_id: &Id,
        venue: &Venue,
        time: Interval,
        headcount: u32,
    ) -> Result<Self, Refusal> {
        within("headcount", headcount, 2..=Self::MAX_HEADCOUNT)?;
        Ok(Self {
            game_id,
            state: Machine::default(),
            host_id: host_id.clone(),
            venue_id: venue.venue_id.clone(),
            venue_name: venue.name.clone(),
            time_zone: venue.time_zone,
            resource_id: None,
            table_type: TableType::Other,
            time,
            headcount,
            is_listed: false,
            awaits_announcement: false,
            places: vec![Place { user_id: host_id.clone(), attends: true, share: None }],
            applicants: Vec::new(),
            invited: Vec::new(),
            declined: Vec::new(),
            order_id: None,
            scores: BTreeMap::new(),
            scored_by: None,
        })
    }

    /// A game can be called for a time that has just begun.
    pub fn check_time(time: Interval, venue: &Venue, now: Instant) -> Result<(), Refusal> {
        require(now - TimeDelta::minutes(5) <= time.start && now < time.end, Reason::StartPassed)?;
        require(
            time.start <= now + TimeDelta::days(venue.own_policy().days_ahead.into()),
            Reason::TooFarAhead,
        )?;
        require(venue.hours.closures(venue.time_zone, time).allow(time), Reason::VenueClosed)
    }

    /// How its table is bought: at once if the game is near, or else for the grid's times that cover it.
    pub fn stay_at(&self, listing: &Listing<'_>, now: Instant) -> (Arrival, Interval) {
        let (policy, length) = (&listing.policy, self.time.length());
        if policy.walk_ins && self.time.start - now <= Self::NEAR {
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

    pub fn state(&self) -> GameState {
        self.state.get()
    }

    pub fn is_over(&self) -> bool {
        matches!(self.state(), GameState::Played | GameState::Cancelled | GameState::Expired)
    }

    /// A host is not bound by a game that only someone else has asked for.
    pub fn binds_its_members(&self) -> bool {
        !self.is_over() && (self.is_listed || self.places.len() > 1)
    }

    pub fn has_room(&self) -> bool {
        self.places.len() < self.headcount as usize
    }

    pub fn fixture(&self) -> Fixture {
        Fixture { game_id: self.game_id.clone(), time: self.time }
    }

    pub fn members(&self) -> impl Iterator<Item = &Id> {
        self.places.iter().map(|place| &place.user_id)
    }

    pub fn place_of(&self, user_id: &Id) -> Option<&Place> {
        self.places.iter().find(|place| place.user_id == *user_id)
    }

    pub fn share_mut(&mut self, user_id: &Id) -> Option<&mut Share> {
        self.places.iter_mut().find(|place| place.user_id == *user_id)?.share.as_mut()
    }

    pub fn standing_of(&self, user_id: &Id) -> Option<Standing> {
        let standings = [
            (self.host_id == *user_id, Standing::Host),
            (self.place_of(user_id).is_some(), Standing::Member),
            (self.applicants.contains(user_id), Standing::Applicant),
            (self.invited.contains(user_id), Standing::Invited),
        ];
        standings.into_iter().find(|(holds, _)| *holds).map(|(_, standing)| standing)
    }

    /// When it needs waking by the clock. A visit wakes it too.
    pub fn next_deadline(&self, now: Instant) -> Option<Instant> {
        let has_no_table = matches!(self.state(), GameState::Open | GameState::Formed);
        has_no_table.then_some(if self.awaits_announcement { now } else { self.time.end })
    }

    pub fn require_live(&self) -> Result<(), Refusal> {
        require(!self.is_over(), Reason::GameOver)
    }

    /// Someone who was invited gets their place at once.
    pub fn apply(&mut self, user_id: &Id, outbox: &mut Outbox) -> Result<(), Refusal> {
        match self.standing_of(user_id) {
            Some(Standing::Invited) => return self.seat(user_id, outbox),
            Some(_) => return Ok(()),
            None => self.require_room_to_wait()?,
        }
        if self.declined.contains(user_id) {
            return Err(Reason::WrongState.saying(phrase!("The host has said no.", "发起人已婉拒您的申请。")));
        }
        self.applicants.push(user_id.clone());
        self.tell(&self.host_id, GameNews::Applied, outbox);
        Ok(())
    }

    pub fn invite(&mut self, user_id: &Id, outbox: &mut Outbox) -> Result<(), Refusal> {
        match self.standing_of(user_id) {
            Some(Standing::Applicant) => return self.seat(user_id, outbox),
            Some(_) => return Ok(()),
            None => self.require_room_to_wait()?,
        }
        self.invited.push(user_id.clone());
        self.tell(user_id, GameNews::Invited, outbox);
        Ok(())
    }

    pub fn accept(&mut self, user_id: &Id, outbox: &mut Outbox) -> Result<(), Refusal> {
        match self.standing_of(user_id) {
            Some(Standing::Applicant) => self.seat(user_id, outbox),
            Some(Standing::Host | Standing::Member) => Ok(()),
            _ => Err(Refusal::not_found("application")),
        }
    }

    /// The host turns down an applicant, or takes back an invitation or a place.
    pub fn decline(&mut self, user_id: &Id, outbox: &mut Outbox) -> Result<(), Refusal> {
        if self.standing_of(user_id).is_none() {
            return if self.declined.contains(user_id) {
                Ok(())
            } else {
                Err(Refusal::not_found("application"))
            };
        }
        self.remove(user_id)?;
        self.declined.retain(|known| known != user_id);
        self.declined.insert(0, user_id.clone());
        self.declined.truncate(Self::MAX_DECLINED);
        self.tell(user_id, GameNews::Declined, outbox);
        Ok(())
    }

    pub fn leave(&mut self, user_id: &Id, outbox: &mut Outbox) -> Result<(), Refusal> {
        if self.standing_of(user_id) == Some(Standing::Member) {
            self.tell(&self.host_id, GameNews::Left, outbox);
        }
        self.remove(user_id)
    }

    pub fn cancel(&mut self, outbox: &mut Outbox) -> Result<(), Refusal> {
        match self.state() {
            GameState::Cancelled | GameState::Expired => return Ok(()),
            GameState::Playing => {
                return Err(Reason::WrongState
                    .saying(phrase!("Cancel or check out its table first.", "请先取消订单或结账。")));
            }
            _ => self.require_live()?,
        }
        self.state.apply(GameMove::Cancel)?;
        self.tell_guests(GameNews::Cancelled, outbox);
        Ok(())
    }

    /// Whoever confirms agrees to a share of the fee. Says whether it is news.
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

    pub fn record(&mut self, by: &Id, scores: BTreeMap<Id, u32>) -> Result<(), Refusal> {
        let attends = |user_id| self.place_of(user_id).is_some_and(|place| place.attends);
        if !matches!(self.state(), GameState::Playing | GameState::Played) || !attends(by) {
            return Err(Reason::WrongState
                .saying(phrase!("Results are recorded by those who played.", "到场的球友才能记录比分。")));
        }
        within("number of scores", scores.len(), 1..=Self::MAX_HEADCOUNT as usize)?;
        for (user_id, score) in &scores {
            within("score", *score, 0..=10_000)?;
            if !attends(user_id) {
                return Err(Refusal::not_found("player"));
            }
        }
        self.scores.extend(scores);
        self.scored_by = Some(by.clone());
        Ok(())
    }

    /// Takes in the time, and what has become of the host's visit.
    pub fn catch_up(&mut self, visit: Option<&Visit>, outbox: &mut Outbox) -> Result<(), Refusal> {
        if self.is_over() {
            return Ok(());
        }
        let void = [VisitState::Unpaid, VisitState::Cancelled, VisitState::Expired];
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

    pub fn tell(&self, user_id: &Id, news: GameNews, outbox: &mut Outbox) {
        let (game_id, place) = (self.game_id.clone(), self.venue_name.to_string());
        outbox.notify(user_id, None, news.notice(game_id, place, self.time_zone.display(self.time.start)));
    }

    fn tell_guests(&self, news: GameNews, outbox: &mut Outbox) {
        self.members().skip(1).for_each(|user_id| self.tell(user_id, news, outbox));
    }

    /// The odd fen fall to the host first.
    fn split(&mut self, visit: &Visit, outbox: &mut Outbox) {
        let players: Vec<_> = self.places.iter_mut().filter(|place| place.attends).collect();
        if !visit.policy.split_fee || players.len() < 2 {
            return;
        }
        let amounts = allocate(visit.order.fee_fen(0), &vec![1; players.len()]);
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

    fn require_room_to_wait(&self) -> Result<(), Refusal> {
        self.require_live()?;
        require(self.has_room(), Reason::GameFull)?;
        if self.applicants.len() + self.invited.len() >= Self::MAX_WAITING {
            return Err(Refusal::limit(
                Self::MAX_WAITING,
                phrase!("applications and invitations", "申请和邀请"),
            ));
        }
        Ok(())
    }

    fn seat(&mut self, user_id: &Id, outbox: &mut Outbox) -> Result<(), Refusal> {
        self.require_live()?;
        require(self.has_room(), Reason::GameFull)?;
        match self.standing_of(user_id) {
            Some(Standing::Invited) => self.tell(&self.host_id, GameNews::Joined, outbox),
            _ => self.tell(user_id, GameNews::Accepted, outbox),
        }
        self.remove(user_id)?;
        self.places.push(Place { user_id: user_id.clone(), attends: false, share: None });
        self.count_places()?;
        if self.state() == GameState::Formed {
            self.members().for_each(|member_id| self.tell(member_id, GameNews::Formed, outbox));
        }
        Ok(())
    }

    fn remove(&mut self, user_id: &Id) -> Result<(), Refusal> {
        if let Some(place) = self.place_of(user_id) {
            self.require_live()?;
            if place.attends {
                return Err(Reason::WrongState.saying(phrase!(
                    "The host stays in the game and, once it has started, so does whoever has confirmed.",
                    "发起人不能退出；开台后，已确认到场的球友也不能退出。"
                )));
            }
        }
        self.applicants.retain(|known| known != user_id);
        self.invited.retain(|known| known != user_id);
        self.places.retain(|place| place.user_id != *user_id);
        self.count_places()
    }

    fn count_places(&mut self) -> Result<(), Refusal> {
        let step = if self.has_room() { GameMove::Vacate } else { GameMove::Fill };
        if self.state.allows(step) { self.state.apply(step) } else { Ok(()) }
    }
}

/// Lists a game among a user's own.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Participation {
    pub user_id: Id,
    pub game_id: Id,
}
