//! A merchant's orders. A reservation's columns have the headings that the import of bookings reads.

use chrono::TimeDelta;
use nightdesk_domain::accounts::user::User;
use nightdesk_domain::language::{Language, Phrase, labels};
use nightdesk_domain::orders::OrderKind;
use nightdesk_domain::registry::AnyOrder;
use nightdesk_domain::registry::export::{Export, ExportSource};
use nightdesk_domain::sheet::Cell;
use nightdesk_domain::time::Zone;
use nightdesk_store::first_id_at;

use super::{Rows, masked, phone_cell};
use crate::prelude::*;
use crate::views::order::OrderView;
use crate::workflows::settings;
use crate::workflows::visits::booking_sheet::{COLUMNS, END, PAID, PHONE, PRICE, ROOM, START, STATE};

pub fn header(language: Language) -> Vec<String> {
    let own = |heading: Phrase| heading.into_language(language);
    let shared = |column: usize| COLUMNS[column].heading(language);
    vec![
        own(phrase!("order", "订单号")),
        own(phrase!("ordered at", "下单时间")),
        own(phrase!("kind", "类别")),
        shared(STATE),
        own(phrase!("venue or shop", "门店或店铺")),
        own(phrase!("for", "内容")),
        own(phrase!("customer", "顾客")),
        shared(PHONE),
        shared(ROOM),
        shared(START),
        shared(END),
        shared(PRICE),
        shared(PAID),
        own(phrase!("refunded", "已退金额")),
        own(phrase!("debt", "欠款")),
    ]
}

pub async fn page(app: &App, export: &Export, source: &ExportSource, span: Span) -> Result<Rows> {
    let (tx, merchant_id) = (&app.snapshot(), &export.scope.merchant_id);
    let within =
        |period: &Interval| Span { cursor: span.cursor.clone(), limit: span.limit, ..items::during(*period) };
    let (orders, next): (Vec<(AnyOrder, Option<Id>)>, _) = match source {
        ExportSource::VenueOrders { venue_id, period } => {
            let page = app
                .store
                .page(&items::orders_at(&Scope::venue(merchant_id, venue_id)), &within(period))
                .await?;
            (page.items.into_iter().map(|order| (order, None)).collect(), page.next)
        }
        ExportSource::Jobs { period } => {
            let page = app.store.page(&items::jobs_at(merchant_id), &within(period)).await?;
            (page.items.into_iter().map(|order| (order, None)).collect(), page.next)
        }
        ExportSource::ShopOrders { period } => {
            let ids =
                Span::between(first_id_at(period.start), first_id_at(period.end - TimeDelta::seconds(1)));
            let page = app
                .store
                .page(
                    &items::shop_orders(merchant_id, None),
                    &Span { from: ids.from, through: ids.through, ..span.clone() },
                )
                .await?;
            let orders =
                tx.peek_all(page.items.iter().map(|entry| items::order(&entry.order_id)).collect()).await?;
            (
                orders
                    .into_iter()
                    .zip(page.items)
                    .map(|(order, entry)| (order, Some(entry.shop_id)))
                    .collect(),
                page.next,
            )
        }
        ExportSource::Members => (Vec::new(), None),
    };
    for (order, _) in &orders {
        let user_id = &order.order().customer_id;
        tx.prefetch(items::user(user_id));
        tx.prefetch(items::membership(user_id, merchant_id));
        tx.prefetch(items::customer_link(user_id, &Scope::merchant(merchant_id)));
    }
    let zone = settings::load(tx).await?.time_zone;
    let mut rows = Vec::new();
    for (order, shop_id) in &orders {
        rows.push(row(tx, export, zone, order, shop_id.as_ref()).await?);
    }
    Ok(Rows { items: rows, next })
}

/// A mall order has a row for each of the merchant's shops.
async fn row(
    tx: &Tx,
    export: &Export,
    zone: Zone,
    order: &AnyOrder,
    shop_id: Option<&Id>,
) -> Result<Vec<Cell>> {
    let view = OrderView::of(order, tx.now());
    let (mut state, mut title) = (serde_json::json!(view.state), view.title);
    let mut amounts =
        [view.fee_fen, view.kept_fen, view.refunded_fen + view.refund_pending_fen, view.debt_fen];
    let mut place = tx
        .peek_all(view.scope.venue_id.iter().map(items::venue).collect())
        .await?
        .pop()
        .map(|venue| venue.name);
    if let (AnyOrder::Mall(mall), Some(shop_id)) = (order, shop_id) {
        let sub = mall.sub_order(shop_id)?;
        let kept_fen = if sub.paid_at.is_some() { sub.kept_fen() } else { 0 };
        (state, place) = (serde_json::json!(sub.state()), Some(sub.shop_name.clone()));
        title = Vec::from_iter(sub.lines.iter().map(|line| format!("{} × {}", line.name, line.quantity)))
            .join(", ");
        amounts =
            [sub.kept_fen(), kept_fen, if sub.paid_at.is_some() { sub.total_fen() - kept_fen } else { 0 }, 0];
    }
    let state = state.as_str().unwrap_or_default();
    let state = Phrase { en: state.replace('_', " "), zh: labels::state(state).unwrap_or(state).to_owned() };
    let [name, phone] = customer(tx, export, &view.customer_id).await?;
    let visit = view.visit.as_ref();
    let words = [
        Cell::text(view.order_id),
        Cell::text(zone.display(view.created_at)),
        Cell::text(kind_name(view.kind).into_language(export.language)),
        Cell::text(state.into_language(export.language)),
        Cell::optional(place),
        Cell::text(title),
        name,
        phone,
        Cell::optional(visit.map(|visit| &visit.resource_name)),
        Cell::optional(visit.map(|visit| visit.time_zone.display(visit.start))),
        Cell::optional(visit.map(|visit| visit.time_zone.display(visit.end))),
    ];
    Ok(words.into_iter().chain(amounts.map(Cell::yuan)).collect())
}

/// The name and the phone. Only a member's whole number is the merchant's to know.
async fn customer(tx: &Tx, export: &Export, user_id: &Id) -> Result<[Cell; 2]> {
    let merchant_id = &export.scope.merchant_id;
    if let Some(membership) = tx.peek(items::membership(user_id, merchant_id)).await? {
        return Ok([Cell::optional(membership.name), phone_cell(export, membership.phone.as_ref())]);
    }
    let has_paid = tx.peek(items::customer_link(user_id, &Scope::merchant(merchant_id))).await?.is_some();
    let user = tx.peek(items::user(user_id)).await?.filter(|_| has_paid);
    let phone = user.as_ref().and_then(User::phone).map(|phone| masked(phone.ending()));
    Ok([Cell::optional(user.and_then(|user| user.name)), Cell::optional(phone)])
}

fn kind_name(kind: OrderKind) -> Phrase {
    match kind {
        OrderKind::Visit => phrase!("room or table", "包厢或球桌"),
        OrderKind::Seat => phrase!("class", "课程"),
        OrderKind::Card => phrase!("card", "会员卡"),
        OrderKind::Pass => phrase!("pass", "次卡"),
        OrderKind::Job => phrase!("service", "上门服务"),
        OrderKind::Mall => phrase!("goods", "商城"),
        OrderKind::TopUp => phrase!("top-up", "充值"),
        OrderKind::Share => phrase!("share of a game", "球局分摊"),
    }
}
