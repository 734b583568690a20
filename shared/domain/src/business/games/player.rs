//! A user as a player, and how well two of them match.

use chrono::TimeDelta;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::refusal::require;
use crate::{Id, Interval, Reason, Refusal, Timestamp, phrase};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Style {
    Casual,
    Practice,
    Competitive,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Gender {
    Female,
    Male,
}

/// A game in which a player has a place.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ScheduledGame {
    pub game_id: Id,
    pub time: Interval,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub user_id: Id,
    pub level: Option<u32>,
    pub style: Option<Style>,
    pub gender: Option<Gender>,
    /// Folded, so that spellings of one city match. It is shown to nobody.
    pub city: Option<String>,
    /// Where they usually play.
    pub venue_id: Option<Id>,
    pub is_findable: bool,
    pub is_suspended: bool,
    pub active_at: Timestamp,
    #[serde(rename = "fixtures")]
    pub games: Vec<ScheduledGame>,
}

impl Player {
    pub const MAX_LEVEL: u32 = 9;
    const MAX_GAMES: usize = 10;

    pub fn new(user_id: &Id, now: Timestamp) -> Self {
        Self {
            user_id: user_id.clone(),
            level: None,
            style: None,
            gender: None,
            city: None,
            venue_id: None,
            is_findable: false,
            is_suspended: false,
            active_at: now,
            games: Vec::new(),
        }
    }

    pub fn set_city(&mut self, city: Option<&str>) {
        let folded = city.map(|city| super::fold(city).trim_end_matches('市').to_owned());
        self.city = folded.filter(|city| !city.is_empty());
    }

    pub fn can_be_found(&self) -> bool {
        self.is_findable && !self.is_suspended
    }

    pub fn coming_games(&self, now: Timestamp) -> impl Iterator<Item = &ScheduledGame> {
        self.games.iter().filter(move |game| now < game.time.end)
    }

    pub fn is_free(&self, time: Interval) -> bool {
        !self.games.iter().any(|game| game.time.overlaps(time))
    }

    pub fn join(&mut self, game: ScheduledGame, now: Timestamp) -> Result<(), Refusal> {
        self.games.retain(|known| now < known.time.end && known.game_id != game.game_id);
        require(self.is_free(game.time), Reason::GameClash)?;
        if self.games.len() >= Self::MAX_GAMES {
            return Err(Refusal::limit(Self::MAX_GAMES, phrase!("coming games", "未结束的约球")));
        }
        self.games.push(game);
        Ok(())
    }

    pub fn leave(&mut self, game_id: &Id) {
        self.games.retain(|game| game.game_id != *game_id);
    }

    pub fn score(&self, other: &Self, other_has_a_table: bool, now: Timestamp) -> u32 {
        let is_close_in_level = self.level.zip(other.level).is_some_and(|(a, b)| a.abs_diff(b) <= 1);
        let merits = [
            (other_has_a_table, 50),
            (is_close_in_level, 30),
            (self.style.is_some() && self.style == other.style, 20),
            (self.city.is_some() && self.city == other.city, 15),
            (now - other.active_at <= TimeDelta::days(7), 10),
        ];
        merits.into_iter().filter(|(holds, _)| *holds).map(|(_, points)| points).sum()
    }
}
