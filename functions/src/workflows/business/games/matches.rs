//! Finding players who suit one another.

use std::cmp::Reverse;

use nightdesk_domain::games::{Friendship, Player};

use crate::prelude::*;

const CONSIDERED: u32 = 100;
pub const SUGGESTED: usize = 20;

pub struct Match {
    pub player: Player,
    pub score: u32,
    pub is_friend: bool,
}

/// Those near `seeker` or at the venue who are free at `time`, best first.
pub async fn ranked(
    app: &App,
    tx: &Tx,
    seeker: &Player,
    venue_id: Option<&Id>,
    time: Interval,
) -> Result<Vec<Match>> {
    let lists = [seeker.city.as_deref().map(items::players_in), venue_id.map(items::players_at)];
    let latest = Span { newest_first: true, ..Span::first(CONSIDERED + 1) };
    let mut nearby = Vec::new();
    for list in lists.into_iter().flatten() {
        nearby.extend(app.store.page(&list, &latest).await?.items);
    }
    // The index may lag behind someone who has just hidden.
    nearby.retain(|player| player.can_be_found() && player.user_id != seeker.user_id);
    nearby.sort_by_key(|player| (Reverse(player.active_at), player.user_id.clone()));
    nearby.dedup_by(|a, b| a.user_id == b.user_id);
    nearby.truncate(CONSIDERED as usize);
    nearby.retain(|player| player.is_free(time));

    for player in &nearby {
        tx.prefetch(items::relation(&seeker.user_id, &player.user_id));
        tx.prefetch(items::customer_account(&player.user_id));
    }
    let mut matches = Vec::new();
    for player in nearby {
        let relation = tx.peek(items::relation(&seeker.user_id, &player.user_id)).await?;
        if relation.as_ref().is_some_and(|relation| relation.hides()) {
            continue;
        }
        let customer_account = tx.peek(items::customer_account(&player.user_id)).await?;
        let has_a_table = customer_account.is_some_and(|customer_account| {
            customer_account
                .visits
                .iter()
                .any(|visit| visit.unpaid_until.is_none() && visit.booked_by.is_none())
        });
        matches.push(Match {
            score: seeker.score(&player, has_a_table, tx.now()),
            is_friend: relation.is_some_and(|relation| relation.friendship == Some(Friendship::Friends)),
            player,
        });
    }
    matches.sort_by_key(|found| Reverse(found.score));
    Ok(matches)
}
