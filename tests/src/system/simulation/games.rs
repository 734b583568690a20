//! Players who race for a game's places, share a table and split its fee.

use futures::future::join_all;
use serde_json::{Value, json};

use super::customer::{buy, naming};
use super::{Person, prices, visits};

pub async fn host(me: Person, input: usize) -> Option<()> {
    let (chance, town) = (me.chance(), &me.town);
    let start = me.on_grid(15, chance.pick(&[0, 0, 0, 2]));
    let terms = json!({"venue_id": "pool", "start": start, "minutes": 30, "table_type": "chinese_eight",
        "headcount": 2 + input % 2});
    let game = json!({"game_id": me.post("game/create", terms).await?["game_id"]});

    let mut rivals = Vec::from_iter((0..3).map(|_| town.anyone_of(&town.customers)));
    rivals.retain(|rival| rival.user_id != me.user_id);
    join_all(Vec::from_iter(rivals.iter().map(|rival| ask_in(&me, rival, &game)))).await;
    if chance.percent(10) {
        me.post("game/cancel", game.clone()).await;
    }

    let table = me.post("game/open-table", game.clone()).await?;
    prices::check_table(&me, &table);
    let visit = buy(&me, "visit", &table).await?;
    town.announce("table", &json!({"game": game, "host": [me.token, me.user_id]}));
    let guests = join_all(Vec::from_iter(rivals.iter().map(|guest| take_part(guest, &game))));
    let play = async {
        if visit["state"] == "reserved" {
            me.wait_until(start).await;
        }
        me.linger(10).await;
        if chance.percent(50) {
            me.post("order/checkout", naming(&visit)).await;
        }
        visits::stay(&me, &visit).await
    };
    futures::join!(play, guests);
    None
}

/// Someone from elsewhere in the town joins the latest game that has a table.
pub async fn drop_in(me: &Person) -> Option<()> {
    let table = me.town.recent("table", 1, 0)?;
    let host = me.town.person(serde_json::from_value(table["host"].clone()).unwrap());
    (host.user_id != me.user_id).then_some(())?;
    ask_in(&host, me, &table["game"]).await?;
    take_part(me, &table["game"]).await
}

async fn ask_in(host: &Person, rival: &Person, game: &Value) -> Option<Value> {
    let player = json!({"game_id": game["game_id"], "player_id": rival.user_id});
    if host.chance().percent(30) {
        host.post("game/invite", player).await?;
        return rival.post("game/apply", game.clone()).await;
    }
    rival.post("game/apply", game.clone()).await?;
    host.post(if host.chance().percent(90) { "game/accept" } else { "game/decline" }, player).await
}

async fn take_part(me: &Person, game: &Value) -> Option<()> {
    me.post("game/confirm", game.clone()).await?;
    if me.chance().percent(15) {
        me.linger(5).await;
        me.post("game/leave", game.clone()).await;
    }
    // Some ask before the table has settled, and some again after they have paid.
    for _ in 0..4 {
        me.linger(30).await;
        if let Some(share) = me.post("game/pay-share", game.clone()).await {
            buy(me, "share", &share).await;
        }
    }
    None
}
