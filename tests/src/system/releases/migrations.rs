//! The stored values that change as an older format is read. Any other difference counts as a loss.

use serde_json::Value;

/// What an `Item::migrate` does, said again on the item's fields as plain JSON.
pub struct Migration {
    pub kind: &'static str,
    /// Items in a lower format are migrated.
    pub format: u32,
    /// Changes an item as reading it must.
    pub change: fn(&mut Value),
    /// Gives a frozen item of this kind a value that `change` changes, unless some have one already.
    pub example: fn(&mut Value),
}

/// Oldest first.
pub const MIGRATIONS: &[Migration] = &[
    Migration {
        kind: "coupon",
        format: 2,
        change: |coupon| {
            let is_unbounded = coupon["benefit"]["type"] != "save" && coupon["benefit"]["most_fen"].is_null();
            if is_unbounded && coupon["merchant_id"].is_null() {
                coupon["benefit"]["most_fen"] = 5000.into();
            }
        },
        example: |coupon| coupon["benefit"] = serde_json::json!({"type": "percentage", "rate": "0.1"}),
    },
    Migration {
        kind: "venue",
        format: 2,
        change: forget_clean_visit_of_no_length,
        example: store_clean_visit_of_no_length,
    },
    Migration {
        kind: "resource",
        format: 2,
        change: forget_clean_visit_of_no_length,
        example: store_clean_visit_of_no_length,
    },
    Migration {
        kind: "order",
        format: 2,
        change: |order| {
            if order["kind"] != "visit" {
                return;
            }
            let is_over = order["state"] == "settled" || order["state"] == "cancelled";
            let has_a_bill = is_over && !order["ended_at"].is_null();
            order["grace_seconds"] = order["policy"]["grace_seconds"].clone();
            order["policy"]["max_overstay_fen"] = 20_000.into();
            for (setting, seconds) in [
                ("lock_confirm_seconds", 10),
                ("move_ahead_seconds", 900),
                ("report_failure_seconds", 600),
                ("offline_sale_seconds", 7200),
                ("on_call_after_seconds", 180),
                ("owner_after_seconds", 600),
            ] {
                order["policy"][setting] = seconds.into();
            }
            order["policy"]["grace_percent"] = if has_a_bill { 100 } else { 25 }.into();
            if !has_a_bill && order["policy"]["clean_visit_minutes"] == 0 {
                order["policy"]["clean_visit_minutes"] = 30.into();
            }
        },
        example: |_| (),
    },
    Migration {
        kind: "patron",
        format: 2,
        change: |customer_account| {
            let borne_out = customer_account["spent_fen"].as_i64().unwrap() / 1000;
            customer_account["standing"] =
                customer_account["standing"].as_i64().unwrap().min(borne_out).into();
        },
        example: |customer_account| customer_account["standing"] = 10.into(),
    },
];

fn forget_clean_visit_of_no_length(place: &mut Value) {
    if place["policy"]["clean_visit_minutes"] == 0 {
        place["policy"].as_object_mut().unwrap().remove("clean_visit_minutes");
    }
}

fn store_clean_visit_of_no_length(place: &mut Value) {
    place["policy"]["clean_visit_minutes"] = 0.into();
}
