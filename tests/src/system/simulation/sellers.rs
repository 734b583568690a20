//! Merchants that collect in their own accounts, beside those that the operator collects for.

use std::collections::{BTreeMap, BTreeSet};

use nightdesk::application_form;
use nightdesk::audit::Contents;
use nightdesk::wechat::{Trade, TradeState};
use nightdesk_domain::Fen;
use nightdesk_domain::accounts::merchant::Merchant;
use nightdesk_domain::money::ledger::{Account, Entry};
use nightdesk_domain::money::provider::RefundStatus;
use nightdesk_domain::orders::reconciliation::{Phase, Reconciliation};
use nightdesk_domain::registry::AnyOrder;
use nightdesk_gateways::files::Files;
use serde_json::{Value, json};

use super::set_up::MERCHANT;
use super::{Person, Town};
use crate::harness::text;

/// `shop-b` stays with the operator, whose own account then takes its part of a cart.
pub async fn set_up(admin: &Person) {
    admin
        .must(
            "admin/settings/save",
            json!({"is_wallet_licensed": admin.chance().percent(70), "claim_days": 1}),
        )
        .await;
    for merchant_id in ["platform", "shop-a", "shop-c"] {
        get_account(admin, merchant_id).await.unwrap();
    }
}

/// In some runs the venues' merchant gets its account while it has orders open.
pub async fn upgrade(admin: Person) -> Option<()> {
    admin.chance().percent(60).then_some(())?;
    admin.linger(20).await;
    get_account(&admin, MERCHANT).await.map(drop)
}

async fn get_account(admin: &Person, merchant_id: &str) -> Option<Value> {
    let image = b"\x89PNG\r\n\x1a\n".to_vec();
    let upload = json!({"media_type": "image/png", "bytes": image.len(), "is_document": true});
    let upload = admin.post("admin/upload/create", upload).await?;
    admin.town.cloud.services.write(&text(&upload["url"]), image).await.ok()?;
    let form = application_form(merchant_id, &upload["upload_id"]);
    admin.post("admin/onboarding/apply", json!({"merchant_id": merchant_id, "form": form})).await?;
    admin.post("admin/onboarding/refresh", json!({"merchant_id": merchant_id})).await
}

/// For when every order is over.
pub fn check(town: &Town, contents: &Contents, orders: &[AnyOrder]) {
    let entries = contents.all::<Entry>().unwrap();
    check_balances(town, contents, &entries);
    let trades = BTreeMap::from_iter(
        town.cloud.provider.trades().into_iter().map(|trade| (trade.payment_id.clone(), trade)),
    );
    for any in orders {
        let order = any.order();
        for shipment in any.shipments().iter().filter(|shipment| !trades[&*shipment.number].is_shipped) {
            town.complain("shipping_not_reported", &shipment.number, String::new());
        }
        for seller_id in order.seller_ids() {
            let theirs = order.seller_trades().filter(|trade| trade.merchant_id == *seller_id);
            let theirs = Vec::from_iter(
                theirs.map(|trade| &trades[&*trade.number]).filter(|trade| trade.state == TradeState::Paid),
            );
            let posted = |account| {
                let ours = entries
                    .iter()
                    .filter(|entry| entry.order_id == order.order_id && entry.merchant_id == *seller_id);
                ours.map(|entry| entry.posted_fen(&[account])).sum::<Fen>()
            };
            let (commission_fen, shared_fen) =
                (-posted(Account::Commission), theirs.iter().map(|trade| trade.shared_fen).sum::<Fen>());
            // WeChat's ceiling can keep a part back when a wallet, cash or a coupon has paid, and that goes on the statement.
            let is_all_wechat = order
                .payments()
                .iter()
                .all(|payment| payment.received_fen() == 0 || !payment.trades.is_empty());
            let is_capped = !is_all_wechat || theirs.iter().all(|trade| left_fen(trade) < 4 * commission_fen);
            let is_held = theirs.iter().any(|trade| town.cloud.provider.holds(&trade.payment_id));
            if is_held
                || shared_fen > commission_fen
                || shared_fen < commission_fen && !is_capped
                || posted(Account::SellerUnsettled) != 0
            {
                let detail = format!(
                    "{seller_id}: {shared_fen} shared of {commission_fen}; held: {is_held}; {theirs:?}"
                );
                town.complain("commission_lost", &order.order_id, detail);
            }
        }
    }
}

pub fn left_fen(trade: &Trade) -> Fen {
    let made = trade.refunds.iter().filter(|refund| refund.status == RefundStatus::Succeeded);
    trade.amount_fen - made.map(|refund| refund.amount_fen).sum::<Fen>()
}

fn check_balances(town: &Town, contents: &Contents, entries: &[Entry]) {
    let runs = contents.all::<Reconciliation>().unwrap();
    let billed =
        BTreeSet::from_iter(runs.iter().filter(|run| run.phase == Phase::Done).map(|run| run.date.0));
    let balances = town.cloud.provider.seller_balances(|date| billed.contains(&date));
    for merchant in contents.all::<Merchant>().unwrap() {
        let theirs_fen =
            merchant.sub_merchant_id.and_then(|account| balances.get(&account).copied()).unwrap_or(0);
        let ledger = entries.iter().filter(|entry| entry.merchant_id == merchant.merchant_id);
        let ours_fen: Fen = ledger.map(|entry| entry.posted_fen(&Account::SELLER)).sum();
        if ours_fen != theirs_fen {
            town.complain(
                "seller_balance_differs",
                &merchant.merchant_id,
                format!("{ours_fen}, not {theirs_fen}"),
            );
        }
    }
}
