//! The single-use codes that a lock holds for when it cannot be reached.

use serde::{Deserialize, Serialize};

use crate::{Id, Instant, Reason, Refusal, phrase};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct EmergencyCode {
    pub digits: String,
    /// The order whose customer it was sent to.
    pub sent_for: Option<Id>,
    pub used_at: Option<Instant>,
}

/// New codes that the lock has been sent. The old ones hold until it confirms.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rotation {
    pub command_id: Id,
    pub digits: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct EmergencyCodes {
    pub device_id: Id,
    pub codes: Vec<EmergencyCode>,
    pub rotation: Option<Rotation>,
}

impl EmergencyCodes {
    pub const COUNT: usize = 10;

    pub fn new(device_id: &Id, digits: Vec<String>) -> Self {
        let codes = digits.into_iter().map(|digits| EmergencyCode { digits, sent_for: None, used_at: None });
        Self { device_id: device_id.clone(), codes: codes.collect(), rotation: None }
    }

    /// Asking again for the same order gives the same code, until it is used.
    pub fn hand_out(&mut self, order_id: &Id) -> Result<String, Refusal> {
        let usable = self.codes.iter_mut().filter(|code| code.used_at.is_none());
        let code = usable
            .filter(|code| code.sent_for.as_ref().is_none_or(|sent| sent == order_id))
            .min_by_key(|code| code.sent_for.is_none());
        let code = code.ok_or_else(|| {
            Reason::LimitReached
                .saying(phrase!("The lock has no unused code; rotate them.", "门锁的应急码已用完，请更换。"))
        })?;
        code.sent_for = Some(order_id.clone());
        Ok(code.digits.clone())
    }

    pub fn mark_used(&mut self, digits: &str, now: Instant) {
        if let Some(code) = self.codes.iter_mut().find(|code| code.digits == digits) {
            code.used_at.get_or_insert(now);
        }
    }

    pub fn confirm(&mut self, command_id: &Id) {
        if let Some(rotation) = self.rotation.take_if(|rotation| rotation.command_id == *command_id) {
            *self = Self::new(&self.device_id, rotation.digits);
        }
    }
}
