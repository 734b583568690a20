//! The 博瑞皓科 cloud speaker. Its cloud takes a text, and never says whether it was spoken.

use async_trait::async_trait;
use nightdesk_domain::Id;
use nightdesk_domain::devices::drivers::{Address, DeviceError, Failure};
use nightdesk_domain::devices::passcodes::fingerprint;
use nightdesk_domain::devices::protocol::{Act, Command};
use serde_json::Value;

use super::vendor::{Found, Login, Session, Vendor};
use super::{DeviceDriver, Result, Sent, unsupported};
use crate::transport::{CLOUD_TIMEOUT, Host};

#[derive(Clone)]
pub struct Tjbrhk(pub Host);

#[async_trait]
impl Vendor for Tjbrhk {
    /// The only way to check a token is to make a speaker speak.
    async fn sign_in(&self, Login { secret, speaker_version, .. }: Login) -> Result<Session> {
        Ok(Session { secret, speaker_version, ..Session::default() })
    }

    async fn discover(&self, _: &Session) -> Result<Option<Vec<Found>>> {
        Ok(None)
    }

    fn driver(&self, session: Session, address: &Address) -> Box<dyn DeviceDriver> {
        Box::new(Speaker { host: self.0.clone(), session, speaker_id: address.unit_id.clone() })
    }
}

struct Speaker {
    host: Host,
    session: Session,
    speaker_id: Id,
}

#[async_trait]
impl DeviceDriver for Speaker {
    async fn send(&self, command: &Command) -> Result<Sent> {
        const REPEATED: &str = "17";
        let Act::Announce { text } = &command.act else { return unsupported() };
        let fields = [
            ("id", &*self.speaker_id),
            ("token", &self.session.secret),
            ("version", &self.session.speaker_version.to_string()),
            ("message", text),
            // The cloud drops a repeat of this, so a lost reply does not have it spoken twice.
            ("seq", &fingerprint(&command.command_id).to_string()),
        ];
        let reply = self.host.post_form("/notify.php", &fields, CLOUD_TIMEOUT).await?;
        let code = match &reply["errcode"] {
            Value::String(code) => code.clone(),
            code => code.to_string(),
        };
        let failure = match &*code {
            "0" | REPEATED => return Ok(Sent::Confirmed),
            "1" => Failure::Unavailable,
            "2" | "8" => Failure::Unknown,
            "9" => Failure::Credentials,
            _ => Failure::Refused,
        };
        Err(DeviceError::new(failure, format!("{code} {}", reply["errmsg"].as_str().unwrap_or_default())))
    }
}
