//! Finding what keeps an account from being deleted, and what would be lost with it.

use nightdesk_domain::accounts::role::Role;
use nightdesk_domain::accounts::user::User;
use nightdesk_domain::money::ledger::Account;
use nightdesk_domain::money::statement::Earner;
use nightdesk_domain::registry::AnyOrder;
use nightdesk_domain::registry::deletion::{Loss, Obstacle};

use crate::prelude::*;
use crate::workflows::accounts::staff;
use crate::workflows::cards;
use crate::workflows::classes::passes;
use crate::workflows::loyalty::points;
use crate::workflows::money::ledger;
use crate::workflows::orders::{self, coupons};
use crate::workflows::wallet::top_ups;

/// What staff have made for the user is no obstacle until the user has taken it up.
pub async fn obstacles(tx: &Tx, app: &App, user: &User) -> Result<Vec<Obstacle>> {
    let user_id = &user.user_id;
    tx.prefetch(items::member(user_id));
    tx.prefetch(items::player(user_id));
    tx.prefetch(items::worker(user_id));
    let mut obstacles = in_roles(tx, app, user).await?;
    obstacles.extend(in_orders(tx, app, user_id).await?);

    let seats = tx.get(items::member(user_id)).await?.map(|member| member.seats).unwrap_or_default();
    let own_seats = seats.into_iter().filter(|seat| seat.booked_by.is_none());
    obstacles.extend(own_seats.map(|seat| Obstacle::Class { class_id: seat.class_id }));
    if let Some(player) = tx.get(items::player(user_id)).await? {
        let games = player.coming_games(tx.now());
        obstacles.extend(games.map(|game| Obstacle::Game { game_id: game.game_id.clone() }));
    }
    if tx.get(items::worker(user_id)).await?.is_some() {
        obstacles.extend(in_work(app, user_id).await?);
    }
    let amount_fen = top_ups::preview_refund(app, user_id).await?.refund_fen;
    obstacles.extend((amount_fen > 0).then_some(Obstacle::Wallet { amount_fen }));
    for held in stored_values(tx, app, user_id).await?.into_iter().filter(|held| held.owed_fen > 0) {
        obstacles.push(Obstacle::StoredValue {
            merchant_id: held.merchant_id,
            merchant: held.merchant,
            amount_fen: held.owed_fen,
        });
    }
    Ok(obstacles)
}

struct StoredValue {
    merchant_id: Id,
    merchant: String,
    /// What was paid in, if the user has paid this merchant themselves. Staff can give any number a balance.
    owed_fen: Fen,
    lost_fen: Fen,
}

async fn stored_values(tx: &Tx, app: &App, user_id: &Id) -> Result<Vec<StoredValue>> {
    let mut all = Vec::new();
    for wallet in app.store.all(&items::stored_values(user_id), Span::default()).await? {
        let Some(merchant_id) = wallet.merchant_id.clone() else { continue };
        tx.prefetch(items::merchant(&merchant_id));
        let has_paid =
            tx.peek(items::customer_link(user_id, &Scope::merchant(&merchant_id))).await?.is_some();
        let owed_fen = if has_paid { wallet.paid_fen } else { 0 };
        let merchant =
            tx.peek(items::merchant(&merchant_id)).await?.map(|merchant| merchant.name.to_string());
        all.push(StoredValue {
            merchant_id,
            merchant: merchant.unwrap_or_default(),
            owed_fen,
            lost_fen: wallet.balance_fen() - owed_fen,
        });
    }
    Ok(all)
}

async fn in_roles(tx: &Tx, app: &App, user: &User) -> Result<Vec<Obstacle>> {
    let mut obstacles = Vec::new();
    for role in &user.roles {
        let obstacle = match role {
            Role::PlatformAdmin => Obstacle::OnlyAdministrator,
            Role::MerchantOwner { merchant_id } => Obstacle::OnlyOwner { merchant_id: merchant_id.clone() },
            _ => continue,
        };
        if !staff::has_another_holder(tx, app, role, &user.user_id).await? {
            obstacles.push(obstacle);
        }
    }
    Ok(obstacles)
}

async fn in_orders(tx: &Tx, app: &App, user_id: &Id) -> Result<Vec<Obstacle>> {
    // The wallet is read before the orders, so that a commit fails if it changes after they have been judged.
    tx.prefetch(items::customer_account(user_id));
    tx.get(items::wallet(user_id, None)).await?;
    let customer_account = orders::customer_account(tx, user_id).await?;
    customer_account.require_whole()?;
    let open = Vec::from_iter(customer_account.open_orders(tx.now()).cloned());
    let mut all = app.store.all(&items::orders_of(user_id), Span::default()).await?;
    // The index may not list the newest yet.
    let is_listed = |order_id: &Id| all.iter().any(|order| order.order().order_id == *order_id);
    let unlisted = Vec::from_iter(
        open.iter().chain(&customer_account.debts).filter(|id| !is_listed(id)).map(items::order),
    );
    all.extend(tx.peek_all(unlisted).await?);

    let judge = |any: &AnyOrder| {
        let order = any.order();
        let order_kind = any.kind();
        let order_id = order.order_id.clone();
        if !order.is_taken_up() {
            None
        } else if open.contains(&order_id) {
            Some(Obstacle::OpenOrder { order_id, order_kind })
        } else if any.has_open_claim() {
            Some(Obstacle::OpenClaim { order_id, order_kind })
        } else if order.debt_fen() > 0 {
            Some(Obstacle::Debt { order_id, order_kind, amount_fen: order.debt_fen() })
        } else if order.refund_pending_fen() > 0 {
            Some(Obstacle::PendingRefund { order_id, order_kind })
        } else {
            order.is_unresolved().then_some(Obstacle::PendingPayment { order_id, order_kind })
        }
    };
    Ok(all.iter().rev().filter_map(judge).collect())
}

