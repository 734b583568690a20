//! Opening doors for visits, by phone or by code.

use nightdesk_domain::device::SpentCode;
use nightdesk_domain::device_protocol::{Act, DeviceKind};
use nightdesk_domain::refusal::require;
use nightdesk_domain::visit::Visit;

use super::commands::{self, CommandRef};
use super::visits;
use crate::prelude::*;
use crate::runtime::signer::Signer;

/// Unlocks the given door of a visit, or else its first.
pub async fn unlock(tx: &Tx, mut visit: Visit, device_id: Option<&Id>) -> Result<CommandRef> {
    tx.want(items::resource(&visit.resource_id));
    visits::change(tx, &mut visit, Visit::enter).await?;
    let resource = tx.peek_required(items::resource(&visit.resource_id)).await?;
    let mut doors =
        resource.devices.iter().filter(|device| device.kind == DeviceKind::Door).map(|door| &door.device_id);
    let door = match device_id {
        Some(wanted) => doors.find(|door| *door == wanted).ok_or(Reason::WrongDoor)?,
        None => doors.next().ok_or(Reason::NoDoor)?,
    };
    commands::issue(tx, door, Act::Unlock, Some(visit.id()))
}

/// What a phone shows to a lock. Nothing is stored until it is used.
pub struct DoorCode {
    pub order_id: Id,
    pub code_id: Id,
    pub expires_at: Instant,
}

impl DoorCode {
    const PURPOSE: &str = "door code";

    pub fn seal(&self, signer: &Signer) -> String {
        signer.seal(Self::PURPOSE, &[&self.order_id, &self.code_id, &self.expires_at.timestamp().to_string()])
    }

    pub fn unseal(signer: &Signer, code: &str) -> Option<Self> {
        let [order_id, code_id, expiry] = signer.unseal(Self::PURPOSE, code)?;
        Some(Self { order_id, code_id, expires_at: Instant::from_timestamp(expiry.parse().ok()?, 0)? })
    }

    /// Spends the code and unlocks the door that read it, both or neither.
    pub async fn redeem(&self, tx: Tx, device_id: &Id) -> Result<CommandRef> {
        tx.want(items::visit(&self.order_id));
        let spent = tx.get(items::spent_code(&self.code_id)).await?.is_some();
        require(!spent && tx.now() < self.expires_at, Reason::BadCredentials)?;
        tx.put(&SpentCode { code_id: self.code_id.clone(), expires_at: self.expires_at })?;
        unlock(&tx, visits::any(&tx, &self.order_id).await?, Some(device_id)).await
    }
}
