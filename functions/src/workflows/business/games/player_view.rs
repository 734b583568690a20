use std::collections::BTreeMap;

use nightdesk_domain::games::{Friendship, Gender, Relation, Style, UserContent, Words};

use super::players;
use crate::prelude::*;

/// All that one player sees of another. The text is what staff have approved, so it can be null.
#[derive(Clone, Serialize, JsonSchema)]
#[schemars(rename = "Player")]
pub struct PlayerView {
    pub player_id: Id,
    pub nickname: Option<Text<20>>,
    pub city: Option<Text<20>>,
    pub bio: Option<Text<140, true>>,
    pub level: Option<u32>,
    pub style: Option<Style>,
    pub gender: Option<Gender>,
    pub is_verified: bool,
    pub friendship: Option<Friendship>,
    /// Whether suspension hides their words from this viewer.
    #[serde(skip)]
    pub is_silenced: bool,
}

impl PlayerView {
    /// Ignores blocks. A suspended player is shown without text, and a deleted one is `None`.
    pub async fn of(tx: &Tx, viewer_id: &Id, player_id: &Id) -> Result<Option<Self>> {
        Self::prefetch(tx, viewer_id, player_id);
        let Some(player) = tx.peek(items::player(player_id)).await? else { return Ok(None) };
        let content = tx.peek(items::content(player_id, &UserContent::profile_id())).await?;
        let is_silenced = player.is_suspended && viewer_id != player_id;
        let card = match content.as_ref().and_then(|content| content.seen_by(viewer_id)) {
            Some(Words::Profile { card }) if !is_silenced => Some(card),
            _ => None,
        };
        let relation = tx.peek(items::relation(viewer_id, player_id)).await?;
        Ok(Some(Self {
            nickname: card.map(|card| card.nickname.clone()),
            city: card.and_then(|card| card.city.clone()),
            bio: card.and_then(|card| card.bio.clone()),
            level: player.level,
            style: player.style,
            gender: player.gender,
            is_verified: players::is_verified(tx, player_id).await?,
            friendship: relation.and_then(|relation| relation.friendship),
            player_id: player.user_id,
            is_silenced,
        }))
    }

    pub fn prefetch(tx: &Tx, viewer_id: &Id, player_id: &Id) {
        tx.prefetch(items::player(player_id));
        tx.prefetch(items::content(player_id, &UserContent::profile_id()));
        tx.prefetch(items::real_name(player_id));
        tx.prefetch(items::relation(viewer_id, player_id));
    }

    /// Without those whom a block hides.
    pub async fn visible(tx: &Tx, viewer_id: &Id, player_ids: Vec<&Id>) -> Result<BTreeMap<Id, Self>> {
        player_ids.iter().for_each(|player_id| Self::prefetch(tx, viewer_id, player_id));
        let hidden = players::hidden(tx, viewer_id, player_ids.clone()).await?;
        let mut views = BTreeMap::new();
        for player_id in player_ids {
            if !hidden.contains(player_id) {
                views.extend(Self::of(tx, viewer_id, player_id).await?.map(|view| (player_id.clone(), view)));
            }
        }
        Ok(views)
    }

    /// A page of the caller's relations. It is filtered after it is read, so it can be short and still have a `next`.
    pub async fn related(
        tx: &Tx,
        call: &Call,
        input: PageInput,
        keep: fn(&Relation) -> bool,
    ) -> Result<Paged<Self>> {
        let viewer_id = call.user_id()?;
        let span = page_span(input.cursor, input.limit)?;
        let mut page = call.app.store.page(&items::relations(viewer_id), &span).await?;
        page.items.retain(keep);
        page.items.iter().for_each(|relation| Self::prefetch(tx, viewer_id, &relation.other_id));
        let mut items = Vec::new();
        for relation in page.items {
            items.extend(Self::of(tx, viewer_id, &relation.other_id).await?);
        }
        Ok(Paged { items, next: page.next })
    }
}

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct FriendshipView {
    pub friendship: Option<Friendship>,
}
