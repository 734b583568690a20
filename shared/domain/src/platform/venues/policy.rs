//! The rules under which a resource is sold. KTV, billiards and gyms are presets of one policy.

use chrono::TimeDelta;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::refusal::within;
use crate::time::MINUTES_PER_DAY;
use crate::{Fen, MAX_PRICE_FEN, Refusal, phrase};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Preset {
    Ktv,
    Billiards,
    Gym,
}

/// One row of the policy table, for the docs.
pub struct Setting {
    pub name: &'static str,
    pub meaning: &'static str,
    pub ktv: String,
    pub billiards: String,
    pub gym: String,
    pub range: String,
}

macro_rules! policy {
    ($(#[doc = $meaning:literal] $(#[serde($stored:tt)])? $name:ident: $type:ty = $ktv:expr, $billiards:expr $(, in $range:expr)?;)*) => {
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
        pub struct Policy {
            $(#[doc = $meaning] $(#[serde($stored)])? pub $name: $type,)*
        }

        /// The settings that differ from a preset.
        #[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
        #[serde(deny_unknown_fields)]
        pub struct PolicyChanges {
            $(
                #[doc = $meaning]
                #[serde(default, skip_serializing_if = "Option::is_none")]
                pub $name: Option<$type>,
            )*
        }

        impl Policy {
            pub fn preset(preset: Preset) -> Self {
                match preset {
                    Preset::Ktv => Self { $($name: $ktv,)* },
                    Preset::Billiards => Self { $($name: $billiards,)* },
                    Preset::Gym => Self::gym(),
                }
            }

            pub fn with(self, changes: &PolicyChanges) -> Self {
                Self { $($name: changes.$name.unwrap_or(self.$name),)* }
            }

            pub fn settings() -> Vec<Setting> {
                vec![$(Setting {
                    name: stringify!($name),
                    meaning: $meaning.trim(),
                    ktv: $ktv.to_string(),
                    billiards: $billiards.to_string(),
                    gym: Self::gym().$name.to_string(),
                    range: String::new() $(+ &format!("{} to {}", $range.start(), $range.end()))?,
                },)*]
            }

            fn check_ranges(&self) -> Result<(), Refusal> {
                $($(within(concat!("policy.", stringify!($name)), self.$name, $range)?;)?)*
                Ok(())
            }
        }
    };
}

policy! {
    /// Whether it can be reserved ahead.
    reservations: bool = true, true;
    /// Whether customers can scan it and start at once.
    walk_ins: bool = false, true;
    /// Whether customers can change table.
    table_changes: bool = false, true;
    /// Whether customers can extend.
    extensions: bool = true, true;
    /// Whether the players of a game split its fee.
    split_fee: bool = false, true;
    /// Whether membership tiers lower the hourly rates.
    member_discounts: bool = true, true;
    /// Reservations start on this grid, counted from local midnight, and last a multiple of it.
    grid_minutes: u32 = 30, 30, in 1..=240;
    /// How far ahead a reservation can start.
    days_ahead: u32 = 30, 30, in 1..=180;
    /// The shortest visit that is sold.
    min_minutes: u32 = 1, 1, in 1..=MINUTES_PER_DAY;
    /// The longest visit, with its extensions.
    max_minutes: u32 = 1440, 1440, in 1..=MINUTES_PER_DAY;
    /// What a walk-in prepays unless the customer chooses.
    default_minutes: u32 = 60, 60, in 1..=MINUTES_PER_DAY;
    /// The least that a visit costs.
    minimum_spend_fen: Fen = 0, 0, in 0..=MAX_PRICE_FEN;
    /// How much earlier than booked a reservation can be started; 0 switches that off.
    early_start_minutes: u32 = 120, 120, in 0..=240;
    /// How long an unpaid order or extension keeps its time.
    hold_seconds: u32 = 900, 300, in 1..=3600;
    /// How many unpaid orders a customer can have.
    max_unpaid_holds: u32 = 3, 3, in 1..=20;
    /// Time kept free after each visit.
    cleaning_seconds: u32 = 900, 600, in 0..=7200;
    /// Whether walk-ins wait for a cleaner's confirmation too.
    cleaning_needs_confirmation: bool = false, false;
    /// Taken with the first payment, and set against the fee at the end.
    deposit_fen: Fen = 0, 2000, in 0..=MAX_PRICE_FEN;
    /// The standing from which the deposit is halved.
    half_deposit_points: u32 = 5, 5, in 0..=1_000_000;
    /// The standing from which no deposit is taken.
    no_deposit_points: u32 = 10, 10, in 0..=1_000_000;
    /// Standing gained by a visit that leaves no debt.
    clean_visit_points: u32 = 1, 1, in 0..=1000;
    /// How long a visit must last to gain standing.
    clean_visit_minutes: u32 = 30, 30, in 0..=MINUTES_PER_DAY;
    /// Standing lost by a visit that leaves a debt.
    debt_points: u32 = 5, 5, in 0..=1000;
    /// Standing lost when a complaint about a visit is upheld.
    complaint_points: u32 = 5, 5, in 0..=1000;
    /// Whether leaving early refunds the unused time, and an outage pauses the bill without the customer reporting it.
    refund_unused_time: bool = false, true;
    /// How long before the start the door opens.
    entry_lead_seconds: u32 = 600, 600, in 0..=3600;
    /// How long a door code is good for.
    door_code_seconds: u32 = 1800, 1800, in 10..=1800;
    /// How long before the paid end the customer is prompted to extend.
    end_warning_seconds: u32 = 900, 900, in 0..=3600;
    /// Free time after the paid end.
    grace_seconds: u32 = 0, 900, in 0..=3600;
    /// The most free time, as a percentage of the minutes that are paid for.
    #[serde(default)]
    grace_percent: u32 = 25, 25, in 0..=100;
    /// How long before the grace ends the customer is told of the checkout.
    checkout_warning_seconds: u32 = 300, 300, in 0..=3600;
    /// How long a customer can keep playing past the grace; 0 switches that off.
    max_overtime_minutes: u32 = 0, 60, in 0..=120;
    /// The most that playing on can add to a bill. A sensed overstay can add as much, but never more than the stay cost.
    #[serde(default)]
    max_overstay_fen: Fen = 20_000, 20_000, in 0..=50_000;
    /// How long after the power goes off entry is revoked and the visit is settled.
    settle_after_seconds: u32 = 1800, 0, in 0..=7200;
    /// Cancelling at least this long before the start is free.
    free_cancel_before_seconds: u32 = 7200, 7200, in 0..=2_592_000;
    /// Cancelling within this long of paying is free too, if nobody has entered.
    free_cancel_after_paying_seconds: u32 = 300, 300, in 0..=86_400;
    /// How long a walk-in waits for its power before it is refunded.
    power_confirm_seconds: u32 = 120, 120, in 1..=600;
    /// How long before a reservation heartbeats begin.
    heartbeat_lead_seconds: u32 = 1800, 1800, in 0..=7200;
    /// The time between heartbeats.
    heartbeat_seconds: u32 = 5, 15, in 1..=600;
    /// How long after its last heartbeat a controller is offline.
    offline_after_seconds: u32 = 15, 120, in 2..=3600;
    /// How long into an outage a visit whose bill is paused settles.
    outage_settle_seconds: u32 = 1800, 1800, in 1..=7200;
    /// After how many visits with an outage a customer is flagged. Staff then decide on their refunds for outages.
    flag_after_outages: u32 = 3, 3, in 1..=1000;
    /// How long an unlock goes unconfirmed before the party is sent an emergency code.
    #[serde(default)]
    lock_confirm_seconds: u32 = 10, 10, in 3..=30;
    /// How long before its start a reservation is moved out of a room that is offline.
    #[serde(default)]
    move_ahead_seconds: u32 = 900, 900, in 0..=7200;
    /// How far back the time counts as lost when a customer reports a failure that the devices cannot confirm.
    #[serde(default)]
    report_failure_seconds: u32 = 600, 600, in 60..=3600;
    /// How far ahead nothing is sold while the lock or controller is offline.
    #[serde(default)]
    offline_sale_seconds: u32 = 7200, 7200, in 600..=2_592_000;
    /// How long a waiting customer's case goes unacknowledged before the person on call is told. Only the venue's counts.
    #[serde(default)]
    on_call_after_seconds: u32 = 180, 180, in 0..=3600;
    /// How long before the owners are told too. Only the venue's counts.
    #[serde(default)]
    owner_after_seconds: u32 = 600, 600, in 0..=7200;
    /// How long before a reservation its air-conditioning comes on.
    #[serde(default)]
    air_conditioning_lead_seconds: u32 = 900, 900, in 0..=3600;
}

impl Policy {
    /// Courts, studios and private gyms are booked by the hour or walked into, back to back, and with no deposit.
    fn gym() -> Self {
        Self {
            walk_ins: true,
            grid_minutes: 60,
            days_ahead: 14,
            cleaning_seconds: 0,
            settle_after_seconds: 600,
            heartbeat_seconds: 15,
            offline_after_seconds: 120,
            ..Self::preset(Preset::Ktv)
        }
    }

    /// The grace after `paid` time, in a visit that has `had_seconds` of grace already. It is earned in whole
    /// minutes, so that many short visits get no more of it than one long one.
    pub fn grace_seconds_after(&self, paid: TimeDelta, had_seconds: u32) -> u32 {
        let earned_minutes = paid.num_minutes() as u32 * self.grace_percent / 100;
        (earned_minutes * 60).saturating_sub(had_seconds).min(self.grace_seconds)
    }

    /// A visit's length, and each extension, is a multiple of this.
    pub fn step_minutes(&self, arrival: Arrival) -> u32 {
        if arrival == Arrival::WalkIn { 1 } else { self.grid_minutes }
    }

    pub fn validate(&self) -> Result<(), Refusal> {
        self.check_ranges()?;
        within(
            "policy.offline_after_seconds",
            self.offline_after_seconds,
            2 * self.heartbeat_seconds..=3600,
        )?;
        if !MINUTES_PER_DAY.is_multiple_of(self.grid_minutes) {
            return Err(Refusal::invalid(
                "policy.grid_minutes",
                phrase!("must divide a day", "必须能整除一天的分钟数"),
            ));
        }
        within(
            "policy.max_minutes",
            self.max_minutes,
            self.min_minutes.max(self.grid_minutes)..=MINUTES_PER_DAY,
        )
    }
}

impl PolicyChanges {
    /// Any visit used to earn standing, and a client that saved a whole policy stored that default with it.
    pub fn upgrade_from_format_1(&mut self) {
        self.clean_visit_minutes = self.clean_visit_minutes.filter(|minutes| *minutes > 0);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Arrival {
    Reserved,
    WalkIn,
}
