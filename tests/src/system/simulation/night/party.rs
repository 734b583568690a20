//! A party that does what the app offers, and notes how many minutes it had a room with power.

use chrono::TimeDelta;
use nightdesk_domain::Timestamp;
use serde_json::{Value, json};

use super::{BOOKED_AFTER_MINUTES, Failure, Room, STAY_MINUTES};
use crate::cloud::{Bought, MINUTE, SECOND};
use crate::harness::text;
use crate::simulation::Person;
use crate::simulation::customer::{naming, with};

pub(super) struct Party<'a> {
    pub me: Person,
    pub rooms: &'a [Room],
    pub booked: &'a Room,
}

#[derive(Debug)]
pub(super) struct Evening {
    pub order_id: String,
    pub good_minutes: i64,
    /// A door did not answer, or the room was dark.
    pub has_met_trouble: bool,
}

impl Party<'_> {
    fn fleet(&self) -> &Bought {
        &self.me.town.cloud.bought
    }

    async fn sleep(&self, length: i64) {
        self.me.town.cloud.env.time.sleep(length).await;
    }

    /// Gives nothing for a party that cancelled.
    pub async fn spend_evening(&self, start: Timestamp, failure: Failure) -> Option<Evening> {
        let me = &self.me;
        me.wait_until(start + TimeDelta::minutes(BOOKED_AFTER_MINUTES)).await;
        let stay = json!({"resource_id": self.booked.resource_id, "start": start, "minutes": STAY_MINUTES});
        let order = me.must("reservation/create", stay).await;
        let payment = me.must("order/pay", with(&order, json!({"channel": "mini_program"}))).await;
        assert!(me.town.cloud.provider.pay(&text(&payment["payment_id"])));
        self.sleep(MINUTE).await;
        if failure.after_minutes == -25 && me.chance().percent(25) {
            self.cancel(&order, start).await;
            return None;
        }
        me.wait_until(start).await;
        self.sleep(SECOND).await;
        let mut evening =
            Evening { order_id: text(&order["order_id"]), good_minutes: 0, has_met_trouble: false };
        self.stay(&order, &mut evening).await;
        Some(evening)
    }

    async fn cancel(&self, order: &Value, start: Timestamp) {
        self.me.must("order/cancel", naming(order)).await;
        self.me.wait_until(start + TimeDelta::minutes(1)).await;
        let place =
            self.me.get("table/detail", json!({"resource_id": self.booked.resource_id})).await.unwrap();
        if place["status"] != "in_use" && self.fleet().gives_power(&self.booked.controller) {
            self.me.town.complain("power_for_unpaid_time", &text(&order["order_id"]), place.to_string());
        }
    }

    async fn stay(&self, order: &Value, evening: &mut Evening) -> Option<()> {
        let mut inside = None;
        let mut dark_minutes = 0;
        loop {
            let visit = self.me.get("order/detail", naming(order)).await?;
            let end: Timestamp = text(&visit["visit"]["end"]).parse().unwrap();
            if visit["state"] != "in_use" || end <= self.me.now() {
                return Some(());
            }
            let room = self.rooms.iter().find(|room| visit["visit"]["resource_id"] == room.resource_id)?;
            if inside != Some(&room.resource_id) && !self.get_in(order, room, evening).await? {
                // Some give up, and go home without a word.
                if evening.good_minutes == 0 && self.me.chance().percent(40) {
                    return None;
                }
                self.complain(order).await?;
                continue;
            }
            inside = Some(&room.resource_id);
            if self.fleet().gives_power(&room.controller) {
                evening.good_minutes += 1;
            } else {
                evening.has_met_trouble = true;
                dark_minutes += 1;
                // Where the bill is paused already, some do not ask for anything.
                let is_content = visit["visit"]["problem"] == "bill_paused" && self.me.chance().percent(90);
                if dark_minutes > 2 && !is_content {
                    self.complain(order).await?;
                    dark_minutes = 0;
                    continue;
                }
            }
            self.sleep(MINUTE).await;
        }
    }

    async fn get_in(&self, order: &Value, room: &Room, evening: &mut Evening) -> Option<bool> {
        let unlock = self.me.post("door/open", naming(order)).await?;
        self.sleep(15 * SECOND).await;
        if self.me.get("door/status", unlock).await?["progress"] == "confirmed" {
            return Some(true);
        }
        evening.has_met_trouble = true;
        let door = self.me.get("door/list", json!({})).await?["items"][0]["doors"][0].take();
        let Some(emergency_codes) = door["emergency_code"].as_str() else {
            // A bought lock has no spare code for a booking that never reached it.
            if room.is_own_make || door["booking_code"].is_string() {
                self.me.town.complain("no_code_in_15_seconds", &evening.order_id, door.to_string());
            }
            return Some(false);
        };
        let mut codes = door["booking_code"].as_str().into_iter().chain(emergency_codes.split(" / "));
        Some(codes.any(|code| self.fleet().type_code(&room.lock, code, &room.enrolled_codes)))
    }

    /// Takes another room if there is one, and otherwise the money.
    async fn complain(&self, order: &Value) -> Option<Value> {
        let ask = |remedy| self.me.post("order/remedy", with(order, json!({"remedy": remedy})));
        let has_spare = !self.me.get("order/remedies", naming(order)).await?["spare_name"].is_null();
        if has_spare && let Some(moved) = ask("move").await {
            return Some(moved);
        }
        ask("refund").await
    }
}
