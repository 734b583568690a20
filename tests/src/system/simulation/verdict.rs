//! What must be so, beyond the audit.

use std::collections::BTreeMap;

use nightdesk::audit;
use nightdesk::audit::sums::Sums;
use nightdesk::audit::{Contents, Outside};
use nightdesk_domain::cases::{Case, CaseKind};
use nightdesk_domain::devices::protocol::Act;
use nightdesk_domain::devices::{Delivery, Device};
use nightdesk_domain::effects::{Action, Effect};
use nightdesk_domain::home_services::JobState;
use nightdesk_domain::money::ledger::{Account, Cause, Entry};
use nightdesk_domain::orders::MovementState;
use nightdesk_domain::registry::AnyOrder;
use nightdesk_domain::venues::Venue;
use nightdesk_domain::visits::Visit;
use nightdesk_domain::{Fen, Id, Interval};
use nightdesk_functions::views::order::OrderView;
use serde_json::{Value, json};

use super::Town;
use crate::cloud::Cloud;
use crate::harness::text;

fn is_over(any: &AnyOrder) -> bool {
    let order = any.order();
    order.settled_fee_fen().is_some()
        && any.next_deadline().is_none()
        && !order.is_unresolved()
        && order.refund_pending_fen() == 0
        && any.sharing_due(0).is_empty()
}

pub fn is_all_over(cloud: &Cloud) -> bool {
    cloud.contents_of("order").all::<AnyOrder>().unwrap().iter().all(is_over)
}

/// A worker has it, and only a person can end it.
pub fn abandoned_jobs(cloud: &Cloud) -> Vec<Id> {
    let is_abandoned = |order: &AnyOrder| matches!(order, AnyOrder::Job(job) if matches!(job.state(), JobState::Taken | JobState::Serving));
    let orders = cloud.contents_of("order").all::<AnyOrder>().unwrap();
    orders.into_iter().filter(is_abandoned).map(|order| order.order().order_id.clone()).collect()
}

pub fn live_cards(cloud: &Cloud) -> Vec<Id> {
    let cards =
        cloud.contents_of("order").all::<AnyOrder>().unwrap().into_iter().filter_map(AnyOrder::into_card);
    cards.filter(|card| card.is_live()).map(|card| card.id().clone()).collect()
}

/// Gives how many orders ended in each way.
pub fn close(town: &Town) -> BTreeMap<String, u64> {
    let (contents, mut endings) = (town.cloud.contents(), BTreeMap::new());
    let orders = contents.all::<AnyOrder>().unwrap();
    for order in &orders {
        let (view, id) = (json!(OrderView::of(order, town.cloud.app.now())), &order.order().order_id);
        let sums = Sums::of(order.order()).unwrap();
        if !is_over(order) {
            town.complain("order_stuck", id, view.to_string());
        }
        if most_owed_fen(town, order, &view)
            .is_some_and(|owed_fen| sums.kept_fen() > owed_fen + sums.damage_fen())
        {
            town.complain("neither_served_nor_refunded", id, view.to_string());
        }
        let made = order
            .order()
            .seller_trades()
            .flat_map(|trade| &trade.movements)
            .filter(|each| each.state == MovementState::Made);
        let combined = order
            .order()
            .payments()
            .iter()
            .filter(|payment| payment.trades.len() > 1 && payment.received_fen() > 0);
        for ending in made
            .map(|each| format!("trade {}", each.kind))
            .chain(combined.map(|_| "payment combined".to_owned()))
        {
            *endings.entry(ending).or_default() += 1;
        }
        *endings.entry(format!("{} {}", text(&view["kind"]), text(&view["state"]))).or_default() += 1;
    }
    let batches = town.cloud.batch_sizes.lock().range(2..).map(|(_, count)| count).sum();
    endings.extend((batches > 0).then(|| ("batch of several".to_owned(), batches)));
    for ending in super::newcomers::check(town, &contents, &orders) {
        *endings.entry(ending.to_owned()).or_default() += 1;
    }
    super::sellers::check(town, &contents, &orders);
    super::integrator::check(town, &orders);
    super::mall::check_deliveries(town, &contents, &orders);
    check_occupancy(town, orders.into_iter().filter_map(AnyOrder::into_visit).collect());
    check_cases(town, &contents);

    let entries = contents.all::<Entry>().unwrap();
    let transferred =
        entries.iter().filter(|entry| entry.cause == Cause::PaidOut && entry.reference.is_some());
    let ours: Fen = transferred.map(|entry| entry.posted_fen(&[Account::PaidOut])).sum();
    if ours != town.cloud.provider.transferred_fen() {
        town.complain(
            "transfers_differ",
            "platform",
            format!("{ours}, not {}", town.cloud.provider.transferred_fen()),
        );
    }
    endings
}

/// What an order may keep if it was not served, or not wholly. Only a customer's own cancelling can cost a fee.
fn most_owed_fen(town: &Town, any: &AnyOrder, view: &Value) -> Option<Fen> {
    let (order, is_void) =
        (any.order(), |view: &Value| view["state"] == "expired" || view["state"] == "cancelled");
    let was_called_off =
        |what: &Id| view["state"] == "cancelled" && town.has_asked_to_cancel(&order.customer_id, what);
    match any {
        AnyOrder::Mall(_) => {
            let served = view["sub_orders"].as_array().unwrap().iter().filter(|part| !is_void(part));
            let fen = |number: &Value| number.as_i64().unwrap();
            let line_fen =
                |line: &Value| fen(&line["price_fen"]) * fen(&line["quantity"]) - fen(&line["refunded_fen"]);
            let goods_fen =
                |part: &Value| part["lines"].as_array().unwrap().iter().map(line_fen).sum::<Fen>();
            Some(served.map(|part| goods_fen(part) + fen(&part["shipping_fen"])).sum())
        }
        AnyOrder::Visit(visit) if visit.paid_at.is_some() && was_called_off(&order.order_id) => None,
        AnyOrder::Job(_) | AnyOrder::Seat(_) if was_called_off(&order.order_id) => None,
        AnyOrder::Seat(seat) if was_called_off(&seat.class_id) => None,
        _ => is_void(view).then_some(0),
    }
}

