//! Home services: customers who order, and workers who race.

use serde_json::{Value, json};

use super::customer::{buy, naming, pay, with};
use super::{Person, set_up};
use crate::harness::text;

pub async fn order_now(me: Person) -> Option<()> {
    let job = me.post("job/create", json!({"category": "housekeeping", "minutes": 60})).await?;
    see_through(&me, &buy(&me, "job", &job).await?).await
}

pub async fn book(me: Person, input: usize) -> Option<()> {
    let plan = me.town.recent("plan", 1, 0)?;
    let worker_id = input.is_multiple_of(3).then(|| me.town.workers[input % me.town.workers.len()].1.clone());
    let slot = json!({"plan_id": plan["plan_id"], "plan_version": plan["version"],
        "start": me.on_grid(30, 1 + input % 2), "worker_id": worker_id});
    let job = buy(&me, "job", &me.post("job/book", slot).await?).await?;
    me.linger(30).await;
    see_through(&me, &job).await
}

async fn see_through(me: &Person, job: &Value) -> Option<()> {
    let (chance, town) = (me.chance(), &me.town);
    for _ in 0..8 {
        let now = me.get("order/detail", naming(job)).await?;
        let worker = town.workers.iter().find(|(_, id)| now["job"]["assignment"]["worker_id"] == *id);
        let worker = worker.map(|account| town.person(account.clone()));
        match (now["state"].as_str()?, worker) {
            ("paid" | "taken", _) if chance.percent(12) => {
                let fee = json!({"accepted_fee_fen": now["job"]["cancel_fee_fen"]});
                futures::join!(me.post("job/cancel", with(job, fee)), race_for(me, job));
            }
            ("paid", _) if chance.percent(70) => race_for(me, job).await,
            ("taken", Some(worker)) => _ = set_out(me, &worker, &now).await,
            ("serving", Some(worker)) => _ = serve(me, &worker, job).await,
            ("cancelling", _) if chance.percent(50) => _ = me.post("job/undo-cancel", naming(job)).await,
            ("displaced", _) if chance.percent(60) => {
                let version = &town.recent("plan", 1, 0)?["version"];
                me.post(
                    "job/reschedule",
                    with(job, json!({"plan_version": version, "start": me.on_grid(30, 1)})),
                )
                .await;
            }
            ("finished", _) if chance.percent(70) => {
                me.post("job/accept", with(job, json!({"stars": chance.between(3, 5)}))).await;
            }
            ("finished" | "completed", _) => {
                let claim = with(job, json!({"amount_fen": chance.between(1, 2500), "reason": "Half done"}));
                return if chance.percent(30) { me.post("job/claim", claim).await.map(drop) } else { None };
            }
            ("cancelled", _) => return None,
            _ => {}
        }
        me.linger(8).await;
    }
    None
}

async fn race_for(me: &Person, job: &Value) {
    let racers = me.town.workers.iter().filter(|_| me.chance().percent(70));
    let racers = Vec::from_iter(racers.map(|account| me.town.person(account.clone())));
    futures::future::join_all(Vec::from_iter(racers.iter().map(|worker| grab(worker, job)))).await;
}

async fn report_position(worker: &Person) -> Option<Value> {
    let position = json!({"latitude": 31.2349, "longitude": 121.4737, "system": "gcj02"});
    worker.post("worker/online", json!({"position": position})).await
}

/// Most have sent a position lately. The rest may have lapsed.
async fn grab(worker: &Person, job: &Value) -> Option<Value> {
    if worker.chance().percent(80) {
        report_position(worker).await;
    }
    worker.post("job/grab", naming(job)).await
}

async fn set_out(me: &Person, worker: &Person, job: &Value) -> Option<Value> {
    match me.chance().between(1, 10) {
        1 => worker.post("job/decline", naming(job)).await,
        2 => {
            me.linger(90).await;
            me.post("job/redispatch", naming(job)).await
        }
        _ => {
            if !job["job"]["slot"].is_null() {
                me.wait_until(text(&job["job"]["assignment"]["due_at"]).parse().unwrap()).await;
            }
            let code = me.get("job/progress", naming(job)).await?["arrival_code"].as_str()?.to_owned();
            worker.post("job/arrive", with(job, json!({"code": code}))).await
        }
    }
}

async fn serve(me: &Person, worker: &Person, job: &Value) -> Option<Value> {
    let chance = me.chance();
    if chance.percent(35) {
        let extra = json!({"name": "Windows", "price_fen": chance.between(100, 3000), "minutes": 15});
        worker.post("job/propose-extra", with(job, extra)).await?;
        if chance.percent(70) {
            pay(me, job).await?
        } else {
            drop(me.post("job/decline-extra", naming(job)).await)
        }
        me.linger(2).await;
    }
    worker.post("job/finish", naming(job)).await
}

pub async fn meddle(me: &Person, draw: usize) -> Option<Value> {
    let (chance, town, reason) = (me.chance(), &me.town, "Staff say so");
    let worker = town.anyone_of(&town.workers);
    match chance.between(1, 6) {
        1..=2 => {
            let assignment = json!({"worker_id": worker.user_id, "reason": reason});
            me.post("admin/job/assign", with(&town.recent("job", 4, draw)?, assignment)).await
        }
        3 => {
            let terms =
                set_up::plan_terms(chance.pick(&["00:00", "00:00", "00:00", "00:15"]), chance.between(1, 2));
            let change = json!({"plan_id": town.recent("plan", 1, 0)?["plan_id"], "terms": terms});
            me.post("admin/plan/update", change).await.inspect(|plan| town.announce("plan", plan))
        }
        4 => worker.post("worker/offline", json!({})).await,
        _ => {
            for account in &town.workers {
                report_position(&town.person(account.clone())).await;
            }
            worker.get("job/pool", json!({})).await
        }
    }
}
