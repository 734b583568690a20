//! What things should cost, worked out from the terms that the town was set up with.

use chrono::{TimeDelta, Timelike};
use nightdesk_domain::{Fen, Timestamp};
use serde_json::Value;

use super::Person;
use super::offers::{PACKAGE_FEN, PACKAGE_MINUTES};
use super::set_up::{EVENING_HOURLY_FEN, FREE_SHIPPING_FROM_FEN, HOURLY_FEN, SHIPPING_FEN, WARES};
use crate::harness::text;

/// Asking again for the same time gives the same order, which a card may have covered since.
pub fn check(me: &Person, order: &Value, expected_fen: Fen) {
    if me.town.all("priced").contains(&order["order_id"]) {
        return;
    }
    me.town.announce("priced", &order["order_id"]);
    // A walk-in has no fee until its clock starts.
    let price = if order["visit"]["arrival"] == "walk_in" { "gross_fen" } else { "fee_fen" };
    if order[price] != expected_fen {
        me.town.complain("price_differs", &text(&order["order_id"]), format!("not {expected_fen}: {order}"));
    }
}

/// The server chooses the time of a game's table.
pub fn check_table(me: &Person, order: &Value) {
    let [start, end] = ["start", "end"].map(|name| text(&order["visit"][name]).parse::<Timestamp>().unwrap());
    check(me, order, of_stay(start, (end - start).num_minutes() as usize));
}

/// The cheapest mix of hourly rates and packages. No package crosses midnight.
pub fn of_stay(start: Timestamp, minutes: usize) -> Fen {
    // From each minute to the end, in sixtieths of a fen.
    let mut cheapest = vec![0; minutes + 1];
    for minute in (0..minutes).rev() {
        let in_shanghai = start + TimeDelta::hours(8) + TimeDelta::minutes(minute as i64);
        let rate = if (2..18).contains(&in_shanghai.hour()) { HOURLY_FEN } else { EVENING_HOURLY_FEN };
        cheapest[minute] = rate + cheapest[minute + 1];
        if in_shanghai.num_seconds_from_midnight() as usize + 60 * PACKAGE_MINUTES <= 24 * 3600 {
            let with_package = 60 * PACKAGE_FEN + cheapest[minutes.min(minute + PACKAGE_MINUTES)];
            cheapest[minute] = cheapest[minute].min(with_package);
        }
    }
    (cheapest[0] + 30) / 60
}

/// Each shop charges for sending a small order of goods.
pub fn of_cart(lines: &[Value], collected: &[&Value]) -> Fen {
    let of_shop = |shop: &str| {
        let sum = |kind: &str| {
            let wares = WARES.iter().filter(|ware| (ware.0, ware.2) == (shop, kind));
            let bought = wares.flat_map(|ware| {
                let its = lines.iter().filter(move |line| line["variant_id"] == ware.1);
                its.map(move |line| ware.3 * line["quantity"].as_i64().unwrap())
            });
            bought.sum::<Fen>()
        };
        let is_charged =
            (1..FREE_SHIPPING_FROM_FEN).contains(&sum("goods")) && !collected.iter().any(|id| *id == shop);
        sum("goods") + sum("service") + if is_charged { SHIPPING_FEN } else { 0 }
    };
    ["shop-a", "shop-b", "shop-c"].into_iter().map(of_shop).sum()
}
