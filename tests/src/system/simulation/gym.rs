//! Members at the gym, and the staff who keep its timetable.

use serde_json::{Value, json};

use super::Person;
use super::customer::buy;
use crate::harness::text;

pub async fn attend(me: Person, input: usize) -> Option<()> {
    let (chance, class) = (me.chance(), json!({"class_id": me.town.recent("class", 2, input)?}));
    let mut seat = class.clone();
    seat["pay_with"] = json!(chance.pick(&[None, None, Some("money")]));
    seat["spot"] = json!(chance.percent(25).then(|| chance.between(1, 2)));
    let booking = match me.ask("class/book", seat.clone()).await {
        Ok(booking) => booking,
        Err(reason) if reason.as_deref() == Some("CLASS_FULL") => wait_for_seat(&me, &class, seat).await?,
        Err(_) => return None,
    };
    take_part(&me, &booking).await
}

async fn wait_for_seat(me: &Person, class: &Value, seat: Value) -> Option<Value> {
    me.post("class/wait", class.clone()).await?;
    for _ in 0..me.chance().between(1, 5) {
        me.linger(6).await;
        if let Some(booking) = me.post("class/accept", seat.clone()).await {
            return Some(booking);
        }
    }
    if me.chance().percent(40) {
        me.post("class/cancel", class.clone()).await;
    }
    None
}

async fn take_part(me: &Person, booking: &Value) -> Option<()> {
    let (class, attendee) = (json!({"class_id": booking["class_id"]}), &me.user_id);
    me.town.announce("booking", &json!({"class_id": booking["class_id"], "user_id": attendee}));
    if booking["state"] == "pending" {
        buy(me, "seat", booking).await?;
    }
    if me.chance().percent(45) {
        me.linger(20).await;
        return me.post("class/cancel", class).await.map(drop);
    }
    me.wait_until(text(&booking["class"]["start"]).parse().unwrap()).await;
    let desk = me.town.anyone_of(&me.town.staff);
    desk.post("admin/class/check-in", json!({"class_id": booking["class_id"], "user_id": attendee}))
        .await
        .map(drop)
}

pub async fn train_or_buy_pass(me: Person, input: usize) -> Option<()> {
    if input.is_multiple_of(2) {
        let pass = json!({"venue_id": "gym", "product_id": me.town.recent("pass", 1, 0)?});
        return buy(&me, "pass order", &me.post("pass/buy", pass).await?).await.map(drop);
    }
    let (coach_id, start) = (me.town.recent("coach", 1, 0)?, me.on_grid(30, input / 2 % 2));
    take_part(
        &me,
        &me.post("coach/book", json!({"venue_id": "gym", "coach_id": coach_id, "start": start})).await?,
    )
    .await
}

pub async fn schedule_class(me: &Person) -> Option<()> {
    let chance = me.chance();
    let coach_id = me.town.recent("coach", 1, 0).filter(|_| chance.percent(30));
    let course = json!({"name": "Spin", "minutes": 30, "capacity": chance.between(2, 3), "spots": 5, "credits": 1,
        "price_fen": 4500, "coach_id": coach_id, "resource_id": chance.percent(40).then_some("gym-1")});
    let class = json!({"venue_id": "gym", "start": me.on_grid(30, 1), "course": course});
    me.town.announce("class", &me.post("admin/class/create", class).await?["class_id"]);
    Some(())
}

pub async fn meddle(me: &Person, draw: usize) -> Option<Value> {
    let (chance, reason) = (me.chance(), "Staff say so");
    let class_id = me.town.recent("class", 2, draw)?;
    let mut booking = me.town.recent("booking", 6, draw)?;
    booking["reason"] = json!(reason);
    match chance.between(1, 7) {
        1 => me.post("admin/class/cancel", json!({"class_id": class_id, "reason": reason})).await,
        2..=3 => {
            let change = json!({"class_id": class_id, "reason": reason, "capacity": chance.between(2, 5)});
            me.post("admin/class/update", change).await
        }
        4 => {
            let change = json!({"class_id": class_id, "reason": reason, "start": me.on_grid(30, 2)});
            me.post("admin/class/update", change).await
        }
        5 => me.post("admin/class/remove-member", booking).await,
        6 => {
            booking["came"] = json!(chance.percent(50));
            me.post("admin/class/correct-attendance", booking).await
        }
        _ => {
            let pass = me.town.recent("pass order", 3, draw)?;
            let refund = json!({"venue_id": "gym", "user_id": pass["customer_id"], "pass_id": pass["order_id"], "reason": reason});
            me.post("admin/pass/refund", refund).await
        }
    }
}
