//! What a customer keeps beside their orders.

mod affiliate;
mod complaint;
mod habit;
mod history;
mod leaving;
mod parcel;
mod past;
mod points;
mod rules;

pub use affiliate::AffiliateLink;
pub use complaint::{Complaint, Grievance, Reply};
pub use habit::{Habit, UsualStay, habits};
pub use history::{Browsing, Sight, Viewed};
pub use leaving::{Loss, Obstacle};
pub use parcel::{Parcel, Parcels};
pub use past::{Past, Trace};
pub use points::{PointMove, Points, PointsCause, Referral};
pub use rules::{RewardRules, Tier};
