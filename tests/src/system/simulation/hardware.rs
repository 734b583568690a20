//! Fitting a room with a lock and a controller of any make.

use nightdesk::vendors::{Product, credentials};
use nightdesk_domain::Id;
use nightdesk_domain::devices::drivers::Driver;
use nightdesk_store::items;
use serde_json::{Value, json};

use super::{Person, set_up};
use crate::harness::text;

/// The drivers of a lock and of a controller.
pub const MAKES: [(Driver, Driver); 3] =
    [(Driver::Nightdesk, Driver::Nightdesk), (Driver::Ttlock, Driver::Shelly), (Driver::Tuya, Driver::Tuya)];

pub async fn link_accounts(admin: &Person) {
    for driver in [Driver::Ttlock, Driver::Tuya] {
        let mut input = credentials(driver, "demo");
        input["merchant_id"] = set_up::MERCHANT.into();
        admin.must("admin/device/link-account", input).await;
    }
}

/// Gives its `device_id` and `emergency_codes`.
pub async fn install(admin: &Person, resource_id: &str, kind: &str, driver: Driver) -> Value {
    let cloud = &admin.town.cloud;
    let product = match (driver, kind) {
        (Driver::Nightdesk, _) => return set_up::device(admin, resource_id, kind).await,
        (Driver::Ttlock, _) => Some(Product::TtlockLock),
        (Driver::Tuya, "door") => Some(Product::TuyaLock),
        (Driver::Tuya, _) => Some(Product::TuyaBreaker),
        _ => None,
    };
    let device_id = match product {
        Some(product) => {
            let unit_id = cloud.bought.vendors.add("demo", product, resource_id);
            let devices = json!([{"unit_id": unit_id, "kind": kind, "resource_id": resource_id}]);
            let input =
                json!({"venue_id": resource_id.split('-').next(), "driver": driver, "devices": devices});
            admin.must("admin/device/assign", input).await["device_ids"][0].take()
        }
        None => {
            let input = json!({"resource_id": resource_id, "kind": kind, "driver": driver});
            admin.must("admin/device/enrol", input).await["device_id"].take()
        }
    };
    let device = cloud.app.store.get(items::device(&Id::new(text(&device_id)))).await.unwrap().unwrap();
    let prefix = cloud.app.devices().unwrap().topics.relay_prefix(&device.device_id);
    cloud.bought.plug_in(device, prefix);
    json!({"device_id": device_id, "emergency_codes": []})
}
