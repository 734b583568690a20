//! What an operator relies on: the logs, the metrics behind the alarms, and devices after a restore.

use std::io::Write;
use std::sync::Arc;

use nightdesk::stack::TABLE;
use nightdesk_functions::runtime::json_lines;
use nightdesk_store::items;
use parking_lot::Mutex;
use tracing::{Dispatch, dispatcher};

use crate::harness::*;

#[derive(Clone, Default)]
struct Log(Arc<Mutex<Vec<u8>>>);

impl Write for Log {
    fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
        self.0.lock().write(bytes)
    }

    fn flush(&mut self) -> std::io::Result<()> {
        Ok(())
    }
}

impl Log {
    fn text(&self) -> String {
        String::from_utf8(self.0.lock().clone()).unwrap()
    }

    fn lines_with(&self, field: &str, value: &str) -> Vec<Value> {
        let lines =
            Vec::from_iter(self.text().lines().map(|line| serde_json::from_str::<Value>(line).unwrap()));
        lines.into_iter().filter(|line| line[field] == value).collect()
    }

    fn last_metric(&self, name: &str) -> Value {
        self.lines_with("Stack", "test").into_iter().rfind(|line| line[name].is_number()).unwrap()
    }

    /// As a sweep reports it now.
    async fn gauge(&self, world: &World, sweep: &str, name: &str) -> Value {
        let tick = json!({"detail-type": "Scheduled Event", "source": "aws.events", "detail": {}});
        world.stack.invoke(sweep, tick).await.unwrap();
        self.last_metric(name)[name].clone()
    }
}

/// Runs a test on threads of its own, which log as a Lambda does.
fn logged(test: impl AsyncFnOnce(World, Log)) {
    let log = Log::default();
    let writer = log.clone();
    let dispatch = Dispatch::new(json_lines::subscriber("test", None, move || writer.clone()));
    let _here = dispatcher::set_default(&dispatch);
    let mut runtime = tokio::runtime::Builder::new_multi_thread();
    runtime.enable_all().on_thread_start(move || std::mem::forget(dispatcher::set_default(&dispatch)));
    runtime.build().unwrap().block_on(async { test(World::new().await, log).await });
}

#[test]
fn an_order_is_followed_from_its_creation_through_its_payment_and_timers_to_the_door() {
    logged(async |world, log| {
        let order = world.paid_evening().await;
        order.act("/api/door/open").await.refused(409, "OUTSIDE_ENTRY_TIME");
        world.wait_until("20:00").await;
        let code =
            order.owner.get("/api/door/code", json!({"order_id": order.id})).await.ok()["code"].clone();
        let (door, _) = world.device("ktv-101", "door").await;
        world.device_says(&door, json!({"type": "code_scanned", "code": code})).await;
        world.settle().await;

        let lines = log.lines_with("order_id", &order.id);
        let of = |message: &'static str| lines.iter().filter(move |line| line["message"] == message);
        assert_eq!(
            Value::from_iter(of("request").map(|line| json!([line["path"], line["status"], line["reason"]]))),
            json!([
                ["/api/reservation/create", 200, null],
                ["/api/order/pay", 200, null],
                ["/api/pay/callback", 204, null],
                ["/api/door/open", 409, "OUTSIDE_ENTRY_TIME"],
                ["/api/door/code", 200, null],
            ])
        );
        for request in of("request") {
            assert_eq!(log.lines_with("request_id", &text(&request["request_id"])).len(), 1);
        }
        assert!(
            of("queue message")
                .any(|line| line["effect_id"] == format!("wake#{}", order.id) && line["outcome"] == "done")
        );
        assert_eq!(
            Value::from_iter(of("device event").map(|line| json!([
                line["device_id"],
                line["event"],
                line["outcome"]
            ]))),
            json!([[door, "code_scanned", "done"], [door, "confirmed", "done"]])
        );
        assert!(!log.text().contains(&text(&code)) && !log.text().contains("heartbeat"));
    });
}

#[test]
fn a_request_that_decides_twice_has_one_line_with_the_order_that_was_committed() {
    logged(async |world, log| {
        let host = world.customer("host").await;
        world.settle().await;
        world.wire.disturb_next([Disturbance::Conflict]);
        let order = host.reserve("ktv-101", "20:00", 60).await;
        let [line] = &log.lines_with("path", "/api/reservation/create")[..] else { panic!("{}", log.text()) };
        assert_has(line, json!({"order_id": order.id, "status": 200, "level": "INFO"}));
    });
}

