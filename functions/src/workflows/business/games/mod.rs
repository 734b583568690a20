//! Loading and changing a game, and keeping its players' own items in step with it.

pub mod game_view;
pub mod matches;
pub mod moderation;
pub mod player_view;
pub mod players;
pub mod real_names;
pub mod shares;

use nightdesk_domain::effects::Action;
use nightdesk_domain::effects::outbox::Outbox;
use nightdesk_domain::games::{Game, GameState, Participation, Player, Standing};
use nightdesk_domain::messaging::notice::GameNews;
use nightdesk_domain::refusal::require;
use nightdesk_domain::visits::{Visit, VisitState};

use crate::prelude::*;
use crate::workflows::{outbox, visits};

/// A game that the caller is in, or one that is listed and has nobody in it whom a block hides.
pub async fn visible(tx: &Tx, call: &Call, game_id: &Id) -> Result<Game> {
    let user_id = call.user_id()?;
    let game = tx.require(items::game(game_id)).await?;
    let is_visible = match game.standing_of(user_id) {
        Some(Standing::Host | Standing::Member) => true,
        standing => (game.is_listed || standing.is_some()) && !meets_a_block(tx, &game, user_id).await?,
    };
    if is_visible { Ok(game) } else { Err(Refusal::not_found("game").into()) }
}

pub async fn meets_a_block(tx: &Tx, game: &Game, user_id: &Id) -> Result<bool> {
    Ok(!players::hidden(tx, user_id, game.members().collect()).await?.is_empty())
}

/// A game in which the caller has a place.
pub async fn joined(tx: &Tx, call: &Call, game_id: &Id) -> Result<Game> {
    let game = tx.require(items::game(game_id)).await?;
    if game.place_of(call.user_id()?).is_some() { Ok(game) } else { Err(Refusal::not_found("game").into()) }
}

pub async fn hosted(tx: &Tx, call: &Call, game_id: &Id) -> Result<Game> {
    let game = joined(tx, call, game_id).await?;
    require(game.host_id == *call.user_id()?, Reason::NotAllowed)?;
    Ok(game)
}

/// Refuses a player who may not play, or who has blocked or been blocked by a member.
pub async fn require_welcome(tx: &Tx, game: &Game, user_id: &Id) -> Result<()> {
    players::require_available(tx, user_id).await?;
    Ok(require(!meets_a_block(tx, game, user_id).await?, Reason::PlayerUnavailable)?)
}

pub async fn apply(tx: &Tx, game: &mut Game, player: &Player) -> Result<()> {
    players::require_available(tx, &game.host_id).await?;
    require(game.place_of(&player.user_id).is_some() || player.is_free(game.time), Reason::GameClash)?;
    change(tx, game, |game, outbox| game.apply(&player.user_id, outbox)).await
}

/// A confirmation can be taken back until the visit starts.
pub async fn unconfirm(tx: &Tx, game: &Game, user_id: &Id) -> Result<()> {
    let Some(mut visit) = table(tx, game).await?.filter(|visit| visit.state() == VisitState::Reserved) else {
        return Ok(());
    };
    visits::change(tx, &mut visit, |visit, _| {
        visit.guests.retain(|guest_id| guest_id != user_id);
        Ok(())
    })
    .await
}

/// The host's visit, brought up to now.
pub async fn table(tx: &Tx, game: &Game) -> Result<Option<Visit>> {
    let Some(order_id) = game.order_id.as_ref() else { return Ok(None) };
    let mut visit = visits::any(tx, order_id).await?;
    visits::catch_up(tx, &mut visit).await?;
    Ok(Some(visit))
}

/// The same, unless it was cancelled or has expired.
pub async fn held_table(tx: &Tx, game: &Game) -> Result<Option<Visit>> {
    let visit = table(tx, game).await?;
    Ok(visit.filter(|visit| !matches!(visit.state(), VisitState::Cancelled | VisitState::Expired)))
}

/// Takes the game's steps that are due, applies `act`, and writes the result with its effects.
pub async fn change<T>(
    tx: &Tx,
    game: &mut Game,
    act: impl FnOnce(&mut Game, &mut Outbox) -> Result<T, Refusal>,
) -> Result<T> {
    let stored = tx.peek(items::game(&game.game_id)).await?;
    let visit = if game.is_over() { None } else { table(tx, game).await? };
    let mut outbox = Outbox::new(tx.now());
    game.catch_up(visit.as_ref(), &mut outbox)?;
    let outcome = act(game, &mut outbox)?;
    follow_players(tx, stored.as_ref(), game).await?;
    if stored.is_none() {
        outbox.run_now(Action::WakeGame { game_id: game.game_id.clone() });
    }
    tx.put(game)?;
    outbox::save(tx, outbox).await?;
    Ok(outcome)
}

/// Each player's item lists their coming games, which stops them from joining two at the same time.
async fn follow_players(tx: &Tx, before: Option<&Game>, after: &Game) -> Result<()> {
    let game_id = &after.game_id;
    let involved =
        |game: &Game| Vec::from_iter(game.members().chain(&game.applicants).chain(&game.invited).cloned());
    let were = before.map(involved).unwrap_or_default();
    let are = involved(after);
    for user_id in only_in(&are, &were) {
        tx.overwrite(&Participation { user_id, game_id: game_id.clone() })?;
    }
    for user_id in only_in(&were, &are) {
        tx.delete(items::participation(&user_id, game_id));
    }

    let bound = |game: &Game| Vec::from_iter(game.members().filter(|_| game.binds_its_members()).cloned());
    let were = before.map(bound).unwrap_or_default();
    let are = bound(after);
    for mut player in tx.peek_all(only_in(&were, &are).iter().map(items::player).collect()).await? {
        player.leave(game_id);
        tx.put(&player)?;
    }
    for user_id in only_in(&are, &were) {
        let mut player = tx.get(items::player(&user_id)).await?.ok_or(Reason::PlayerUnavailable)?;
        player.join(after.scheduled(), tx.now())?;
        tx.put(&player)?;
    }
    Ok(())
}

fn only_in(these: &[Id], those: &[Id]) -> Vec<Id> {
    these.iter().filter(|id| !those.contains(id)).cloned().collect()
}

/// Returns the time to wake it again.
pub async fn wake(app: &App, tx: Tx, game_id: &Id) -> Result<Option<Timestamp>> {
    let mut game = tx.require(items::game(game_id)).await?;
    let has_changed = std::mem::take(&mut game.awaits_announcement) && game.state() == GameState::Open;
    let audience = if has_changed { audience(app, &tx, &game).await? } else { Vec::new() };
    change(&tx, &mut game, |game, outbox| {
        audience.iter().for_each(|user_id| game.tell(user_id, GameNews::Suggested, outbox));
        Ok(())
    })
    .await?;
    Ok(game.next_deadline(tx.now()))
}

async fn audience(app: &App, tx: &Tx, game: &Game) -> Result<Vec<Id>> {
    let Some(host) = tx.peek(items::player(&game.host_id)).await? else { return Ok(Vec::new()) };
    let matches = matches::ranked(app, tx, &host, Some(&game.venue_id), game.time).await?;
    let strangers =
        matches.iter().map(|found| &found.player.user_id).filter(|id| game.standing_of(id).is_none());
    let names = tx.peek_all(strangers.map(items::real_name).collect()).await?;
    let verified = names.into_iter().filter(|name| name.review.is_approved());
    Ok(verified.map(|name| name.user_id).take(matches::SUGGESTED).collect())
}
