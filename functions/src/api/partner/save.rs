use nightdesk_domain::games::{Card, Gender, Player, Style, Words};
use nightdesk_domain::refusal::{require, within};

use super::own::OwnProfile;
use crate::prelude::*;
use crate::workflows::games::{moderation, players};

pub fn endpoint() -> Function {
    let summary = "Change your profile as a player. Others see new text once staff have approved it";
    Endpoint::post("/api/partner/save", Access::User, summary)
        .in_business(Business::Partners)
        .with_capability(Capability::Messengers)
        .handler(handle)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Form {
    nickname: Text<20>,
    city: Option<Text<20>>,
    bio: Option<Text<140, true>>,
    /// From 1, a beginner, to 9.
    level: Option<u32>,
    style: Option<Style>,
    gender: Option<Gender>,
    /// Where you usually play. Nobody else is told.
    venue_id: Option<Id>,
    /// Whether you are suggested to others, and told of their games.
    #[serde(default)]
    is_findable: bool,
}

impl Form {
    fn card(&self) -> Card {
        Card { nickname: self.nickname.clone(), city: self.city.clone(), bio: self.bio.clone() }
    }
}

async fn handle(call: Call, save: Save<Empty, Form>) -> Result<Reply<Saved>> {
    let before = OwnProfile::read(&call.app.snapshot(), call.user_id()?).await?;
    let card = match save.apply(before.as_ref()) {
        Ok(form) => form.card(),
        // A repeat of a save that succeeded has a stale revision.
        Err(refusal) => return call.replay().await?.ok_or(refusal.into()),
    };
    let decide = |tx| decide(tx, &call, &save, &card);
    if before.is_some_and(|before| before.card.as_ref() == Some(&card)) {
        return call.reply(decide).await;
    }
    moderation::command(&call, &Words::Profile { card: card.clone() }, decide).await
}

async fn decide(tx: Tx, call: &Call, save: &Save<Empty, Form>, screened: &Card) -> Result<Saved> {
    let form = save.apply(OwnProfile::read(&tx, call.user_id()?).await?.as_ref())?;
    let card = form.card();
    // Another save has changed the text since it was merged and screened.
    require(card == *screened, Reason::StaleRevision)?;
    let Form { level, style, gender, is_findable, venue_id, .. } = form;
    within("level", level.unwrap_or(1), 1..=Player::MAX_LEVEL)?;
    if let Some(venue_id) = &venue_id {
        tx.peek_required(items::venue(venue_id)).await?;
    }
    let mut player = Player {
        level,
        style,
        gender,
        is_findable,
        venue_id,
        ..players::acting(&tx, call.user_id()?).await?
    };
    player.set_city(card.city.as_deref());
    tx.put(&player)?;
    Ok(Saved::of(&OwnProfile { player, card: Some(card) }))
}
