//! Members who top up at the merchant, and staff who import sheets, change balances and charge for damage.

use nightdesk_gateways::files::Files;
use serde_json::{Value, json};

use super::Person;
use super::customer::{buy, with};
use super::set_up::MERCHANT;
use crate::harness::text;

const REASON: &str = "Staff say so";

pub async fn top_up(me: Person) -> Option<()> {
    let input = json!({"merchant_id": MERCHANT, "amount_fen": me.chance().pick(&[1000, 5000, 20000])});
    buy(&me, "top_up", &me.post("wallet/top-up", input).await?).await?;
    me.town.announce("member", &json!(me.user_id));
    Some(())
}

pub async fn meddle(me: &Person, draw: usize) -> Option<Value> {
    let chance = me.chance();
    let amount_fen = chance.between(1, 6000);
    let (route, mut input) = match chance.between(1, 6) {
        1 => return import(me).await,
        2..=3 => return charge_for_damage(me, draw).await,
        4 => ("admin/member/top-up", json!({"amount_fen": amount_fen})),
        5 => ("admin/member/adjust", json!({"paid_change_fen": -amount_fen, "bonus_change_fen": 100})),
        _ => ("admin/member/pay-back", json!({"amount_fen": amount_fen})),
    };
    (input["venue_id"], input["user_id"], input["reason"]) =
        (json!("ktv"), me.town.recent("member", 5, draw)?, json!(REASON));
    me.post(route, input).await
}

async fn upload(me: &Person, media_type: &str, file: Vec<u8>) -> Option<Value> {
    let input = json!({"merchant_id": MERCHANT, "media_type": media_type, "bytes": file.len()});
    let mut link = me.post("admin/upload/create", input).await?;
    me.town.cloud.services.write(&text(&link["url"]), file).await.ok()?;
    Some(link["upload_id"].take())
}

/// The same few phones come again with other amounts, so imports correct and undo one another.
async fn import(me: &Person) -> Option<Value> {
    let chance = me.chance();
    let row = |number| {
        format!(
            "139{number:08},{},1,{},{}\n",
            chance.between(0, 3),
            chance.between(0, 3),
            chance.between(0, 2)
        )
    };
    let file = String::from_iter(
        ["phone,balance,bonus,points,credits\n".to_owned()].into_iter().chain((0..12).map(row)),
    );
    let upload_id = upload(me, "text/csv", file.into()).await?;
    let input = json!({"venue_id": "ktv", "upload_id": upload_id, "apply": true, "skip_problems": true});
    let imported = me.post("admin/import/members", input).await.filter(|_| chance.percent(50))?;
    me.post("admin/import/undo", json!({"import_id": imported["import"]["import_id"]})).await
}

async fn charge_for_damage(me: &Person, draw: usize) -> Option<Value> {
    let visit = me.town.recent("visit", 8, draw)?;
    let photo_id = upload(me, "image/png", b"photo".into()).await?;
    let charge =
        json!({"amount_fen": me.chance().between(1, 4000), "description": "Broken", "photos": [photo_id]});
    me.post("admin/order/charge-damage", with(&visit, charge)).await?;
    let account = me.town.customers.iter().find(|(_, user_id)| visit["customer_id"] == *user_id)?;
    let customer = me.town.person(account.clone());
    customer.post("order/dispute-damage", with(&visit, json!({"text": "Not me"}))).await
}
