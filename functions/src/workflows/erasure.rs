//! Deleting an account. Orders and the ledger stay, under an id that no longer leads to anyone.

use chrono::TimeDelta;
use nightdesk_domain::effect::Action;
use nightdesk_domain::language::yuan;
use nightdesk_domain::ledger::{Account, Cause, Entry};
use nightdesk_domain::patron::Patron;
use nightdesk_domain::role::Role;
use nightdesk_domain::user::User;
use nightdesk_domain::wallet::Wallet;

use super::{books, outbox, reach, staff};
use crate::prelude::*;

const ITEMS_PER_STEP: u32 = 50;
const STEPS_PER_RUN: u32 = 20;
/// Longer than any request runs.
const STRAGGLERS: TimeDelta = TimeDelta::minutes(1);

/// Removes all that names the user or lets them in, and leaves the rest to an effect.
pub async fn begin(tx: &Tx, app: &App, user: &User) -> Result<()> {
    let user_id = &user.user_id;
    tx.want(items::reach(user_id));
    let patron = tx.get(items::patron(user_id)).await?.unwrap_or_else(|| Patron::new(user_id));
    refuse_while_open(tx, app, &patron).await?;
    if user.roles.contains(&Role::PlatformAdmin) {
        staff::require_another_admin(tx, app, user_id).await?;
    }
    // Every order writes this item, so one that races the deletion decides again and is refused.
    tx.put(&Patron { deleted: true, ..Patron::new(user_id) })?;

    forfeit_bonus(tx, user_id).await?;
    user.identities.iter().for_each(|identity| tx.delete(items::identity(identity)));
    for socket in reach::of(tx, user_id).await?.sockets {
        tx.delete(items::socket(&socket.connection_id));
    }
    tx.delete(items::reach(user_id));
    tx.delete(items::member(user_id));
    tx.delete(items::worker(user_id));
    tx.delete(items::player(user_id));
    tx.delete(items::user(user_id));
    outbox::schedule(tx, Action::EraseUser { user_id: user_id.clone() }, tx.now())
}

/// Money that the customer paid in must first be spent or paid back. A bonus is never paid out.
async fn forfeit_bonus(tx: &Tx, user_id: &Id) -> Result<()> {
    let Some(Wallet { paid_fen, bonus_fen, .. }) = tx.get(items::wallet(user_id)).await? else {
        return Ok(());
    };
    if paid_fen > 0 {
        let balance = yuan(paid_fen);
        return Err(Reason::AccountInUse
            .saying(phrase!(
                "Your wallet holds {balance}: spend it, or ask for it back.",
                "钱包尚有余额 {balance}，请先使用或申请退回。"
            ))
            .into());
    }
    let entry = Entry::apart(
        user_id,
        1,
        Cause::BonusForfeited,
        [(Account::WalletBonus, bonus_fen), (Account::Subsidy, -bonus_fen)],
        tx.now(),
    );
    books::post(
        tx,
        Vec::from_iter((bonus_fen > 0).then(|| Entry { customer_id: Some(user_id.clone()), ..entry })),
        Vec::new(),
    )
    .await
}

async fn refuse_while_open(tx: &Tx, app: &App, patron: &Patron) -> Result<()> {
    let refuse = |cause| Err(Reason::AccountInUse.saying(cause).into());
    if let Some(order_id) = patron.open_orders(tx.now()).next() {
        return refuse(phrase!(
            "Order {order_id} is open: finish or cancel it first.",
            "订单 {order_id} 尚未结束，请先完成或取消。"
        ));
    }
    if let Some(order_id) = patron.debts.first() {
        return refuse(phrase!(
            "Please first pay what you owe on order {order_id}.",
            "请先结清订单 {order_id} 的欠款。"
        ));
    }
    // A pass that was paid for is an open order. Gifts are simply lost.
    if tx.get(items::member(&patron.user_id)).await?.is_some_and(|member| !member.seats.is_empty()) {
        return refuse(phrase!("Please first cancel your classes.", "请先取消已预约的课程。"));
    }
    let player = tx.get(items::player(&patron.user_id)).await?;
    if player.is_some_and(|player| player.coming_fixtures(tx.now()).next().is_some()) {
        return refuse(phrase!("Please first leave or cancel your games.", "请先退出或取消未结束的约球。"));
    }
    let latest_jobs = app
        .store
        .page(&items::jobs_of(&patron.user_id), &Span { newest_first: true, ..Span::first(100) })
        .await?;
    if let Some(order_id) = latest_jobs
        .items
        .iter()
        .map(|job| job.order())
        .find(|job| job.settled_fee_fen().is_none())
        .map(|job| &job.order_id)
    {
        return refuse(phrase!(
            "Job {order_id} is yours: finish it or hand it back first.",
            "订单 {order_id} 尚未完成，请先完成或退回。"
        ));
    }
    let mut span = Span { newest_first: true, ..Span::first(100) };
    loop {
        let page = app.store.page(&items::orders_of(&patron.user_id), &span).await?;
        for order in page.items.iter().map(|order| order.order()) {
            let order_id = &order.order_id;
            if order.refund_pending_fen() > 0 {
                return refuse(phrase!(
                    "A refund on order {order_id} has not reached you yet.",
                    "订单 {order_id} 的退款尚未到账。"
                ));
            }
            if order.is_unresolved() {
                return refuse(phrase!(
                    "A payment on order {order_id} is still being checked.",
                    "订单 {order_id} 的支付结果尚在确认。"
                ));
            }
        }
        span.cursor = page.next;
        if span.cursor.is_none() {
            return Ok(());
        }
    }
}

/// Empties the user's partition, whatever kinds of item it holds. Gives the time to go on, if any is left.
pub async fn resume(app: &App, user_id: &Id) -> Result<Option<Instant>> {
    let mut has_erased = false;
    // Neither names anyone, and a late refund must still have a wallet to go to.
    let kept = &[items::patron(user_id).raw, items::wallet(user_id).raw];
    for _ in 0..STEPS_PER_RUN {
        let page = &app.store.positions(&items::everything_of(user_id), &Span::first(ITEMS_PER_STEP)).await?;
        let erase = |tx: Tx| async move {
            for (key, _) in page.items.iter().filter(|(key, _)| !kept.contains(key)) {
                tx.delete::<()>(key.clone().into());
            }
            Ok(())
        };
        app.commit(erase).await?;
        has_erased |= page.items.iter().any(|(key, _)| !kept.contains(key));
        if page.next.is_none() {
            // A request that began before the deletion may yet write here, so it ends on a look that finds nothing.
            return Ok(has_erased.then(|| app.now() + STRAGGLERS));
        }
    }
    Ok(Some(app.now() + TimeDelta::seconds(1)))
}