async fn in_work(app: &App, worker_id: &Id) -> Result<Vec<Obstacle>> {
    let latest = Span { newest_first: true, ..Span::first(100) };
    let mut jobs = app.store.page(&items::jobs_of(worker_id), &latest).await?.items;
    jobs.retain(|job| job.order().settled_fee_fen().is_none());
    let mut obstacles =
        Vec::from_iter(jobs.iter().map(|job| Obstacle::Job { order_id: job.order().order_id.clone() }));
    let amount_fen = unpaid_earnings_fen(app, &Earner::Worker(worker_id.clone())).await?;
    obstacles.extend((amount_fen > 0).then_some(Obstacle::Earnings { amount_fen }));
    Ok(obstacles)
}

/// On statements that are not paid, and on none yet.
async fn unpaid_earnings_fen(app: &App, earner: &Earner) -> Result<Fen> {
    let mut statements = app.store.all(&items::statements(Some(earner)), Span::default()).await?;
    statements.retain(|statement| statement.issued_at.is_some());
    // With those that their merchants pay.
    let stated_fen: Fen = statements.iter().map(|statement| statement.unpaid_fen()).sum();
    statements.retain(|statement| statement.earner == *earner);
    let since =
        Span { from: statements.last().map(|last| items::position(last.period.end)), ..Span::default() };
    let entries = app.store.all(&items::earnings(earner), since).await?;
    let posted_fen: Fen =
        entries.iter().filter_map(|entry| entry.postings_fen.get(&Account::WorkerIncome)).sum();
    let carried_fen = statements.last().map_or(0, |last| last.carried_forward_fen());
    Ok(stated_fen + (carried_fen - posted_fen).max(0))
}

pub async fn losses(tx: &Tx, app: &App, user_id: &Id) -> Result<Vec<Loss>> {
    let now = tx.now();
    let customer_account = orders::customer_account(tx, user_id).await?;
    let by_staff = customer_account.live_visits(now).filter(|visit| visit.booked_by.is_some());
    let mut losses = Vec::from_iter(by_staff.map(|visit| Loss::Booking { order_id: visit.order_id.clone() }));
    for invoice in app.store.all(&items::invoices_of(user_id), Span::default()).await? {
        if invoice.number.is_none() {
            let order_id = invoice.order_id;
            let shop_id = invoice.shop_id;
            let amount_fen = invoice.amount_fen;
            losses.push(Loss::Invoice { order_id, shop_id, amount_fen });
        }
    }
    let mut customer_coupons = coupons::of(app, user_id).await?;
    customer_coupons.retain(|customer_coupon| customer_coupon.left() > 0);
    let claimed = tx
        .peek_all(
            customer_coupons
                .iter()
                .map(|customer_coupon| items::coupon(&customer_coupon.coupon_id))
                .collect(),
        )
        .await?;
    for (coupon, customer_coupon) in
        claimed.into_iter().zip(customer_coupons).filter(|(coupon, _)| now < coupon.valid.end)
    {
        losses.push(Loss::Coupon {
            coupon_id: coupon.coupon_id,
            name: coupon.name,
            count: customer_coupon.left(),
        });
    }
    for pass in passes::member(tx, user_id).await?.passes {
        if !pass.was_sold && !pass.is_spent(now) {
            let credits = pass.left + pass.booked();
            losses.push(Loss::Pass { pass_id: pass.pass_id, name: pass.name, credits });
        }
    }
    for card in cards::held_by(tx, user_id, None).await?.into_iter().filter(|card| !card.order.is_taken_up())
    {
        losses.push(Loss::Card { card_id: card.order.order_id, name: card.product.name });
    }
    let refund_fen = top_ups::preview_refund(app, user_id).await?.refund_fen;
    let amount_fen = ledger::wallet(tx, user_id, None).await?.balance_fen() - refund_fen;
    losses.extend((amount_fen > 0).then_some(Loss::Bonus { amount_fen }));
    for held in stored_values(tx, app, user_id).await?.into_iter().filter(|held| held.lost_fen > 0) {
        losses.push(Loss::StoredValue {
            merchant_id: held.merchant_id,
            merchant: held.merchant,
            amount_fen: held.lost_fen,
        });
    }
    let points = points::of(tx, user_id).await?.balance();
    losses.extend((points > 0).then_some(Loss::Points { points }));
    Ok(losses)
}
