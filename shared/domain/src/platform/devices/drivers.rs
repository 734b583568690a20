//! The ways in which a device is reached, and what each can do.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::Display;

use super::protocol::DeviceKind;
use crate::language::Phrase;
use crate::{Id, Refusal, phrase};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Display, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Driver {
    /// Nightdesk's own protocol, over MQTT or HTTP.
    #[default]
    Nightdesk,
    /// A Shelly relay of the second generation or later, over MQTT.
    Shelly,
    /// A lock in TTLock's (通通锁) cloud.
    Ttlock,
    /// A switch, breaker or lock in Tuya's cloud.
    Tuya,
    /// A 博瑞皓科 cloud speaker.
    Tjbrhk,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Capabilities {
    pub kinds: &'static [DeviceKind],
    /// It is reached through a merchant's account in a vendor's cloud.
    pub needs_account: bool,
    /// It follows a desired state, reports by itself and ignores a repeated command. Others must be polled.
    pub keeps_itself_in_step: bool,
    /// A controller starts a reservation with no network.
    pub starts_offline: bool,
    /// A lock holds a keypad code for each reservation.
    pub booking_codes: bool,
    /// A lock holds spare single-use codes.
    pub emergency_codes: bool,
    /// The vendor can make a code that the lock accepts without having been told of it.
    pub offline_codes: bool,
    /// A lock's alarms reach us as they happen, and not only when we ask.
    pub pushes_alarms: bool,
}

impl Driver {
    pub const WITH_ACCOUNTS: [Self; 3] = [Self::Ttlock, Self::Tuya, Self::Tjbrhk];

    pub fn capabilities(self) -> Capabilities {
        use DeviceKind::*;
        const RELAY: &[DeviceKind] = &[Door, PowerRelay, LightsAndSound, Lights, Sound, AirConditioning];
        let cloud = Capabilities { needs_account: true, ..Capabilities::default() };
        match self {
            Self::Nightdesk => Capabilities {
                kinds: &[
                    Door,
                    PowerRelay,
                    LightsAndSound,
                    Lights,
                    Sound,
                    RoomTerminal,
                    Speaker,
                    CheckInTerminal,
                    PresenceSensor,
                ],
                keeps_itself_in_step: true,
                starts_offline: true,
                booking_codes: true,
                emergency_codes: true,
                pushes_alarms: true,
                ..Capabilities::default()
            },
            Self::Shelly => Capabilities { kinds: RELAY, ..Capabilities::default() },
            Self::Ttlock => Capabilities {
                kinds: &[Door],
                booking_codes: true,
                offline_codes: true,
                pushes_alarms: true,
                ..cloud
            },
            Self::Tuya => Capabilities { kinds: RELAY, booking_codes: true, ..cloud },
            Self::Tjbrhk => Capabilities { kinds: &[Speaker], ..cloud },
        }
    }

    pub fn name(self) -> Phrase {
        match self {
            Self::Nightdesk => phrase!("Nightdesk", "夜台"),
            Self::Shelly => phrase!("Shelly", "Shelly"),
            Self::Ttlock => phrase!("TTLock", "通通锁"),
            Self::Tuya => phrase!("Tuya", "涂鸦"),
            Self::Tjbrhk => phrase!("The cloud speaker", "博瑞皓科云音箱"),
        }
    }

    pub fn is_own(&self) -> bool {
        *self == Self::Nightdesk
    }

    pub fn check_kind(self, kind: DeviceKind) -> Result<(), Refusal> {
        let cause = || phrase!("this driver has no device of that kind", "该品牌的设备不支持此用途");
        self.capabilities()
            .kinds
            .contains(&kind)
            .then_some(())
            .ok_or_else(|| Refusal::invalid("kind", cause()))
    }
}

/// Where a bought device is found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "DeviceAddress")]
pub struct Address {
    pub driver: Driver,
    /// The vendor's id of the lock, switch or speaker, or a Shelly's MQTT client id.
    pub unit_id: Id,
    /// Which of its outputs, numbered as the vendor does. 0 if it has only one.
    pub channel: u32,
}

/// One physical product, in one venue. Each of its channels is a device, and no channel serves two.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Unit {
    pub driver: Driver,
    pub unit_id: Id,
    pub venue_id: Id,
    pub channels: Vec<(u32, Id)>,
}

impl Unit {
    pub const MAX_CHANNEL: u32 = 8;

    pub fn new(address: &Address, venue_id: &Id) -> Self {
        let Address { driver, unit_id, .. } = address.clone();
        Self { driver, unit_id, venue_id: venue_id.clone(), channels: Vec::new() }
    }

    pub fn device_on(&self, channel: u32) -> Option<&Id> {
        self.channels.iter().find(|(used, _)| *used == channel).map(|(_, device_id)| device_id)
    }

    pub fn device_ids(&self) -> impl Iterator<Item = &Id> {
        self.channels.iter().map(|(_, device_id)| device_id)
    }
}

/// Why a device did not do what was asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Failure {
    /// The vendor or the broker gave no answer, or is busy.
    Unavailable,
    /// The vendor cannot reach the device.
    Offline,
    /// A new token may help.
    Token,
    /// The account must be linked again.
    Credentials,
    /// The account's calls are used up, or its subscription has ended.
    Quota,
    /// The owner has mistyped the user name or password of the vendor's app.
    Password,
    /// The account has no such device.
    Unknown,
    Refused,
}

impl Failure {
    /// Whether trying again in a few seconds is unlikely to help.
    pub fn is_lasting(self) -> bool {
        matches!(self, Self::Offline | Self::Credentials | Self::Quota | Self::Unknown)
    }

    /// Whether the account is at fault, and not the device.
    pub fn is_of_account(self) -> bool {
        matches!(self, Self::Token | Self::Credentials | Self::Quota)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{failure:?}: {said}")]
pub struct DeviceError {
    pub failure: Failure,
    /// The vendor's own code and words, for its support desk.
    pub said: String,
}

impl DeviceError {
    pub fn new(failure: Failure, said: impl ToString) -> Self {
        Self { failure, said: said.to_string().chars().take(160).collect() }
    }

    pub fn explanation(&self) -> Phrase {
        let said = &self.said;
        match self.failure {
            Failure::Unavailable => {
                phrase!(
                    "The vendor is busy or did not answer. Try again later.",
                    "暂时连不上厂商的服务，请稍后再试。"
                )
            }
            Failure::Password => phrase!(
                "The user name or password of the vendor's app is wrong ({said}).",
                "厂商应用的登录账号或密码不正确（{said}）。"
            ),
            Failure::Unknown => phrase!(
                "The account has no device with this number. Check the label, and the account ({said}).",
                "厂商账号中没有这个编号的设备，请核对标签和账号（{said}）。"
            ),
            Failure::Offline => phrase!(
                "The vendor cannot reach it. Check its power, network and gateway ({said}).",
                "厂商连不上该设备，请检查电源、网络和网关（{said}）。"
            ),
            Failure::Token | Failure::Credentials => phrase!(
                "The vendor does not accept the account's id or secret. Link it again ({said}).",
                "厂商不接受该账号的应用编号或密钥，请核对后重新绑定（{said}）。"
            ),
            Failure::Quota => phrase!(
                "The account's calls are used up, or its subscription has ended ({said}).",
                "该账号的调用次数已用完或服务已到期（{said}）。"
            ),
            Failure::Refused => phrase!("It was refused ({said}).", "请求被拒绝（{said}）。"),
        }
    }
}
