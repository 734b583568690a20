//! Getting a place in a game, and giving it up.

use super::{Game, GameMove, GameState, Place, Standing};
use crate::effects::outbox::Outbox;
use crate::messaging::notice::GameNews;
use crate::refusal::require;
use crate::visits::{Visit, VisitState};
use crate::{Id, Reason, Refusal, phrase};

const MAX_WAITING: usize = 30;
const MAX_DECLINED: usize = 100;

impl Game {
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
        self.declined.truncate(MAX_DECLINED);
        self.tell(user_id, GameNews::Declined, outbox);
        Ok(())
    }

    /// Whoever has confirmed can leave until the host's visit starts.
    pub fn can_leave(&self, user_id: &Id, table: Option<&Visit>) -> bool {
        let is_bound = self.place_of(user_id).is_some_and(|place| place.attends)
            && table.is_some_and(|visit| visit.state() != VisitState::Reserved);
        let is_guest = self.standing_of(user_id).is_some_and(|standing| standing != Standing::Host);
        is_guest && !is_bound && !self.is_over()
    }

    pub fn leave(&mut self, user_id: &Id, outbox: &mut Outbox) -> Result<(), Refusal> {
        if self.standing_of(user_id) == Some(Standing::Member) {
            self.tell(&self.host_id, GameNews::Left, outbox);
        }
        self.remove(user_id)
    }

    fn require_room_to_wait(&self) -> Result<(), Refusal> {
        self.require_live()?;
        require(self.has_room(), Reason::GameFull)?;
        if self.applicants.len() + self.invited.len() >= MAX_WAITING {
            return Err(Refusal::limit(MAX_WAITING, phrase!("applications and invitations", "申请和邀请")));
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

    pub(super) fn count_places(&mut self) -> Result<(), Refusal> {
        let step = if self.has_room() { GameMove::Vacate } else { GameMove::Fill };
        if self.state.allows(step) { self.state.apply(step) } else { Ok(()) }
    }
}
