use chrono::TimeDelta;
use nightdesk_domain::accounts::review::Verdict;
use nightdesk_domain::games::{
    Game, Keywords, Participation, Player, RealName, Relation, UserContent, Verifier, Words,
};
use nightdesk_domain::{Id, Timestamp};

use super::{FOR_GOOD, position};
use crate::{Index, Item, ItemKind, Key, List};

pub(super) const KINDS: &[ItemKind] = &[
    Player::KIND,
    RealName::KIND,
    Verifier::KIND,
    Relation::KIND,
    UserContent::KIND,
    Keywords::KIND,
    Game::KIND,
    Participation::KIND,
];

pub fn player(user_id: &Id) -> Key<Player> {
    Key::new(format!("USER#{user_id}"), "PLAYER")
}

/// Those who can be found, in order of their last activity.
pub fn players_in(city: &str) -> List<Player> {
    List::indexed(Index::List1, format!("PLAYERS#CITY#{city}"))
}

/// As [`players_in`].
pub fn players_at(venue_id: &Id) -> List<Player> {
    List::indexed(Index::List2, format!("PLAYERS#VENUE#{venue_id}"))
}

pub fn suspended_players() -> List<Player> {
    List::indexed(Index::List3, "PLAYERS#SUSPENDED")
}

impl Item for Player {
    const KIND: ItemKind = ItemKind::new(
        "player",
        "USER#id / PLAYER",
        "those who can be found, by city or venue and activity; those who are suspended",
        "as long as the user",
    );

    fn key(&self) -> Key<Self> {
        player(&self.user_id)
    }

    fn listed_in(&self) -> Vec<(List<Self>, String)> {
        let nearby =
            self.city.as_deref().map(players_in).into_iter().chain(self.venue_id.as_ref().map(players_at));
        let lists = nearby.filter(|_| self.can_be_found()).chain(self.is_suspended.then(suspended_players));
        lists.map(|list| list.at(position(self.active_at))).collect()
    }
}

pub fn real_name(user_id: &Id) -> Key<RealName> {
    Key::new(format!("USER#{user_id}"), "REAL_NAME")
}

/// In order of asking.
pub fn real_name_claims() -> List<RealName> {
    List::indexed(Index::List3, "REAL_NAMES")
}

impl Item for RealName {
    const KIND: ItemKind = ItemKind::new(
        "real_name",
        "USER#id / REAL_NAME",
        "those that wait for staff",
        "a verdict as long as the user; a claim until decided, or 30 days",
    );

    fn key(&self) -> Key<Self> {
        real_name(&self.user_id)
    }

    fn listed_in(&self) -> Vec<(List<Self>, String)> {
        Vec::from_iter(self.claim.as_ref().map(|_| real_name_claims().at(position(self.review.asked_at))))
    }

    fn keep_until(&self) -> Option<Timestamp> {
        self.claim.as_ref().map(|_| self.review.asked_at + Self::CLAIM_LIFE)
    }
}

pub fn verifier() -> Key<Verifier> {
    Key::new("PLATFORM", "VERIFIER")
}

impl Item for Verifier {
    const KIND: ItemKind = ItemKind::new("verifier", "PLATFORM / VERIFIER", "", "until removed");

    fn key(&self) -> Key<Self> {
        verifier()
    }
}

pub fn relations(user_id: &Id) -> List<Relation> {
    List::under(format!("USER#{user_id}"), "RELATION#")
}

pub fn relation(user_id: &Id, other_id: &Id) -> Key<Relation> {
    relations(user_id).key(other_id)
}

impl Item for Relation {
    const KIND: ItemKind = ItemKind::new(
        "relation",
        "USER#id / RELATION#other",
        "by user",
        "until ended, or as long as the user",
    );

    fn key(&self) -> Key<Self> {
        relation(&self.user_id, &self.other_id)
    }
}

pub fn content(user_id: &Id, writing_id: &Id) -> Key<UserContent> {
    Key::new(format!("USER#{user_id}"), format!("WRITING#{writing_id}"))
}

/// In order of writing. Messages that needed no reviewer are in none of these.
pub fn contents(verdict: Verdict) -> List<UserContent> {
    List::indexed(Index::List3, format!("WRITINGS#{verdict}"))
}

/// In order of writing.
pub fn game_messages(game_id: &Id) -> List<UserContent> {
    List::indexed(Index::List1, format!("MESSAGES#GAME#{game_id}"))
}

impl Item for UserContent {
    const KIND: ItemKind = ItemKind::new(
        "writing",
        "USER#id / WRITING#id",
        "by verdict; messages by game",
        "as long as the user; a message a year",
    );

    fn key(&self) -> Key<Self> {
        content(&self.user_id, &self.words.writing_id())
    }

    fn listed_in(&self) -> Vec<(List<Self>, String)> {
        let queue = contents(self.review.verdict).at(&self.revision);
        let Words::Message { game_id, message_id, .. } = &self.words else { return vec![queue] };
        let met_staff = !self.review.is_approved() || self.review.note.is_some();
        [game_messages(game_id).at(message_id)].into_iter().chain(met_staff.then_some(queue)).collect()
    }

    fn keep_until(&self) -> Option<Timestamp> {
        matches!(self.words, Words::Message { .. }).then(|| self.review.asked_at + TimeDelta::days(366))
    }
}

pub fn keywords() -> Key<Keywords> {
    Key::new("PLATFORM", "KEYWORDS")
}

impl Item for Keywords {
    const KIND: ItemKind = ItemKind::new("keywords", "PLATFORM / KEYWORDS", "", FOR_GOOD);

    fn key(&self) -> Key<Self> {
        keywords()
    }
}

pub fn game(game_id: &Id) -> Key<Game> {
    Key::new(format!("GAME#{game_id}"), "GAME")
}

/// Those that have room, in order of start.
pub fn games_at(venue_id: &Id) -> List<Game> {
    List::indexed(Index::List1, format!("GAMES#VENUE#{venue_id}"))
}

impl Item for Game {
    const KIND: ItemKind =
        ItemKind::new("game", "GAME#id / GAME", "those with room, by venue and time", FOR_GOOD);

    fn key(&self) -> Key<Self> {
        game(&self.game_id)
    }

    fn listed_in(&self) -> Vec<(List<Self>, String)> {
        let is_on_show = self.is_listed && self.has_room() && !self.is_over();
        Vec::from_iter(is_on_show.then(|| games_at(&self.venue_id).at(position(self.time.start))))
    }
}

/// In the order in which the games were made.
pub fn participations(user_id: &Id) -> List<Participation> {
    List::under(format!("USER#{user_id}"), "GAME#")
}

pub fn participation(user_id: &Id, game_id: &Id) -> Key<Participation> {
    participations(user_id).key(game_id)
}

impl Item for Participation {
    const KIND: ItemKind =
        ItemKind::new("participation", "USER#id / GAME#id", "by user", "as long as the user");

    fn key(&self) -> Key<Self> {
        participation(&self.user_id, &self.game_id)
    }
}
