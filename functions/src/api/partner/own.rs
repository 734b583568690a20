//! What a player edits of their own profile. It is stored in two items, since only its text is reviewed.

use nightdesk_domain::games::{Card, Player, UserContent, Words};
use serde_json::{Value, json};

use crate::prelude::*;

pub struct OwnProfile {
    pub player: Player,
    /// Their latest text, approved or not.
    pub card: Option<Card>,
}

impl OwnProfile {
    pub async fn read(tx: &Tx, user_id: &Id) -> Result<Option<Self>> {
        tx.prefetch(items::player(user_id));
        let content = tx.get(items::content(user_id, &UserContent::profile_id())).await?;
        let card = match content.map(|content| content.words) {
            Some(Words::Profile { card }) => Some(card),
            _ => None,
        };
        Ok(tx.get(items::player(user_id)).await?.map(|player| Self { player, card }))
    }
}

impl Editable for OwnProfile {
    fn fields(&self) -> Value {
        let player = &self.player;
        let card = self.card.as_ref();
        json!({
            "user_id": player.user_id,
            "nickname": card.map(|card| &card.nickname),
            "city": card.map(|card| &card.city),
            "bio": card.map(|card| &card.bio),
            "level": player.level,
            "style": player.style,
            "gender": player.gender,
            "venue_id": player.venue_id,
            "is_findable": player.is_findable,
        })
    }
}
