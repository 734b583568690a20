//! Members' passes, and the orders that account for them.

use nightdesk_domain::classes::{Member, PassContext, PassOrder};
use nightdesk_domain::effects::outbox::Outbox;
use nightdesk_domain::refusal::require;
use nightdesk_domain::registry::AnyOrder;

use crate::prelude::*;
use crate::workflows::accounts::scopes;
use crate::workflows::{orders, outbox};

pub async fn member(tx: &Tx, user_id: &Id) -> Result<Member> {
    Ok(tx.peek(items::member(user_id)).await?.unwrap_or_else(|| Member::new(user_id)))
}

/// Refuses while an account is being merged, since its passes can move before its bookings and orders do.
pub async fn require_unmerged(tx: &Tx, user_id: &Id) -> Result<()> {
    Ok(require(orders::customer_account(tx, user_id).await?.merged_into.is_none(), Reason::Busy)?)
}

/// A member as one venue's staff may see them: only someone who has had a pass or a class of their chain.
pub async fn managed_member(tx: &Tx, call: &Call, venue_id: &Id, user_id: &Id) -> Result<(Scope, Member)> {
    tx.prefetch(items::member(user_id));
    let scope = scopes::venue(tx, call, venue_id).await?.scope();
    let member = member(tx, user_id).await?;
    if member.is_known_to(&scope.merchant_id) {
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
