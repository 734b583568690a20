//! Members' passes, and the orders that account for them.

use std::collections::BTreeSet;

use nightdesk_domain::accounts::membership::Membership;
use nightdesk_domain::classes::{Member, PassContext, PassOrder};
use nightdesk_domain::effects::outbox::Outbox;
use nightdesk_domain::refusal::require;
use nightdesk_domain::registry::AnyOrder;

use crate::prelude::*;
use crate::workflows::accounts::{memberships, scopes};
use crate::workflows::{orders, outbox};

pub async fn member(tx: &Tx, user_id: &Id) -> Result<Member> {
    Ok(tx.peek(items::member(user_id)).await?.unwrap_or_else(|| Member::new(user_id)))
}

/// Refuses while an account is being merged, since its passes can move before its bookings and orders do.
pub async fn require_unmerged(tx: &Tx, user_id: &Id) -> Result<()> {
    Ok(require(orders::customer_account(tx, user_id).await?.merged_into.is_none(), Reason::Busy)?)
}

/// A member as one venue's staff may see them: only their chain's, or someone who has had a class of its.
pub async fn managed_member(tx: &Tx, call: &Call, venue_id: &Id, user_id: &Id) -> Result<(Scope, Member)> {
    tx.prefetch(items::member(user_id));
    let scope = scopes::venue(tx, call, venue_id).await?.scope();
    let member = member(tx, user_id).await?;
    if member.is_known_to(&scope.merchant_id)
        || tx.peek(items::membership(user_id, &scope.merchant_id)).await?.is_some()
    {
        Ok((scope, member))
    } else {
        Err(Refusal::not_found("member").into())
    }
}

/// Writes a member, and updates the order of each sold pass whose credits have been used or given up.
pub async fn save_member(tx: &Tx, member: &Member) -> Result<()> {
    let before = self::member(tx, &member.user_id).await?;
    let now = tx.now();
    for pass in member.passes.iter().filter(|pass| pass.was_sold) {
        if before.pass(&pass.pass_id).is_none() {
            memberships::join(tx, &member.user_id, &pass.merchant_id).await?;
        }
        let is_same = before.pass(&pass.pass_id).is_none_or(|was| {
            (was.used, was.expires_at, was.frozen_since, was.is_spent(now))
                == (pass.used, pass.expires_at, pass.frozen_since, pass.is_spent(now))
        });
        if !is_same && let AnyOrder::Pass(mut order) = orders::any(tx, &pass.pass_id).await? {
            let mut outbox = Outbox::new(now);
            order.follow(member, &mut outbox)?;
            orders::save(tx, AnyOrder::Pass(order)).await?;
            outbox::save(tx, outbox).await?;
        }
    }
    if before == *member { Ok(()) } else { tx.put(member) }
}

pub async fn change_order(
    tx: &Tx,
    order: &mut PassOrder,
    act: impl FnOnce(&mut PassOrder, &mut PassContext) -> Result<(), Refusal>,
) -> Result<()> {
    let user_id = &order.order.customer_id.clone();
    tx.prefetch(items::customer_account(user_id));
    tx.get(items::member(user_id)).await?;
    require_unmerged(tx, user_id).await?;
    let mut context = PassContext { member: member(tx, user_id).await?, outbox: Outbox::new(tx.now()) };
    order.change(&mut context, act)?;
    orders::save(tx, AnyOrder::Pass(order.clone())).await?;
    save_member(tx, &context.member).await?;
    outbox::save(tx, context.outbox).await
}

/// Gives memberships to a page of the users who got their passes under release 0.1.0. Returns the next page's cursor.
pub async fn backfill_memberships(app: &App, cursor: Option<String>) -> Result<Option<String>> {
    let users = app.store.page(&items::users(), &Span { cursor, ..Span::first(100) }).await?;
    for member in
        app.store.get_all(Vec::from_iter(users.items.iter().map(|user| items::member(&user.user_id)))).await?
    {
        for merchant_id in BTreeSet::from_iter(member.passes.iter().map(|pass| &pass.merchant_id)) {
            app.commit(|tx| backfill_membership(tx, &member, merchant_id)).await?;
        }
    }
    Ok(users.next)
}

async fn backfill_membership(tx: Tx, member: &Member, merchant_id: &Id) -> Result<()> {
    let user_id = &member.user_id;
    tx.prefetch(items::membership(user_id, merchant_id));
    let Some(user) = tx.get(items::user(user_id)).await? else { return Ok(()) };
    if tx.peek(items::membership(user_id, merchant_id)).await?.is_some() {
        return Ok(());
    }
    // A pass that was given has no date, so the account's stands in.
    let sold = member.passes.iter().filter(|pass| pass.merchant_id == *merchant_id && pass.was_sold);
    let orders = tx.peek_all(sold.map(|pass| items::order(&pass.pass_id)).collect()).await?;
    let joined_at = orders.iter().map(|any| any.order().created_at).min().unwrap_or(user.created_at);
    let (phone, name) = (user.phone(), member.name_at(merchant_id, user.name));
    tx.put(&Membership { phone, name, ..Membership::new(user_id, merchant_id, joined_at) })
}