#[test]
fn no_line_quotes_an_input_or_a_token() {
    logged(async |world, log| {
        const PHONE: &str = "13800138000";
        world.anyone.post("/api/auth/sms-code", json!({"phone": PHONE})).await.ok();
        let login = json!({"username": "wang-wei", "password": "hunter2 hunter2", "device_id": "desk"});
        world.anyone.post("/api/admin/auth/login", login).await;
        let tokens = world.anyone.post("/dev/login", json!({"name": "li"})).await.ok();
        let li = world.anyone.signed_in(&tokens);
        li.post("/api/order/cancel", json!({"order_id": "王伟"})).await.refused(400, "INVALID_INPUT");
        let (door, _) = world.device("ktv-101", "door").await;
        for event in [json!({"type": "code_scanned", "code": "open-sesame"}), json!({"type": "open-sesame"})]
        {
            world.stack.invoke("events-device", json!({"device_id": door, "event": event})).await.unwrap();
        }

        assert_eq!(log.lines_with("outcome", "refused").len(), 2);
        assert_eq!(log.lines_with("path", "/api/admin/auth/login").len(), 1);
        for private in [PHONE, "wang-wei", "hunter2", "王伟", "open-sesame", &text(&tokens["token"])] {
            assert!(!log.text().contains(private), "{private} is in {}", log.text());
        }
    });
}

#[test]
fn a_failed_refund_is_counted_until_it_is_paid() {
    logged(async |world, log| {
        let order = world.paid_evening().await;
        world
            .stack
            .simulator
            .fail_next(Call::Refund, Fault::Error { status: 403, code: "USER_ACCOUNT_ABNORMAL" });
        order.act("/api/order/cancel").await.ok();
        world.wait_minutes(120).await;
        assert_eq!(log.gauge(&world, "events-sweep-payments", "FailedRefunds").await, 1);
        assert_eq!(log.last_metric("Mismatches")["Mismatches"], 0);

        let refund_id = &world.record(&order).await["refunds"][0]["refund_id"];
        world.staff_action("refund/retry", json!({"order_id": order.id, "refund_id": refund_id})).await.ok();
        world.settle().await;
        assert_eq!(log.gauge(&world, "events-sweep-payments", "FailedRefunds").await, 0);
    });
}

#[test]
fn a_mismatch_is_counted_once_and_until_it_is_resolved() {
    logged(async |world, log| {
        let payment_id =
            world.customer("host").await.reserve("ktv-101", "20:00", 60).await.open_payment().await;
        let simulator = &world.stack.simulator;
        for _ in 0..2 {
            let wrong =
                simulator.payment_notification(&payment_id, |trade| trade["amount"]["total"] = json!(1));
            assert_eq!(simulator.deliver(&wrong).await, 400);
        }
        assert_eq!(log.gauge(&world, "events-sweep-payments", "Mismatches").await, 1);
        assert_eq!(
            log.last_metric("Mismatches")["_aws"]["CloudWatchMetrics"],
            json!([{"Namespace": "Nightdesk", "Dimensions": [["Stack"]], "Metrics": [{"Name": "Mismatches", "Unit": "Count"}]}])
        );

        let case_id = &world.open_cases().await["items"][0]["case_id"];
        world.staff_action("case/resolve", json!({"case_id": case_id})).await.ok();
        assert_eq!(log.gauge(&world, "events-sweep-payments", "Mismatches").await, 0);
    });
}

#[test]
fn a_provider_that_fails_or_refuses_the_keys_is_counted_although_the_caller_gets_a_4xx() {
    logged(async |world, log| {
        let order = world.customer("host").await.reserve("ktv-101", "20:00", 60).await;
        let failures = || log.text().matches(r#""OutsideFailures":1"#).count();
        for (status, code, counted) in [(500, "SYSTEM_ERROR", 1), (401, "SIGN_ERROR", 2)] {
            world.stack.simulator.fail_next(Call::Prepay, Fault::Error { status, code });
            let reply =
                order.owner.post("/api/order/pay", json!({"order_id": order.id, "channel": "native"})).await;
            assert_eq!((reply.status / 100, failures()), (4, counted), "{code}");
        }
    });
}

#[test]
fn the_sweep_reports_how_long_an_effect_has_waited_until_it_has_run() {
    logged(async |world, log| {
        world.customer("host").await.reserve("ktv-101", "20:00", 60).await;
        world.settle().await;
        assert_eq!(log.gauge(&world, "events-sweep-effects", "OverdueSeconds").await, 0);

        // The hold runs out after 15 minutes.
        world.skip_minutes(20);
        assert_eq!(log.gauge(&world, "events-sweep-effects", "OverdueSeconds").await, 300);
        world.settle().await;
        assert_eq!(log.gauge(&world, "events-sweep-effects", "OverdueSeconds").await, 0);
    });
}

#[tokio::test(flavor = "multi_thread")]
async fn devices_obey_a_table_that_has_gone_back_in_time() {
    let world = World::new().await;
    let (app, key) = (&world.stack.app, || items::resource_state(&"ktv-101".parse().unwrap()));
    let power = async |on: bool| {
        world.staff_action("resource/power", json!({"resource_id": "ktv-101", "on": on})).await.ok();
        world.settle().await;
        world.room("ktv-101").await["powered"].clone()
    };
    power(true).await;
    power(false).await;
    let backup = &app.store.get(key()).await.unwrap().unwrap();
    for on in [true, false, true] {
        assert_eq!(power(on).await, on);
    }
    app.commit(|tx| async move { tx.overwrite(backup) }).await.unwrap();

    nightdesk::restore::overtake_devices(&world.stack.table, app, TABLE).await.unwrap();
    world.settle().await;
    assert_eq!(world.room("ktv-101").await["powered"], false);
    assert_eq!(power(true).await, true);
}
