use nightdesk::wechat::open_id_for;

use super::sockets::connect;
use super::*;

async fn delete(caller: &Caller) -> Reply {
    caller.post("/api/user/delete", json!({})).await
}

#[tokio::test(flavor = "multi_thread")]
async fn deleting_an_account_erases_the_person_and_keeps_the_books() {
    let world = World::new().await;
    let tokens = wechat_tokens(&world, "mini-program", "li").await;
    let li = world.anyone.signed_in(&tokens);
    li.post("/api/user/update", json!({"name": "李小梅"})).await.ok();
    link_phone(&world, &li, PHONE).await.ok();
    li.post("/api/inbox/consent", json!({"template_ids": ["mini-visit_ending"]})).await.ok();
    write(&li, "pool", "I live at 9 Willow Lane").await.ok();
    for _ in 0..25 {
        answer(&world, &li).await;
    }
    let _socket = connect(&world, &tokens).await.unwrap();
    let order = li.reserve("ktv-101", "20:00", 120).await;
    order.pay().await;
    order.act("/api/order/cancel").await.ok();

    let (open_id, union_id) = (open_id_for("li"), open_id_for("union:li"));
    let (personal, before) = (["李小梅", PHONE, &open_id, &union_id, "Willow"], table_text(&world).await);
    assert!(personal.iter().all(|datum| before.contains(datum)));
    let causes = world.ledger_causes(&order).await;
    delete(&li).await.ok();

    li.try_reserve("ktv-102", "20:00", 60).await.refused(401, "SIGNED_OUT");
    write(&li, "ktv", "Willow").await.refused(401, "SIGNED_OUT");
    li.post("/api/user/update", json!({"name": "李小梅"})).await.refused(404, "NOT_FOUND");
    assert!(connect(&world, &tokens).await.is_err());

    let after = table_text(&world).await;
    assert_eq!(Vec::from_iter(personal.into_iter().filter(|datum| after.contains(datum))), [""; 0]);
    // What is left in the partition is the mark that refuses the last tokens.
    assert_eq!(after.matches(&format!(r#""pk": S("USER#{}")"#, li.user_id)).count(), 1);
    assert_eq!(count_of(&world, "socket").await, 0);
    assert_eq!(world.ledger_causes(&order).await, causes);
    assert_ne!(wechat_user(&world, "li").await.user_id, li.user_id);
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn an_open_order_or_a_pending_refund_keeps_the_account() {
    let world = World::new().await;
    let order = world.paid_evening().await;
    assert!(delete(&order.owner).await.refused(409, "ACCOUNT_IN_USE").contains(&order.id));

    world.stack.simulator.fail_next(Call::Refund, Fault::Error { status: 500, code: "SYSTEM_ERROR" });
    world.stack.simulator.fail_next(Call::Refund, Fault::Error { status: 500, code: "SYSTEM_ERROR" });
    order.act("/api/order/cancel").await.ok();
    assert!(delete(&order.owner).await.refused(409, "ACCOUNT_IN_USE").contains("refund"));
    world.wait_minutes(10).await;
    delete(&order.owner).await.ok();
}

#[tokio::test(flavor = "multi_thread")]
async fn an_order_that_races_a_deletion_leaves_one_of_them_standing() {
    let world = World::new().await;
    let li = world.customer("li").await;
    world.wire.gather(2);
    let (deleted, ordered) = tokio::join!(delete(&li), li.try_reserve("ktv-101", "20:00", 60));
    assert!(matches!((deleted.status, ordered.status), (200, 401) | (409, 200)), "{deleted:?} {ordered:?}");
}
