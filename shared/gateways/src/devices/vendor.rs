//! What Nightdesk needs from a vendor's cloud, apart from its devices.

use async_trait::async_trait;
use nightdesk_domain::devices::drivers::Address;
use nightdesk_domain::devices::protocol::DeviceKind;
use nightdesk_domain::language::Phrase;
use nightdesk_domain::{Id, Timestamp, phrase};
use serde::{Deserialize, Serialize};

use super::{DeviceDriver, Result};

/// What an owner types. Each vendor needs some of it. The password is not kept.
#[derive(Default)]
pub struct Login {
    pub client_id: String,
    pub secret: String,
    pub username: String,
    pub password: String,
    pub speaker_version: u32,
}

/// It is stored only as sealed by the vault, and has no `Debug` so that it cannot be logged.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Session {
    pub client_id: String,
    pub secret: String,
    pub access_token: String,
    pub refresh_token: String,
    pub renew_at: Option<Timestamp>,
    pub speaker_version: u32,
}

/// Why a device in an account cannot serve a venue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unsuitable {
    NoGateway,
    NoRemoteUnlock,
    NoTimer,
}

impl Unsuitable {
    pub fn explanation(self) -> Phrase {
        match self {
            Self::NoGateway => phrase!(
                "It has no gateway, so it cannot be opened from a phone. Add one in the vendor's app.",
                "该门锁没有连接网关，无法远程开门。请先在厂商的应用中添加网关。"
            ),
            Self::NoRemoteUnlock => phrase!(
                "Remote unlocking is off. Switch it on in the vendor's app.",
                "该门锁未开启远程开锁，请先在厂商的应用中开启。"
            ),
            Self::NoTimer => phrase!(
                "It has no countdown, so it would stay on if the network failed.",
                "该开关没有倒计时功能，断网时无法按时断电。"
            ),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Product {
    Lock { code_digits: u32 },
    Switch { channels: Vec<u32> },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Found {
    pub unit_id: Id,
    pub name: String,
    pub product: Product,
    pub unsuitable: Option<Unsuitable>,
}

impl Product {
    pub fn channels(&self) -> &[u32] {
        match self {
            Self::Lock { .. } => &[0],
            Self::Switch { channels } => channels,
        }
    }

    pub fn kinds(&self) -> &'static [DeviceKind] {
        use DeviceKind::*;
        match self {
            Self::Lock { .. } => &[Door],
            Self::Switch { .. } => &[PowerRelay, Lights, Sound, AirConditioning, LightsAndSound],
        }
    }
}

impl Found {
    pub fn name_of(&self, channel: u32) -> String {
        let name: String = self.name.chars().take(50).collect();
        if self.product.channels().len() > 1 { format!("{name} #{channel}") } else { name }
    }
}

/// An account with more pages of anything is read this far.
pub(super) const MOST_PAGES: u32 = 10;

#[async_trait]
pub trait Vendor: Send + Sync {
    async fn sign_in(&self, login: Login) -> Result<Session>;

    async fn renew(&self, session: Session) -> Result<Session> {
        Ok(session)
    }

    /// The account's locks and switches. `None` if the vendor has no list.
    async fn discover(&self, session: &Session) -> Result<Option<Vec<Found>>>;

    fn driver(&self, session: Session, address: &Address) -> Box<dyn DeviceDriver>;
}
