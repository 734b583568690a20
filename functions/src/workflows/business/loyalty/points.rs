//! Points, and the spending that earns tiers and invitation rewards.

use nightdesk_domain::loyalty::{PointMove, Points, PointsCause};
use nightdesk_domain::messaging::notice::Notice;

use crate::prelude::*;
use crate::workflows::messaging::inbox;
use crate::workflows::{accounts, orders, settings};

pub async fn of(tx: &Tx, user_id: &Id) -> Result<Points> {
    Ok(tx.get(items::points(user_id)).await?.unwrap_or_else(|| Points::new(user_id)))
}

/// Writes the balance together with the move that explains it.
pub fn change(tx: &Tx, points: &mut Points, change: i64, cause: PointsCause) -> Result<()> {
    if change != 0 {
        let moved =
            PointMove { user_id: points.user_id.clone(), move_id: tx.new_id(), change, cause, at: tx.now() };
        points.apply(&moved)?;
        tx.put(&moved)?;
    }
    tx.put(points)
}

pub async fn reward_invitation(tx: Tx, user_id: &Id) -> Result<()> {
    tx.prefetch(items::customer_account(user_id));
    tx.prefetch(items::settings());
    let mut invitee = of(&tx, user_id).await?;
    let mut customer_account = orders::customer_account(&tx, user_id).await?;
    let rules = settings::load(&tx).await?.rewards;
    let Some(inviter_id) = invitee.earn_invitation_reward(&mut customer_account, &rules) else {
        return Ok(());
    };
    let inviter_id = accounts::current_id(&tx, &inviter_id).await?;
    tx.put(&customer_account)?;
    if inviter_id == *user_id {
        return Ok(());
    }
    reward(&tx, &mut invitee, rules.invitee_points, PointsCause::WasInvited).await?;

    tx.prefetch(items::user(&inviter_id));
    let mut inviter = of(&tx, &inviter_id).await?;
    if tx.get(items::user(&inviter_id)).await?.is_none() {
        // If the cause is a merge since the account was read, relying on the account makes us decide again.
        return tx.get(items::customer_account(&inviter_id)).await.map(drop);
    }
    if !inviter.count_invitation(&rules) {
        return Ok(());
    }
    reward(&tx, &mut inviter, rules.inviter_points, PointsCause::Invited).await
}

async fn reward(tx: &Tx, holder: &mut Points, points: u32, cause: PointsCause) -> Result<()> {
    change(tx, holder, points.into(), cause)?;
    if points == 0 {
        Ok(())
    } else {
        inbox::notify(tx, &holder.user_id, Notice::InvitationRewarded { points }).await
    }
}
