//! The audit finds what it claims to, in a store that is corrupted on purpose.

use aws_sdk_dynamodb::types::AttributeValue;
use nightdesk::audit::Contents;
use nightdesk::stack::TABLE;
use nightdesk_domain::device_protocol::Desired;
use nightdesk_gateways::devices::set_desired;

use crate::harness::*;

/// Damages one item, sees what the audit says, and puts the item back. `None` deletes it.
/// `kind` may be followed by a part of the item's key.
async fn rules_broken_by(world: &World, kind: &str, change: Option<(&str, AttributeValue)>) -> Vec<Value> {
    let (table, contents) = (&world.stack.table, Contents::read(&world.stack).await.unwrap());
    let (kind, subject) = kind.split_once(' ').unwrap_or((kind, ""));
    let is_it = |item: &nightdesk_store::RawItem| {
        item["item_kind"].as_s().unwrap() == kind && item["pk"].as_s().unwrap().contains(subject)
    };
    let item = contents.0.into_iter().find(is_it).unwrap();
    let key = Some(["pk", "sk"].map(|name| (name.to_owned(), item[name].clone())).into());
    match change {
        None => drop(table.delete_item().table_name(TABLE).set_key(key).send().await.unwrap()),
        Some((path, value)) => {
            let update = table
                .update_item()
                .table_name(TABLE)
                .set_key(key)
                .expression_attribute_values(":value", value);
            let (first, rest) = path.split_at(path.find(['.', '[']).unwrap_or(path.len()));
            let update = update
                .expression_attribute_names("#first", first)
                .update_expression(format!("SET #first{rest} = :value"));
            update.send().await.unwrap();
        }
    }
    let rules = each(&world.violations().await, "/rule");
    table.put_item().table_name(TABLE).set_item(Some(item)).send().await.unwrap();
    world.assert_sound().await;
    rules
}

fn number(value: i64) -> AttributeValue {
    AttributeValue::N(value.to_string())
}

fn string(value: &str) -> AttributeValue {
    AttributeValue::S(value.to_owned())
}

#[tokio::test(flavor = "multi_thread")]
async fn each_kind_of_damage_to_the_store_is_named() {
    let world = World::new().await;
    let order = world.paid_evening().await;
    let damages = [
        ("calendar_day ktv", None, vec!["claim_missing"]),
        (
            "calendar_day ktv",
            Some(("claims[0].holder", string("ghost"))),
            vec!["claim_missing", "claim_without_order", "sold_twice"],
        ),
        ("effect wake#", None, vec!["timer_missing"]),
        ("ledger_entry", None, vec!["ledger_differs"]),
        (
            "ledger_entry",
            Some(("postings_fen.provider", number(23999))),
            vec!["entry_unbalanced", "ledger_differs"],
        ),
        (
            "order",
            Some(("order.payments[0].amount_fen", number(23999))),
            vec!["ledger_differs", "payment_differs"],
        ),
        ("order", Some(("state", string("settled"))), vec!["claim_without_order", "fee_differs"]),
        ("order", None, vec!["claim_without_order", "entry_without_order", "payment_without_order"]),
        ("patron", Some(("debts", AttributeValue::L(vec![string(&order.id)]))), vec!["debt_not_tracked"]),
    ];
    for (kind, change, rules) in damages {
        assert_eq!(rules_broken_by(&world, kind, change.clone()).await, rules, "{kind} {change:?}");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_refund_that_the_provider_did_not_make_is_found() {
    let world = World::new().await;
    world.paid_evening().await.act("/api/order/cancel").await.ok();
    world.settle().await;
    let rules = rules_broken_by(&world, "order", Some(("order.refunds[0].amount_fen", number(24001)))).await;
    assert_eq!(rules, ["ledger_differs", "refunds_exceed_payment", "refund_differs", "debt_not_tracked"]);
}

#[tokio::test(flavor = "multi_thread")]
async fn money_that_we_never_heard_of_and_power_left_on_are_found() {
    let world = World::new().await;
    let payment_id = world.customer("host").await.reserve("ktv-101", "20:00", 60).await.open_payment().await;
    world.wait_minutes(15).await;
    world.stack.simulator.capture(&payment_id, None);
    let on = Desired { revision: 99, power_until: i64::from(u32::MAX), ..Desired::default() };
    set_desired(world.stack.broker.as_ref(), &world.device("pool-1", "power_relay").await.0, &on)
        .await
        .unwrap();
    assert_eq!(each(&world.violations().await, "/rule"), ["payment_differs", "power_left_on"]);
}

#[tokio::test(flavor = "multi_thread")]
async fn damage_to_seats_and_credits_is_named() {
    let world = World::new().await;
    let classes =
        world.anyone.get("/api/class/list", json!({"venue_id": "gym", "date": "2027-01-06"})).await.ok();
    let class_id = text(&classes["items"][0]["class_id"]);
    let member = world
        .anyone
        .signed_in(&world.anyone.post("/dev/login", json!({"name": "ada", "credits": 3})).await.ok());
    member.post("/api/class/book", json!({"class_id": class_id})).await.ok();
    let damages = [
        (format!("stock {class_id}"), Some(("available", number(20))), vec!["seats_differ"]),
        (format!("class {class_id}"), Some(("revision", number(1))), vec!["booking_left_behind"]),
        ("booking".into(), None, vec!["seats_differ", "credits_differ"]),
        ("booking".into(), Some(("spot", number(1))), vec!["spots_differ"]),
        ("member".into(), Some(("passes[0].used", number(1))), vec!["credits_differ"]),
        ("member".into(), None, vec!["credits_without_pass"]),
    ];
    for (kind, change, rules) in damages {
        assert_eq!(rules_broken_by(&world, &kind, change.clone()).await, rules, "{kind} {change:?}");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn damage_to_a_job_and_its_workers_calendar_is_named() {
    let world = World::new().await;
    let kim = world
        .anyone
        .signed_in(&world.anyone.post("/dev/login", json!({"name": "kim", "role": "worker"})).await.ok());
    let ada = world.customer("ada").await;
    let job = ada.order(&ada.post("/api/job/create", json!({"category": "housekeeping"})).await.ok());
    job.pay().await;
    assert_eq!(rules_broken_by(&world, "effect dispatch#", None).await, ["job_not_dispatched"]);
    kim.post("/api/job/grab", json!({"order_id": job.id})).await.ok();
    let damages = [
        ("calendar_day PERSON", None, vec!["claim_missing"]),
        (
            "calendar_day PERSON",
            Some(("claims[0].holder", string("ghost"))),
            vec!["claim_missing", "claim_without_order", "sold_twice"],
        ),
        (
            "order",
            Some(("assignment.worker_id", string("other"))),
            vec!["claim_missing", "claim_without_order", "job_owner_differs"],
        ),
        ("order", Some(("state", string("paid"))), vec!["job_owner_differs", "timer_missing"]),
    ];
    for (kind, change, rules) in damages {
        assert_eq!(rules_broken_by(&world, kind, change.clone()).await, rules, "{kind} {change:?}");
    }
}
