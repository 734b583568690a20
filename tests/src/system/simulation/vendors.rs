//! What vendors cost us in time and in calls, which only simulated time can show.

use nightdesk::vendors::Fault;
use nightdesk_domain::devices::drivers::Driver;
use serde_json::json;

use super::customer::naming;
use super::{hardware, set_up};
use crate::cloud::{Cloud, HOUR, MINUTE, SECOND};
use crate::harness::{at, instant, text};

#[test]
fn a_slow_vendor_delays_only_its_own_devices() {
    Cloud::run(1, instant(&at("11:50")), None, async |cloud| {
        let admin = set_up::administrator(&cloud).await;
        set_up::venue(&admin, "ktv", "ktv", json!({})).await;
        hardware::link_accounts(&admin).await;
        let mut parties = Vec::new();
        for (room, (lock, controller)) in set_up::ROOMS.into_iter().zip(hardware::MAKES) {
            set_up::resource(&admin, room, &[]).await;
            hardware::install(&admin, room, "door", lock).await;
            let power = hardware::install(&admin, room, "lights_and_sound", controller).await;
            let party = admin.town.person(set_up::sign_in(&cloud, json!({"name": room})).await);
            let order = party
                .must("reservation/create", json!({"resource_id": room, "start": at("12:00"), "minutes": 60}))
                .await;
            let payment = party
                .must("order/pay", json!({"order_id": order["order_id"], "channel": "mini_program"}))
                .await;
            assert!(cloud.provider.pay(&text(&payment["payment_id"])));
            parties.push((party, order, lock, text(&power["device_id"])));
        }
        cloud.env.time.sleep(MINUTE).await;
        cloud.bought.vendors.set_fault(Driver::Ttlock, Some(Fault::Slow));
        admin.wait_until(instant(&at("12:00"))).await;

        let began = cloud.env.time.now_ms();
        let mut unlocks = Vec::new();
        for (party, order, ..) in &parties {
            unlocks.push(party.must("door/open", naming(order)).await);
        }
        assert!(cloud.env.time.now_ms() - began < SECOND, "no request waits for a vendor");
        cloud.env.time.sleep(3 * SECOND).await;
        for ((party, _, lock, power), unlock) in parties.iter().zip(unlocks) {
            let progress = party.get("door/status", unlock).await.unwrap()["progress"].take();
            assert_eq!(progress, if *lock == Driver::Ttlock { "pending" } else { "confirmed" });
            assert!(cloud.bought.gives_power(power), "even the room with the slow lock has its power");
        }
        cloud.env.time.sleep(11 * SECOND).await;
        let door = parties[1].0.get("door/list", json!({})).await.unwrap()["items"][0]["doors"][0].take();
        assert!(door["emergency_code"].is_string(), "its party has a code within 15 seconds: {door}");
    });
}

/// Vendors charge by the call, so docs/drivers.md gives these counts.
#[test]
fn a_day_and_a_visit_take_few_calls() {
    let devices = [(Driver::Ttlock, "door"), (Driver::Tuya, "door"), (Driver::Tuya, "lights_and_sound")];
    let calls = devices.map(|(driver, kind)| {
        Cloud::run(1, instant(&at("11:50")), None, async |cloud| {
            let admin = set_up::administrator(&cloud).await;
            set_up::venue(&admin, "ktv", "ktv", json!({})).await;
            hardware::link_accounts(&admin).await;
            set_up::resource(&admin, "ktv-1", &[]).await;
            hardware::install(&admin, "ktv-1", kind, driver).await;
            cloud.env.time.sleep(MINUTE).await;
            let count = || cloud.bought.vendors.calls(driver);
            let at_first = count();
            cloud.env.time.sleep(24 * HOUR).await;
            let after_a_day = count();

            let party = admin.town.person(set_up::sign_in(&cloud, json!({"name": "party"})).await);
            let start = party.on_grid(30, 3);
            let stay = json!({"resource_id": "ktv-1", "start": start, "minutes": 120});
            let order = party.must("reservation/create", stay).await;
            let payment = party
                .must("order/pay", json!({"order_id": order["order_id"], "channel": "mini_program"}))
                .await;
            assert!(cloud.provider.pay(&text(&payment["payment_id"])));
            party.wait_until(start).await;
            party.post("door/open", naming(&order)).await;
            cloud.env.time.sleep(151 * MINUTE).await;
            (after_a_day - at_first, count() - after_a_day)
        })
    });
    assert_eq!(calls, [(12, 12), (84, 55), (36, 166)]);
}
