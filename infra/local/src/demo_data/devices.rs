//! The demo's devices. Most speak Nightdesk's own protocol, and the last rooms and tables have bought ones.

use anyhow::Context;
use nightdesk_domain::Id;
use nightdesk_domain::devices::Device;
use nightdesk_domain::devices::drivers::Driver;
use nightdesk_domain::devices::protocol::DeviceKind::{self, *};
use nightdesk_store::items;
use serde_json::json;

use self::Hardware::{Cloud, Own, Shelly};
use super::{Loader, MERCHANT};
use crate::vendors::credentials;

pub enum Hardware {
    Own(DeviceKind),
    /// The next channel of the room's relay.
    Shelly(DeviceKind),
    /// By its name in the vendor's app or, for a speaker, its number.
    Cloud(Driver, &'static str, DeviceKind),
}

pub fn of_room(number: u32) -> &'static [Hardware] {
    match number {
        105 => &[
            Cloud(Driver::Ttlock, "105 门锁", Door),
            Shelly(Lights),
            Shelly(Sound),
            Shelly(AirConditioning),
            Cloud(Driver::Tjbrhk, "1001", Speaker),
        ],
        106 => &[
            Cloud(Driver::Tuya, "106 门锁", Door),
            Cloud(Driver::Tuya, "106 总闸", LightsAndSound),
            Cloud(Driver::Tjbrhk, "1002", Speaker),
        ],
        _ => &[Own(Door), Own(LightsAndSound), Own(RoomTerminal), Own(Speaker)],
    }
}

pub fn of_table(number: u32) -> &'static [Hardware] {
    match number {
        7 => &[Shelly(PowerRelay)],
        8 => &[Cloud(Driver::Tuya, "8 号台", PowerRelay)],
        _ => &[Own(PowerRelay)],
    }
}

impl Loader<'_> {
    pub(super) async fn link_accounts(&self) -> anyhow::Result<()> {
        for driver in Driver::WITH_ACCOUNTS {
            let mut input = credentials(driver, "demo");
            input["merchant_id"] = MERCHANT.into();
            self.admin.post("/api/admin/device/link-account", input).await?;
        }
        Ok(())
    }

    pub(super) async fn install(
        &self,
        venue_id: &str,
        resource_id: &str,
        wanted: &[Hardware],
    ) -> anyhow::Result<()> {
        let enrolled = self.devices_in(resource_id).await?.len();
        for hardware in wanted.iter().skip(enrolled) {
            self.add(venue_id, resource_id, hardware).await?;
        }
        for device in self.devices_in(resource_id).await? {
            self.stack.plug_in(&device).await?;
        }
        Ok(())
    }

    async fn devices_in(&self, resource_id: &str) -> anyhow::Result<Vec<Device>> {
        let tx = self.stack.app.snapshot();
        let resource = tx.peek_required(items::resource(&Id::new(resource_id))).await?;
        Ok(tx
            .peek_all(resource.devices.iter().map(|device| items::device(&device.device_id)).collect())
            .await?)
    }

    async fn add(&self, venue_id: &str, resource_id: &str, hardware: &Hardware) -> anyhow::Result<()> {
        let (route, input) = match hardware {
            Own(kind) => ("enrol", json!({"resource_id": resource_id, "kind": kind})),
            Shelly(kind) => {
                let mut channels = self.devices_in(resource_id).await?;
                channels.retain(|device| device.driver() == Driver::Shelly);
                let relay_id = channels.first().map(|first| &first.device_id);
                let input = json!({"resource_id": resource_id, "kind": kind, "driver": "shelly", "relay_id": relay_id, "relay_channel": channels.len()});
                ("enrol", input)
            }
            Cloud(driver, name, kind) => {
                let query = [("venue_id", venue_id), ("driver", &driver.to_string())];
                let found = self.admin.get("/api/admin/device/discover", &query).await?;
                let found =
                    found["items"].as_array().context("no list")?.iter().find(|found| found["name"] == *name);
                let unit_id = found.map_or(json!(name), |found| found["unit_id"].clone());
                let devices = json!([{"unit_id": unit_id, "kind": kind, "resource_id": resource_id}]);
                ("assign", json!({"venue_id": venue_id, "driver": driver, "devices": devices}))
            }
        };
        self.admin.post(&format!("/api/admin/device/{route}"), input).await.map(drop)
    }
}
