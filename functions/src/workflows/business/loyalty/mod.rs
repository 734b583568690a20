//! Tiers, points and invitations.

pub mod points;
pub mod tiers;
