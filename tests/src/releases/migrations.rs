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
pub const MIGRATIONS: &[Migration] = &[Migration {
    kind: "coupon",
    format: 2,
    change: |coupon| {
        let is_unbounded = coupon["benefit"]["type"] != "save" && coupon["benefit"]["most_fen"].is_null();
        if is_unbounded && coupon["merchant_id"].is_null() {
            coupon["benefit"]["most_fen"] = 5000.into();
        }
    },
    example: |coupon| coupon["benefit"] = serde_json::json!({"type": "percentage", "rate": "0.1"}),
}];
