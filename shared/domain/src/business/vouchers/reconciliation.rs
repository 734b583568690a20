//! Comparing a day's redemptions with the platform's list.

use super::{Redemption, RedemptionState, VoucherWay};
use crate::{Interval, Timestamp};

/// A redemption as the platform lists it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlatformRecord {
    pub key: String,
    pub code: String,
    pub at: Timestamp,
}

/// Each is given by its code, which is spent.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Differences {
    /// The platform has redeemed them, and nobody here got anything for them.
    pub only_theirs: Vec<String>,
    /// Someone here got something for them, and the platform will not pay.
    pub only_ours: Vec<String>,
}

impl Differences {
    /// Both lists reach beyond `day`, since the two clocks differ and staff record a voucher after they have redeemed it.
    pub fn between(ours: &[Redemption], theirs: &[PlatformRecord], day: Interval) -> Self {
        // One that is still being asked about is neither missing nor sure.
        let is_spent = |own: &&Redemption| {
            matches!(own.state, RedemptionState::Redeemed | RedemptionState::Sent | RedemptionState::Undoing)
        };
        let mut unmatched = Vec::from_iter(ours.iter().filter(is_spent));
        let mut differences = Self::default();
        let time_of = |own: &Redemption| own.redeemed_at.unwrap_or(own.since);
        for record in theirs {
            let same = unmatched
                .iter()
                .enumerate()
                .filter(|(_, own)| own.voucher.key == record.key || own.voucher.key == record.code);
            match same.min_by_key(|(_, own)| (time_of(own) - record.at).abs()) {
                Some((index, _)) => drop(unmatched.remove(index)),
                None if day.contains(record.at) => differences.only_theirs.push(record.code.clone()),
                None => {}
            }
        }
        unmatched.retain(|own| {
            own.state == RedemptionState::Redeemed
                && own.voucher.way != VoucherWay::Upload
                && day.contains(time_of(own))
        });
        differences.only_ours =
            unmatched.into_iter().map(|own| format!("…{}", own.voucher.ending())).collect();
        differences
    }
}
