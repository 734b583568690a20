//! What a room cannot do with the hardware that it has.

use schemars::JsonSchema;
use serde::Serialize;

use super::DeviceRef;
use super::protocol::DeviceKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Limitation {
    NoLock,
    /// The door does not open without a network.
    NoKeypad,
    /// With no network, only a reservation that the lock was told of gets in.
    NoSpareCode,
    /// Tampering and an open door are found within the hour, and not at once.
    SlowAlarms,
    NoPowerControl,
    /// A reservation that starts while the network is down gets no power.
    NoOfflineStart,
    /// A loss of power or network takes minutes to notice.
    SlowOutages,
    /// The lights go out at the end, with no time to leave by.
    NoExitLight,
    NoAnnouncements,
}

/// A street door is only a door. A table has none, and is in a hall that has its own lights.
pub fn of(devices: &[DeviceRef], is_street_door: bool) -> Vec<Limitation> {
    let drivers_of = |is_wanted: fn(DeviceKind) -> bool| {
        let wanted = devices.iter().filter(|device| is_wanted(device.kind));
        Vec::from_iter(wanted.map(|device| device.driver.capabilities()))
    };
    let locks = drivers_of(|kind| kind == DeviceKind::Door);
    let controllers = drivers_of(DeviceKind::switches_power);
    let is_room = !locks.is_empty() && !is_street_door;
    let cannot_dim = !controllers.is_empty() && controllers.iter().all(|can| !can.keeps_itself_in_step);
    let holds = [
        (Limitation::NoLock, locks.is_empty()),
        (Limitation::NoKeypad, locks.iter().any(|can| !can.booking_codes)),
        (
            Limitation::NoSpareCode,
            locks.iter().any(|can| can.booking_codes && !can.emergency_codes && !can.offline_codes),
        ),
        (Limitation::SlowAlarms, locks.iter().any(|can| can.needs_account && !can.pushes_alarms)),
        (Limitation::NoPowerControl, controllers.is_empty() && !is_street_door),
        (Limitation::NoOfflineStart, controllers.iter().any(|can| !can.starts_offline)),
        (Limitation::SlowOutages, controllers.iter().any(|can| !can.keeps_itself_in_step)),
        (
            Limitation::NoExitLight,
            is_room && cannot_dim && drivers_of(|kind| kind == DeviceKind::Lights).is_empty(),
        ),
        (Limitation::NoAnnouncements, is_room && drivers_of(DeviceKind::announces).is_empty()),
    ];
    holds.into_iter().filter_map(|(limitation, holds)| holds.then_some(limitation)).collect()
}
