//! Starts today's stack on a release's data, and finishes what people had begun.

use nightdesk::audit::Contents;
use nightdesk_domain::effects::Effect;

use super::{Release, folder, story};
use crate::harness::*;

pub async fn carry_on(release: &Release) {
    // The clock goes on from where the folder left it.
    let world = World::open(folder::scratch_copy(&release.data()), story::START).await;
    let held = &release.manifest()["held"];
    world.assert_sound().await;
    old_credentials_work(&world, held).await;
    open_business_goes_on(&world, held).await;
    timers_fire_and_the_door_opens(&world, held).await;

    world.wait_minutes(15 * 60).await;
    let runs = world.admin.get("/api/admin/reconciliation/list", json!({"through": "2027-01-06"})).await.ok();
    assert_has(&runs["items"][0], json!({"date": "2027-01-06", "state": "done"}));
    assert!(!world.case_kinds().await.contains(&json!("bill_differs")));
    let effects = Contents::read(&world.stack).await.unwrap().all::<Effect>().unwrap();
    assert_eq!(effects.iter().find(|effect| effect.failures > 0), None);
    world.assert_sound().await;
}

async fn old_credentials_work(world: &World, held: &Value) {
    let anyone = &world.anyone;
    let founder =
        anyone.signed_in(&anyone.post("/api/admin/auth/login", held["staff_login"].clone()).await.ok());
    founder.get("/api/admin/case/list", json!({})).await.ok();
    anyone.post("/api/auth/phone", held["sms_login"].clone()).await.ok();
    let form = json!({"invitation": held["invitation"], "username": "newcomer", "password": "a long password", "device_id": "desk"});
    anyone.post("/api/admin/auth/join", form).await.ok();
    let device = anyone.with("authorization", &format!("Bearer {}", text(&held["device_token"])));
    device.get("/api/device/poll", json!({})).await.ok();
    assert!(text(&anyone.get(&text(&held["calendar_link"]), json!({})).await.body).contains("动感单车"));

    let refresh = json!({"refresh_token": held["host"]["refresh_token"], "device_id": "phone"});
    assert_eq!(anyone.post("/api/auth/refresh", refresh).await.ok()["user_id"], held["host"]["user_id"]);
}

async fn open_business_goes_on(world: &World, held: &Value) {
    let [host, seated, waiting, worker] =
        ["host", "seated", "waiting", "worker"].map(|name| world.anyone.signed_in(&held[name]));
    let orders = each(&host.get("/api/order/list", json!({})).await.ok(), "/order_id");
    let rest = host.get("/api/order/list", json!({"cursor": held["cursor"]})).await.ok();
    assert_eq!(each(&rest, "/order_id"), orders[1..]);

    host.post("/dev/pay", json!({"payment_id": held["paying"]["payment_id"]})).await.ok();
    let again =
        host.with("idempotency-key", "once").post("/api/wallet/top-up", json!({"amount_fen": 500})).await;
    assert_eq!(again.ok()["order_id"], held["paying"]["order_id"]);
    assert_eq!(host.get("/api/wallet/balance", json!({})).await.ok()["balance_fen"], 12500);

    world.staff_action("refund/retry", held["failed_refund"].clone()).await.ok();
    assert_eq!(waiting.order(&held["failed_refund"]).at_provider().await, (500, 500));

    seated.post("/api/class/cancel", held["class"].clone()).await.ok();
    world.settle().await;
    assert_eq!(waiting.post("/api/class/accept", held["class"].clone()).await.ok()["state"], "booked");

    worker.post("/api/job/arrive", held["arrival"].clone()).await.ok();
    worker.post("/api/job/finish", json!({"order_id": held["arrival"]["order_id"]})).await.ok();
}

async fn timers_fire_and_the_door_opens(world: &World, held: &Value) {
    assert_eq!(world.room("pool-2").await["powered"], true);
    world.wait_until("20:00").await;
    let host = world.customer("host").await;
    assert_eq!(world.room("pool-2").await["powered"], false);
    assert_eq!(host.order(&held["playing"]).detail().await["state"], "settled");
    assert_eq!(host.order(&held["unpaid"]).detail().await["state"], "expired");

    let guest = world.customer("guest").await;
    guest.post("/api/guest/join", json!({"pass": held["guest_pass"]})).await.ok();
    for caller in [host, guest] {
        caller.post("/api/door/open", held["evening"].clone()).await.ok();
    }
    assert_has(&world.room("ktv-101").await, json!({"unlocks": 2, "powered": true}));
}
