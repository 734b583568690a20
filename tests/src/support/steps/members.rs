//! Steps that import members, and read workbooks.

use nightdesk_domain::sheet::{self, SizeLimit};

use crate::harness::*;

pub const XLSX: &str = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

pub async fn owner(world: &World) -> Caller {
    world
        .anyone
        .signed_in(&dev_login(world, "owner", json!({"role": "merchant_owner", "merchant_id": "demo"})).await)
}

pub async fn manager(world: &World, venue_id: &str) -> Caller {
    world
        .anyone
        .signed_in(&dev_login(world, "manager", json!({"role": "venue_manager", "venue_id": venue_id})).await)
}

/// Its token outlasts any moving of the clock.
pub async fn dev_login(world: &World, name: &str, grant: Value) -> Value {
    world.anyone.post("/dev/login", json!({"name": name, "grant": grant})).await.ok()
}

/// At `ktv`, unless `input` names another venue.
pub async fn import(staff: &Caller, what: &str, file: impl AsRef<[u8]>, mut input: Value) -> Reply {
    input["venue_id"] = json!(input["venue_id"].as_str().unwrap_or("ktv"));
    let media_type = if file.as_ref().starts_with(b"PK") { XLSX } else { "text/csv" };
    input["upload_id"] = json!(staff.upload(media_type, file, json!({"venue_id": input["venue_id"]})).await);
    staff.post(&format!("/api/admin/import/{what}"), input).await
}

pub async fn import_members(staff: &Caller, file: impl AsRef<[u8]>) -> Value {
    import(staff, "members", file, json!({"apply": true})).await.ok()
}

pub async fn member(world: &World, phone: &str) -> Value {
    world.admin.get("/api/admin/member/detail", json!({"venue_id": "ktv", "phone": phone})).await.ok()
}

/// Taps the phone button as a new user of the mini-program, and gives them as they are then signed in.
pub async fn claim(world: &World, name: &str, phone: &str) -> Caller {
    let tap = json!({"platform": "phone", "code": format!("{phone}:{name}")});
    world.customer(name).await.post("/api/auth/link", tap).await.ok();
    world.customer(name).await
}

/// What was paid in at `demo`, and the bonus.
pub async fn stored_value(customer: &Caller) -> (i64, i64) {
    let wallet = customer.get("/api/wallet/balance", json!({"merchant_id": "demo"})).await.ok();
    let [balance_fen, bonus_fen] = ["balance_fen", "bonus_fen"].map(|name| wallet[name].as_i64().unwrap());
    (balance_fen - bonus_fen, bonus_fen)
}

/// Each row's cells, by heading.
pub fn workbook_rows(bytes: &[u8]) -> Vec<Value> {
    let table = sheet::tables(bytes, &[], SizeLimit::LARGE).unwrap().remove(0);
    let headings = table.headings();
    let rows = table.rows(&Vec::from_iter(headings.iter().map(|heading| Some(heading.position))));
    let by_heading =
        |row: sheet::Row| headings.iter().map(|heading| heading.name.clone()).zip(row.cells).collect();
    rows.into_iter().map(by_heading).collect()
}
