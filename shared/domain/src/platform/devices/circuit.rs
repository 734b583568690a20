//! Relays that know no deadline, but only a timer that starts when the command arrives.

use super::protocol::Desired;
use crate::Timestamp;

/// What a relay says of one output.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SwitchStatus {
    pub is_on: bool,
    /// At most this long is left on its timer, if one runs.
    pub timer_seconds: Option<u32>,
    pub has_tripped: bool,
}

impl Desired {
    pub fn seconds_of_power(&self, now: Timestamp) -> u32 {
        (self.power_until - now.timestamp()).try_into().unwrap_or(0)
    }
}

impl SwitchStatus {
    /// A timer inverts the output, so one that runs while it is off is as wrong as none while it is on.
    pub fn agrees_with(&self, desired: &Desired, now: Timestamp) -> bool {
        // A relay's report of its timer is coarse, and a long visit can outlast its longest timer.
        let left = desired.seconds_of_power(now);
        let enough = left.saturating_sub(120).min(3600);
        match (self.is_on, self.timer_seconds) {
            (true, Some(timer)) => left > 0 && timer >= enough,
            (false, None) => left <= 2,
            _ => false,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_output_needs_a_timer_exactly_while_it_is_on() {
        let agrees = |power_until, is_on, timer_seconds| {
            let status = SwitchStatus { is_on, timer_seconds, has_tripped: false };
            status.agrees_with(&Desired { power_until, ..Desired::default() }, Timestamp::UNIX_EPOCH)
        };
        assert!(agrees(7200, true, Some(7140)) && agrees(86_400, true, Some(43_200)));
        assert!(agrees(0, false, None) && agrees(1, false, None));
        assert!(!agrees(7200, true, None) && !agrees(7200, true, Some(120)) && !agrees(7200, false, None));
        assert!(!agrees(0, false, Some(60)) && !agrees(0, true, Some(60)));
    }
}
