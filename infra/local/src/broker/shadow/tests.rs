use std::collections::HashMap;

use super::*;

fn update(shadow: &mut ThingShadow, state: Value, now: i64) -> HashMap<String, Value> {
    let payload = json!({"state": state}).to_string();
    shadow.serve(Operation::Update, payload.as_bytes(), now).messages.into_iter().collect()
}

#[test]
fn objects_merge_arrays_are_replaced_and_null_deletes() {
    let mut shadow = ThingShadow::default();
    update(&mut shadow, json!({"desired": {"light": {"hue": 1, "level": 2}, "songs": [1, 2], "fan": 1}}), 10);
    let sent =
        update(&mut shadow, json!({"desired": {"light": {"level": 3}, "songs": [3], "fan": null}}), 20);

    let current = &sent["update/documents"]["current"];
    assert_eq!(current["state"], json!({"desired": {"light": {"hue": 1, "level": 3}, "songs": [3]}}));
    assert_eq!(
        current["metadata"]["desired"]["light"],
        json!({"hue": {"timestamp": 10}, "level": {"timestamp": 20}})
    );
    assert_eq!(sent["update/documents"]["previous"]["state"]["desired"]["fan"], 1);
}

#[test]
fn a_delta_holds_only_what_is_not_yet_reported() {
    let mut shadow = ThingShadow::default();
    update(&mut shadow, json!({"reported": {"light": {"hue": 1, "level": 2}, "battery": 90}}), 0);
    let sent = update(&mut shadow, json!({"desired": {"light": {"hue": 1, "level": 3}, "fan": 1}}), 0);
    assert_eq!(sent["update/delta"]["state"], json!({"light": {"level": 3}, "fan": 1}));

    let sent = update(&mut shadow, json!({"reported": {"light": {"level": 3}, "fan": 1}}), 0);
    assert!(!sent.contains_key("update/delta"));
}

#[test]
fn a_rejected_update_changes_nothing() {
    let mut shadow = ThingShadow::default();
    update(&mut shadow, json!({"desired": {"revision": 5}}), 0);
    for (payload, code) in [
        ("{".to_owned(), 400),
        (json!({"desired": {}}).to_string(), 400),
        (json!({"state": {"desired": 1}}).to_string(), 400),
        (json!({"state": {"wanted": {}}}).to_string(), 400),
        (json!({"state": {}, "version": "1"}).to_string(), 400),
        (json!({"state": {}, "clientToken": "t".repeat(65)}).to_string(), 400),
        (json!({"state": {"desired": null}, "version": 2}).to_string(), 409),
        (json!({"state": {"desired": {"revision": "9".repeat(MAX_STATE_BYTES)}}}).to_string(), 413),
    ] {
        let answer = shadow.serve(Operation::Update, payload.as_bytes(), 0);
        assert_eq!(answer.outcome.unwrap_err().code, code, "{payload}");
        assert_eq!(shadow.summary(), Some(Shadow { version: 1, desired_revision: 5 }));
    }
}

#[test]
fn versions_carry_on_after_a_delete() {
    let mut shadow = ThingShadow::default();
    update(&mut shadow, json!({"desired": {"revision": 5}}), 0);
    assert_eq!(shadow.serve(Operation::Delete, b"", 0).outcome, Ok(()));
    assert_eq!(shadow.serve(Operation::Delete, b"", 0).outcome, Err(Rejection::NOT_FOUND));
    update(&mut shadow, json!({}), 0);
    assert_eq!(shadow.summary(), Some(Shadow { version: 2, desired_revision: 0 }));
}
