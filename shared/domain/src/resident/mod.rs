//! What a customer keeps beside their orders.

mod affiliate;
mod complaint;
mod habit;
mod history;
mod parcel;
mod points;
mod rules;

pub use affiliate::AffiliateLink;
pub use complaint::{Complaint, Grievance, Reply};
pub use habit::{Habit, UsualStay, habits};
pub use history::{Browsing, Sight, Viewed};
pub use parcel::{Parcel, Parcels};
pub use points::{PointMove, Points, PointsCause, Referral};
pub use rules::{RewardRules, Tier};
