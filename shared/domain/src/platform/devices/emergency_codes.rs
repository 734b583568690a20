//! The codes for when a lock cannot be reached: the single-use ones that it holds, or else those that parties
//! have been given in their place.

use serde::{Deserialize, Serialize};

use super::passcodes::fingerprint;
use crate::{Id, Reason, Refusal, Timestamp, phrase};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct EmergencyCode {
    pub digits: String,
    /// The order whose customer it was sent to.
    pub sent_for: Option<Id>,
    pub used_at: Option<Timestamp>,
    /// Set for a code that ends by the clock, and not by being used or replaced.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub works_until: Option<Timestamp>,
}

/// New codes that the lock has been sent. Until it confirms, it may hold either these or the old ones.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rotation {
    command_id: Id,
    codes: Vec<EmergencyCode>,
}

impl Rotation {
    pub fn digits(&self) -> Vec<String> {
        self.codes.iter().filter(|code| code.used_at.is_none()).map(|code| code.digits.clone()).collect()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct EmergencyCodes {
    pub device_id: Id,
    pub codes: Vec<EmergencyCode>,
    pub rotation: Option<Rotation>,
}

fn unused(digits: Vec<String>) -> Vec<EmergencyCode> {
    digits
        .into_iter()
        .map(|digits| EmergencyCode { digits, sent_for: None, used_at: None, works_until: None })
        .collect()
}

impl EmergencyCodes {
    pub const COUNT: usize = 10;

    pub fn new(device_id: &Id, digits: Vec<String>) -> Self {
        Self { device_id: device_id.clone(), codes: unused(digits), rotation: None }
    }

    /// One code of each set that the lock may hold. Asking again for the same order gives the same, until used.
    pub fn hand_out(&mut self, order_id: &Id) -> Result<String, Refusal> {
        let picked: Vec<_> = (self.sets())
            .filter_map(|set| {
                let usable = set.iter_mut().filter(|code| {
                    code.used_at.is_none() && code.sent_for.as_ref().is_none_or(|sent| sent == order_id)
                });
                let code = usable.min_by_key(|code| code.sent_for.is_none())?;
                code.sent_for = Some(order_id.clone());
                Some(code.digits.clone())
            })
            .collect();
        if picked.is_empty() {
            return Err(Reason::LimitReached.saying(phrase!(
                "The lock has no unused code; rotate them.",
                "门锁的应急密码已用完，请更换。"
            )));
        }
        Ok(picked.join(" / "))
    }

    /// What [`Self::hand_out`] has given an order, even if it has been used since.
    pub fn handed_to(&self, order_id: &Id) -> String {
        let sets = [&self.codes].into_iter().chain(self.rotation.as_ref().map(|rotation| &rotation.codes));
        let picked = sets.filter_map(|set| {
            let sent = set.iter().filter(|code| code.sent_for.as_ref() == Some(order_id));
            sent.max_by_key(|code| (code.used_at.is_none(), code.used_at)).map(|code| code.digits.as_str())
        });
        Vec::from_iter(picked).join(" / ")
    }

    /// Whether this order has been given a code that the lock has not reported as used.
    pub fn is_held_by(&self, order_id: &Id) -> bool {
        let mut all = self.codes.iter().chain(self.rotation.iter().flat_map(|rotation| &rotation.codes));
        all.any(|code| code.used_at.is_none() && code.sent_for.as_ref() == Some(order_id))
    }

    /// What an order has been given that should still open the lock.
    pub fn working_for(&self, order_id: &Id, now: Timestamp) -> Option<String> {
        let mut timed = self.codes.iter().filter(|code| code.sent_for.as_ref() == Some(order_id));
        match timed.next_back().and_then(|code| Some((code, code.works_until?))) {
            Some((code, until)) => (now < until).then(|| code.digits.clone()),
            None => self.is_held_by(order_id).then(|| self.handed_to(order_id)),
        }
    }

    /// Notes a code that ends by the clock. Earlier ones stay, since the records may yet show their use.
    pub fn record(&mut self, digits: &str, order_id: &Id, works_until: Timestamp) {
        self.codes.retain(|code| code.sent_for.as_ref() != Some(order_id) || code.digits != digits);
        self.codes.push(EmergencyCode {
            digits: digits.to_owned(),
            sent_for: Some(order_id.clone()),
            used_at: None,
            works_until: Some(works_until),
        });
    }

    /// The order that was given the code with this [`fingerprint`].
    pub fn holder_of(&self, wanted: u32) -> Option<&Id> {
        self.codes.iter().rfind(|code| fingerprint(&code.digits) == wanted)?.sent_for.as_ref()
    }

    /// Drops the codes that ended before `instant`, once the lock's records have shown whether they were used.
    pub fn forget_ended(&mut self, instant: Timestamp) {
        self.codes.retain(|code| code.works_until.is_none_or(|until| instant < until));
    }

    /// The orders whose customers hold a code that still works.
    pub fn outstanding(&self) -> impl Iterator<Item = &Id> {
        self.codes.iter().filter(|code| code.used_at.is_none()).filter_map(|code| code.sent_for.as_ref())
    }

    /// Returns the order that the code was sent for, unless its use is known already.
    pub fn mark_used(&mut self, digits: &str, now: Timestamp) -> Option<Id> {
        let code = self.sets().flatten().find(|code| code.digits == digits && code.used_at.is_none())?;
        code.used_at = Some(now);
        code.sent_for.clone()
    }

    pub fn await_confirmation(&mut self, command_id: &Id, digits: Vec<String>) {
        let codes = self.rotation.take().map_or_else(|| unused(digits), |rotation| rotation.codes);
        self.rotation = Some(Rotation { command_id: command_id.clone(), codes });
    }

    pub fn confirm(&mut self, command_id: &Id) {
        if let Some(rotation) = self.rotation.take_if(|rotation| rotation.command_id == *command_id) {
            self.codes = rotation.codes;
        }
    }

    fn sets(&mut self) -> impl Iterator<Item = &mut Vec<EmergencyCode>> {
        [&mut self.codes].into_iter().chain(self.rotation.as_mut().map(|rotation| &mut rotation.codes))
    }
}
