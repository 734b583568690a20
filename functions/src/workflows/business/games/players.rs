//! Players, and their friendships and blocks.

use chrono::TimeDelta;
use nightdesk_domain::games::{Player, Relation};
use nightdesk_domain::refusal::require;

use crate::prelude::*;

/// Activity is recorded no finer than this, so that most actions do not write the player.
const ACTIVITY_STEP: TimeDelta = TimeDelta::minutes(10);

/// Loads the caller as a player, and creates the player on their first action.
pub async fn acting(tx: &Tx, user_id: &Id) -> Result<Player> {
    let mut player = tx.get(items::player(user_id)).await?.unwrap_or_else(|| Player::new(user_id, tx.now()));
    require(!player.is_suspended, Reason::Suspended)?;
    if tx.now() - player.active_at >= ACTIVITY_STEP {
        player.active_at = tx.now();
    }
    tx.put(&player)?;
    Ok(player)
}

/// As [`acting`], for what needs a real name.
pub async fn verified(tx: &Tx, user_id: &Id) -> Result<Player> {
    tx.prefetch(items::player(user_id));
    require(is_verified(tx, user_id).await?, Reason::NotVerified)?;
    acting(tx, user_id).await
}

pub async fn is_verified(tx: &Tx, user_id: &Id) -> Result<bool> {
    Ok(tx.peek(items::real_name(user_id)).await?.is_some_and(|name| name.review.is_approved()))
}

/// Refuses someone else who could not join a game themselves. It does not say why.
pub async fn require_available(tx: &Tx, user_id: &Id) -> Result<()> {
    tx.prefetch(items::real_name(user_id));
    let is_playing = tx.get(items::player(user_id)).await?.is_some_and(|player| !player.is_suspended);
    Ok(require(is_playing && is_verified(tx, user_id).await?, Reason::PlayerUnavailable)?)
}

/// What a user is to another player, blocked or not.
pub async fn relation(tx: &Tx, user_id: &Id, other_id: &Id) -> Result<Relation> {
    if user_id == other_id {
        return Err(Refusal::invalid("player_id", phrase!("that is you", "不能是您自己")).into());
    }
    tx.prefetch(items::player(other_id));
    let relation = tx.get(items::relation(user_id, other_id)).await?;
    tx.peek_required(items::player(other_id)).await?;
    Ok(relation.unwrap_or_else(|| Relation::none(user_id, other_id)))
}

/// As [`relation`], but refuses as not found if either has blocked the other.
pub async fn open_relation(tx: &Tx, user_id: &Id, other_id: &Id) -> Result<Relation> {
    let relation = relation(tx, user_id, other_id).await?;
    if relation.hides() { Err(Refusal::not_found("player").into()) } else { Ok(relation) }
}

/// The version of the side that was read guards both sides. If two players ask each other at once, one commit
/// conflicts and is retried.
pub fn save_relation(tx: &Tx, relation: &Relation) -> Result<()> {
    let mirror = relation.mirror();
    if relation.is_empty() {
        tx.delete(items::relation(&relation.user_id, &relation.other_id));
        tx.delete(items::relation(&mirror.user_id, &mirror.other_id));
        return Ok(());
    }
    tx.put(relation)?;
    tx.overwrite(&mirror)
}

/// Those of `others` whom a block hides from this user.
pub async fn hidden(tx: &Tx, user_id: &Id, others: Vec<&Id>) -> Result<Vec<Id>> {
    let keys = others.into_iter().map(|other_id| items::relation(user_id, other_id)).collect();
    let relations = tx.peek_all(keys).await?;
    Ok(relations.into_iter().filter(Relation::hides).map(|relation| relation.other_id).collect())
}
