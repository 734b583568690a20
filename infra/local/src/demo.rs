//! `nightdesk demo`: one evening at the KTV, played against a throwaway stack and narrated.

use anyhow::{Context, ensure};
use nightdesk_domain::language::yuan;
use nightdesk_domain::time::Zone;
use serde_json::{Value, json};

use crate::client::{Client, text};
use crate::stack::{Options, Stack};

const ROOM: &str = "ktv-101";
const START: &str = "2027-01-08T20:00:00+08:00";

pub async fn play() -> anyhow::Result<()> {
    let folder = tempfile::tempdir()?;
    let clock = Some("2027-01-08T15:00:00+08:00".parse()?);
    let stack = Stack::start(Options { data: folder.path().to_owned(), clock, ..Options::default() }).await?;
    let say = |line: String| println!("{}  {line}", Zone::SHANGHAI.time_of(stack.app.now()).format("%H:%M"));
    let guest = Client::sign_in(&stack.url, "guest", "customer").await?;
    let rival = Client::sign_in(&stack.url, "rival", "customer").await?;
    let wait = async |minutes: u32| guest.post("/dev/clock/advance", json!({"seconds": minutes * 60})).await;
    let room = async || guest.get("/dev/device", &[("resource_id", ROOM)]).await;
    println!("A Friday at the demo KTV. WeChat, the door and the lights are simulated.\n");

    let offers = guest
        .get("/api/reservation/search", &[("venue_id", "ktv"), ("start", START), ("minutes", "120")])
        .await?;
    let count = offers["items"].as_array().map_or(0, Vec::len);
    say(format!(
        "A guest looks for 20:00 to 22:00: {count} rooms are free, from {}.",
        money(&offers["items"][0]["price_fen"])?
    ));

    let booking = json!({"resource_id": ROOM, "start": START, "minutes": 120});
    let order = guest.post("/api/reservation/create", booking.clone()).await?;
    let order_id = text(&order["order_id"])?;
    let this = json!({"order_id": order["order_id"]});
    say(format!("They reserve {ROOM}. It is held, with {} due.", money(&order["due_fen"])?));
    let refused =
        rival.post("/api/reservation/create", booking).await.err().context("the room was sold twice")?;
    say(format!("Someone else asks for the same time and is told: {refused}"));

    let pay = async |notifications: u32| {
        let payment =
            guest.post("/api/order/pay", json!({"order_id": order_id, "channel": "mini_program"})).await?;
        guest
            .post("/dev/pay", json!({"payment_id": payment["payment_id"], "notifications": notifications}))
            .await?;
        guest.post("/api/order/start", this.clone()).await
    };
    let order = pay(3).await?;
    say(format!(
        "They pay. WeChat notifies three times; the order is {} and has {}.",
        text(&order["state"])?,
        money(&order["paid_fen"])?
    ));
    let early =
        guest.post("/api/door/open", this.clone()).await.err().context("the door opened hours early")?;
    say(format!("They try the door already and are told: {early}"));

    wait(295).await?;
    guest.post("/api/door/open", this.clone()).await?;
    say(format!("They arrive and tap Open. Unlocks that the door has made: {}.", room().await?["unlocks"]));
    wait(5).await?;
    say(format!("The visit starts by itself. Lights and sound on: {}.", room().await?["powered"]));
    wait(105).await?;
    say(format!(
        "Their phone says: {}",
        text(&guest.get("/api/inbox/list", &[]).await?["items"][0]["text"])?
    ));

    guest.post("/api/order/extend", json!({"order_id": order_id, "minutes": 30})).await?;
    let order = pay(0).await?;
    say(format!(
        "They extend by 30 minutes. The notification is lost, so we ask WeChat: {} paid in all.",
        money(&order["paid_fen"])?
    ));
    wait(45).await?;
    say(format!("Time is up. Lights and sound on: {}.", room().await?["powered"]));
    wait(30).await?;
    let order = guest.get("/api/order/detail", &[("order_id", &order_id)]).await?;
    say(format!("The order is {}, at {}.", text(&order["state"])?, money(&order["fee_fen"])?));

    let audit = guest.get("/dev/audit", &[]).await?;
    ensure!(audit["violations"] == json!([]), "the audit found {audit}");
    say("The audit compares calendar, ledger, WeChat and devices, and finds nothing wrong.".to_owned());
    Ok(())
}

fn money(fen: &Value) -> anyhow::Result<String> {
    fen.as_i64().map(yuan).context("expected an amount")
}
