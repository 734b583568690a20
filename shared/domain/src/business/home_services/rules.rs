//! The rules under which a category's jobs are dispatched. Each job has a copy.

use rust_decimal::Decimal;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::refusal::within;
use crate::{Fen, MAX_PRICE_FEN, Refusal};

macro_rules! rules {
    ($(#[doc = $meaning:literal] $name:ident: $type:ty = $default:expr, in $range:expr;)*) => {
        /// What is left out takes its default.
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
        #[serde(default, deny_unknown_fields)]
        pub struct JobRules {
            $(#[doc = $meaning] pub $name: $type,)*
        }

        impl Default for JobRules {
            fn default() -> Self {
                Self { $($name: $default,)* }
            }
        }

        impl JobRules {
            /// Name, default, range and meaning, for the docs.
            pub fn settings() -> Vec<[String; 4]> {
                vec![$([
                    format!("`{}`", stringify!($name)),
                    $default.to_string(),
                    format!("{} to {}", $range.start(), $range.end()),
                    $meaning.trim().to_owned(),
                ],)*]
            }

            fn check_ranges(&self) -> Result<(), Refusal> {
                $(within(concat!("rules.", stringify!($name)), self.$name, $range)?;)*
                Ok(())
            }
        }
    };
}

const RATE: std::ops::RangeInclusive<Decimal> = Decimal::ZERO..=Decimal::ONE;

rules! {
    /// How long an unpaid job keeps its slot, and an extra waits for payment.
    hold_seconds: u32 = 900, in 1..=3600;
    /// The gap before each job in a worker's calendar.
    travel_minutes: u32 = 30, in 0..=180;
    /// How far away a candidate can be.
    radius_metres: u32 = 7000, in 100..=15_000;
    /// How many candidates are told at a time.
    batch_size: u32 = 50, in 10..=200;
    /// The pause between batches.
    batch_pause_ms: u32 = 400, in 0..=500;
    /// How long a job is in the pool before the best-rated are invited.
    invite_after_seconds: u32 = 120, in 1..=3600;
    /// How many are invited.
    invitees: u32 = 3, in 0..=10;
    /// How long after that it is assigned, and between tries.
    assign_after_seconds: u32 = 120, in 1..=3600;
    /// How long dispatch goes on before the customer is refunded.
    give_up_seconds: u32 = 1800, in 1..=86_400;
    /// How long before its start a booked job with no worker enters the pool.
    dispatch_lead_seconds: u32 = 7200, in 0..=604_800;
    /// The weight in a score of rating / 5.
    rating_weight: Decimal = Decimal::new(40, 2), in RATE;
    /// The weight of nearness.
    nearness_weight: Decimal = Decimal::new(35, 2), in RATE;
    /// The weight of the acceptance rate.
    acceptance_weight: Decimal = Decimal::new(25, 2), in RATE;
    /// Where nearness has fallen from 1 to 0.5. It is 0 at the radius.
    half_near_metres: u32 = 5000, in 1..=15_000;
    /// The rating of a worker who has none.
    newcomer_rating: Decimal = Decimal::new(40, 1), in Decimal::ONE..=Decimal::from(5);
    /// The acceptance rate of a worker who has had no offer.
    newcomer_acceptance: Decimal = Decimal::new(8, 1), in RATE;
    /// How late a worker is when reminded.
    remind_late_seconds: u32 = 900, in 1..=7200;
    /// How late a worker is when a case opens, and the customer can choose the pool or a refund.
    overdue_seconds: u32 = 1800, in 1..=7200;
    /// How much longer an overdue worker is waited for before the customer is refunded.
    no_show_seconds: u32 = 1800, in 1..=86_400;
    /// What a job's extras can cost in all, as a multiple of its price.
    extras_rate: Decimal = Decimal::TWO, in Decimal::ZERO..=Decimal::ONE_HUNDRED;
    /// What they can cost in all, however cheap the job.
    extras_floor_fen: Fen = 30_000, in 0..=MAX_PRICE_FEN;
    /// How long finished work waits for the customer before it counts as accepted.
    accept_after_seconds: u32 = 86_400, in 1..=1_209_600;
    /// What the platform adds to the worker's pay for accepted work that is rated well, up to its commission on that job.
    bonus_fen: Fen = 0, in 0..=100_000;
    /// The least rating that earns it.
    bonus_stars: u32 = 5, in 1..=5;
    /// How long the cancelling of a booked job can be undone.
    undo_seconds: u32 = 900, in 0..=3600;
    /// Cancelling a booked job at least this long before its start is free.
    free_cancel_before_seconds: u32 = 7200, in 0..=604_800;
    /// The part of the price that is kept for cancelling later, or once a worker is on the way.
    cancel_fee_rate: Decimal = Decimal::new(2, 1), in RATE;
    /// How long a displaced job waits for the customer's choice before it is refunded.
    displaced_seconds: u32 = 604_800, in 1..=2_592_000;
}

impl JobRules {
    pub fn validate(&self) -> Result<(), Refusal> {
        self.check_ranges()?;
        within("rules.half_near_metres", self.half_near_metres, 1..=self.radius_metres - 1)
    }
}
