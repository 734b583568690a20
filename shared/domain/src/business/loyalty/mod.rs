//! Tiers, points, invitations and offers: what brings a customer back.

mod affiliate;
mod history;
mod points;
mod referral;
mod rules;

pub use affiliate::AffiliateLink;
pub use history::{Browsing, Viewed, ViewedItem};
pub use points::{PointMove, Points, PointsCause};
pub use referral::Referral;
pub use rules::{RewardRules, Tier};
