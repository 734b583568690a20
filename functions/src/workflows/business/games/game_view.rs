use nightdesk_domain::games::{Game, GameState, Share, Standing, TableType, Words};
use nightdesk_domain::time::Zone;

use super::player_view::PlayerView;
use crate::prelude::*;
use crate::workflows::games;

/// The reply to an action on a game.
#[derive(Serialize, Deserialize, JsonSchema)]
pub struct GameStatus {
    pub game_id: Id,
    pub state: GameState,
    /// Your relation to the game.
    pub standing: Option<Standing>,
}

impl GameStatus {
    pub fn of(game: &Game, call: &Call) -> Result<Self> {
        Ok(Self {
            game_id: game.game_id.clone(),
            state: game.state(),
            standing: game.standing_of(call.user_id()?),
        })
    }
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Game")]
pub struct GameView {
    #[serde(flatten)]
    pub status: GameStatus,
    pub venue_id: Id,
    pub venue_name: Name,
    pub time_zone: Zone,
    pub resource_id: Option<Id>,
    pub table_type: TableType,
    pub time: Interval,
    pub headcount: u32,
    pub places_taken: usize,
    pub slogan: Option<Text<60>>,
    /// Without those whom a block hides, or who have deleted their account.
    pub players: Vec<GamePlace>,
    /// For the host.
    pub applicants: Vec<PlayerView>,
    /// For the host.
    pub invited: Vec<PlayerView>,
    /// The visit, for the host and those who have confirmed, unless it was cancelled or has expired. It opens the doors.
    pub order_id: Option<Id>,
    /// Whether you can open a table, or another in place of one that was cancelled or has expired.
    pub can_open_table: bool,
    /// Whether you can give up your place, application or invitation.
    pub can_leave: bool,
}

#[derive(Serialize, JsonSchema)]
pub struct GamePlace {
    pub player: PlayerView,
    pub is_host: bool,
    pub attends: bool,
    /// For members.
    pub score: Option<u32>,
    /// Your own or, for the host, everyone's.
    pub share: Option<Share>,
}

impl GameView {
    pub async fn all(tx: &Tx, call: &Call, games: &[Game]) -> Result<Vec<Self>> {
        let viewer_id = call.user_id()?;
        for game in games {
            tx.prefetch(items::content(&game.host_id, &game.game_id));
            if attends(game, viewer_id) {
                game.order_id.iter().for_each(|order_id| tx.prefetch(items::order(order_id)));
            }
            game.members().for_each(|player_id| PlayerView::prefetch(tx, viewer_id, player_id));
        }
        let mut views = Vec::new();
        for game in games {
            views.push(Self::of(tx, call, game).await?);
        }
        Ok(views)
    }

    pub async fn of(tx: &Tx, call: &Call, game: &Game) -> Result<Self> {
        let viewer_id = call.user_id()?;
        let is_host = game.host_id == *viewer_id;
        let own_place = game.place_of(viewer_id);
        let waiting = game.applicants.iter().chain(&game.invited).filter(|_| is_host);
        tx.prefetch(items::content(&game.host_id, &game.game_id));
        let seen = PlayerView::visible(tx, viewer_id, game.members().chain(waiting).collect()).await?;
        let table = if attends(game, viewer_id) { games::held_table(tx, game).await? } else { None };
        let content = tx.peek(items::content(&game.host_id, &game.game_id)).await?;
        let slogan = match content.as_ref().and_then(|content| content.seen_by(viewer_id)) {
            Some(Words::Slogan { text, .. })
                if seen.get(&game.host_id).is_some_and(|host| !host.is_silenced) =>
            {
                Some(text.clone())
            }
            _ => None,
        };
        // Asking to join a table must not tell a stranger who is there.
        let is_open_to_view = game.is_listed || own_place.is_some() || game.invited.contains(viewer_id);
        let players = game.places.iter().filter(|_| is_open_to_view).filter_map(|place| {
            let is_own = place.user_id == *viewer_id;
            let share = place.share.clone().filter(|_| is_host || is_own);
            Some(GamePlace {
                player: seen.get(&place.user_id)?.clone(),
                is_host: place.user_id == game.host_id,
                attends: place.attends,
                score: own_place.and(game.scores.get(&place.user_id).copied()),
                share: share.map(|share| Share { order_id: share.order_id.filter(|_| is_own), ..share }),
            })
        });
        let among = |ids: &[Id]| ids.iter().filter_map(|id| seen.get(id).cloned()).collect();
        Ok(Self {
            status: GameStatus::of(game, call)?,
            venue_id: game.venue_id.clone(),
            venue_name: game.venue_name.clone(),
            time_zone: game.time_zone,
            resource_id: game.resource_id.clone(),
            table_type: game.table_type,
            time: game.time,
            headcount: game.headcount,
            places_taken: game.places.len(),
            slogan,
            players: players.collect(),
            applicants: among(&game.applicants),
            invited: among(&game.invited),
            order_id: table.as_ref().map(|visit| visit.id().clone()),
            can_open_table: game.can_open_table(viewer_id, table.as_ref()),
            can_leave: game.can_leave(viewer_id, table.as_ref()),
        })
    }
}

fn attends(game: &Game, user_id: &Id) -> bool {
    game.place_of(user_id).is_some_and(|place| place.attends)
}