/// Power that is left on goes off at its deadline, long before a calm. So this holds amid the faults too: a
/// shadow is right, or an effect is there to put it right.
pub fn check_shadows(town: &Town) {
    let contents = town.cloud.select(&["order", "resource", "resource_state", "device"], |item| {
        item["item_kind"]["S"] != "order"
            || matches!(item["state"]["S"].as_str(), Some("starting" | "in_use"))
    });
    let device = |device: &Device| town.cloud.fleet.view_of_shadow(&device.device_id);
    let outside = Outside { now: town.cloud.app.now(), trades: &[], vouchers: &[], device: &device };
    let found = audit::check(&contents, &outside).unwrap();
    for violation in found.into_iter().filter(|violation| violation.rule.starts_with("power_")) {
        let mending = Action::SyncDevices { resource_id: Id::new(&*violation.subject) };
        let effects = town.cloud.contents_of("effect").all::<Effect>().unwrap();
        if !effects.iter().any(|effect| effect.action == mending) {
            town.complain(violation.rule, &violation.subject, violation.detail);
        }
    }
}

/// Most reservations are over before the next audit, so they are compared amid the faults too.
pub fn check_reservations(town: &Town) {
    let contents = town.cloud.select(&["order"], |item| item["state"]["S"] == "reserved");
    let outside = Outside { now: town.cloud.app.now(), trades: &[], vouchers: &[], device: &|_| None };
    for violation in audit::check(&contents, &outside)
        .unwrap()
        .into_iter()
        .filter(|violation| violation.rule == "sold_twice")
    {
        town.complain(violation.rule, &violation.subject, violation.detail);
    }
}

/// After a calm, nothing is left that could make a function or an effect fail.
pub fn check_failures(town: &Town) {
    for (function, how) in std::mem::take(&mut *town.cloud.unprovoked.lock()) {
        town.complain("function_failed", &function, how);
    }
    for effect in town.cloud.contents_of("effect").all::<Effect>().unwrap() {
        // A delivery counts its try as it begins.
        if effect.failures > u32::from(effect.scheduled_at == town.cloud.app.now()) {
            town.complain("effect_fails", &effect.action.effect_id(), format!("{effect:?}"));
        }
    }
}

/// The audit sees only the claims that are live when it runs. This looks at all that took place.
fn check_occupancy(town: &Town, visits: Vec<Visit>) {
    let mut stays = Vec::new();
    for visit in &visits {
        let here_since = visit.legs.last().map_or(visit.stay.start, |leg| leg.period.end);
        let last = visit
            .ended_at
            .filter(|end| here_since < *end)
            .map(|end| (&visit.resource_id, Interval::new(here_since, end)));
        let earlier = visit.legs.iter().map(|leg| (&leg.resource_id, leg.period));
        stays.extend(
            earlier
                .chain(last)
                .filter(|(_, at)| at.start < at.end)
                .map(|(place, at)| (place, at, visit.id())),
        );
    }
    stays.sort();
    for pair in stays.windows(2).filter(|pair| pair[0].0 == pair[1].0 && pair[0].1.overlaps(pair[1].1)) {
        town.complain("two_parties_in_one_place", pair[0].0, format!("{pair:?}"));
    }
}

fn check_cases(town: &Town, contents: &Contents) {
    let cases = contents.all::<Case>().unwrap();
    // A dead letter rings an alarm.
    let has_rung =
        |device_id: &str| town.cloud.dead_letters.lock().iter().any(|event| event["clientId"] == device_id);
    for case in &cases {
        let rule = match case.case_kind {
            CaseKind::BillDiffers { .. }
            | CaseKind::BillUnreadable { .. }
            | CaseKind::VouchersDiffer { .. }
            | CaseKind::PaymentMismatch { .. } => "books_differ",
            CaseKind::DeviceOffline { ref device_id, .. }
                if case.resolution.is_none() && !has_rung(device_id) =>
            {
                "device_left_offline"
            }
            CaseKind::VenueOffline { .. }
                if case.resolution.is_none() && town.cloud.dead_letters.lock().is_empty() =>
            {
                "device_left_offline"
            }
            _ => continue,
        };
        town.complain(rule, &case.case_id, format!("{:?}", case.case_kind));
    }
    // Drinks behind a cabinet that stays shut are refunded instead.
    let cabinets =
        Vec::from_iter(contents.all::<Venue>().unwrap().into_iter().filter_map(|venue| venue.cabinet_id));
    for delivery in
        contents.all::<Delivery>().unwrap().into_iter().filter(|unlock| !cabinets.contains(&unlock.device_id))
    {
        let is_known = |case: &Case| {
            matches!(case.case_kind, CaseKind::LockedOut { .. }) && case.order_id == delivery.order_id
        };
        if delivery.act == Act::Unlock && delivery.confirmed_at.is_none() && !cases.iter().any(is_known) {
            town.complain("locked_out_unnoticed", &delivery.command_id, format!("{delivery:?}"));
        }
    }
}
