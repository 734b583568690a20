//! The once-only limits and bans that a phone or WeChat account carries from one account to the next.

use chrono::TimeDelta;
use nightdesk_domain::accounts::ban::Ban;
use nightdesk_domain::accounts::user::{Identity, Platform};
use nightdesk_domain::games::Player;
use nightdesk_domain::home_services::Worker;
use nightdesk_domain::registry::retained::{RetainedIdentity, RetainedLimits};

use crate::prelude::*;
use crate::runtime::signer::Signer;
use crate::workflows::classes::passes;
use crate::workflows::loyalty::points;
use crate::workflows::orders::{self, coupons};
use crate::workflows::settings;

fn digest(signer: &Signer, identity: &Identity) -> String {
    signer.digest("trace", &format!("{} {}", identity.platform, identity.subject))
}

/// Call it before anything of the user's is erased.
pub async fn leave(tx: &Tx, app: &App, user_id: &Id, identities: &[Identity]) -> Result<()> {
    // Anyone may choose a user name that has become free.
    let identities =
        Vec::from_iter(identities.iter().filter(|identity| identity.platform != Platform::Password));
    let days = settings::load(tx).await?.rewards.once_only_days;
    if identities.is_empty() || days == 0 {
        return Ok(());
    }
    let past = past_of(tx, app, user_id).await?;
    let signer = app.signer().await?;
    let expires_at = tx.now() + TimeDelta::days(days.into());
    for identity in identities {
        tx.overwrite(&RetainedIdentity {
            digest: digest(&signer, identity),
            past: past.clone(),
            expires_at,
        })?;
    }
    // Should the identity come back to this same account, it brings nothing new.
    let mut points = points::of(tx, user_id).await?;
    points.past_ids.insert(past.past_id);
    tx.put(&points)
}

async fn past_of(tx: &Tx, app: &App, user_id: &Id) -> Result<RetainedLimits> {
    tx.prefetch(items::customer_account(user_id));
    tx.prefetch(items::member(user_id));
    tx.prefetch(items::player(user_id));
    tx.prefetch(items::worker(user_id));
    let points = points::of(tx, user_id).await?;
    let customer_account = orders::customer_account(tx, user_id).await?;
    let customer_coupons = coupons::of(app, user_id).await?;
    let mut coupon_ids =
        Vec::from_iter(customer_coupons.iter().map(|customer_coupon| &customer_coupon.coupon_id));
    coupon_ids.extend(points.coupons.keys());
    let mut claimed = tx.peek_all(coupon_ids.into_iter().map(items::coupon).collect()).await?;
    claimed.retain(|coupon| tx.now() < coupon.valid.end);
    let count = |coupon_id: Id| {
        let claims = points.claims_of(
            &coupon_id,
            customer_coupons.iter().find(|customer_coupon| customer_coupon.coupon_id == coupon_id),
        );
        (coupon_id, claims)
    };
    let coupons = claimed.into_iter().map(|coupon| count(coupon.coupon_id)).collect();
    let mut attendance = passes::member(tx, user_id).await?.attendance;
    attendance.retain(|_, classes| classes.iter().any(|class| !class.came));
    Ok(RetainedLimits {
        past_id: tx.new_id(),
        coupons,
        checked_in_on: points.checked_in_on,
        invitations_rewarded: points.invitations_rewarded,
        allowance: customer_account.allowance.at(tx.now()),
        dark_visits: customer_account.dark_visits,
        banned_by: customer_account.banned_by,
        is_suspended_player: tx.get(items::player(user_id)).await?.is_some_and(|player| player.is_suspended),
        is_suspended_worker: tx.get(items::worker(user_id)).await?.is_some_and(|worker| worker.suspended),
        attendance,
    })
}

/// Applies to a user the limits that `identity` carries from an earlier account.
pub async fn inherit(tx: &Tx, app: &App, user_id: &Id, identity: &Identity) -> Result<()> {
    let digest = digest(&app.signer().await?, identity);
    let Some(RetainedIdentity { past, expires_at, .. }) = tx.peek(items::retained_identity(&digest)).await?
    else {
        return Ok(());
    };
    tx.delete(items::retained_identity(&digest));
    let mut points = points::of(tx, user_id).await?;
    let now = tx.now();
    if expires_at <= now || !past.apply_to(&mut points) {
        return Ok(());
    }
    tx.put(&points)?;

    let mut customer_account = orders::customer_account(tx, user_id).await?;
    customer_account.allowance.absorb(past.allowance, now);
    customer_account.dark_visits += past.dark_visits;
    customer_account.awaits_invitation_reward = false;
    for merchant_id in past.banned_by {
        if customer_account.banned_by.insert(merchant_id.clone()) {
            tx.overwrite(&Ban { user_id: user_id.clone(), merchant_id, reason: None, since: now })?;
        }
    }
    tx.put(&customer_account)?;
    if past.is_suspended_player {
        let player = tx.get(items::player(user_id)).await?.unwrap_or_else(|| Player::new(user_id, now));
        tx.put(&Player { is_suspended: true, ..player })?;
    }
    if past.is_suspended_worker {
        let worker = tx.get(items::worker(user_id)).await?.unwrap_or_else(|| Worker::new(user_id, now));
        tx.put(&Worker { suspended: true, ..worker })?;
    }
    if !past.attendance.is_empty() {
        let mut member = passes::member(tx, user_id).await?;
        member.add_attendance(past.attendance);
        tx.put(&member)?;
    }
    Ok(())
}
