//! Places on the map.
#![expect(clippy::float_arithmetic, reason = "distances are not money")]

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::refusal::{Refusal, within};

/// WeChat and every Chinese map give GCJ-02. Raw GPS is hundreds of metres off it, so it is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum CoordinateSystem {
    Gcj02,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Position {
    pub latitude: f64,
    pub longitude: f64,
    pub system: CoordinateSystem,
}

impl Position {
    /// Cells of this many geohash characters are wider than `SEARCH_METRES` up to 66° of latitude.
    const CELL_PRECISION: usize = 4;
    pub const SEARCH_METRES: u32 = 15_000;

    pub fn validate(&self) -> Result<(), Refusal> {
        within("latitude", self.latitude, -66.0..=66.0)?;
        within("longitude", self.longitude, -180.0..=180.0)
    }

    /// `None` for a position that is off the map.
    pub fn cell(&self) -> Option<String> {
        geohash::encode(geohash::Coord { x: self.longitude, y: self.latitude }, Self::CELL_PRECISION).ok()
    }

    /// The cells that hold everything within `SEARCH_METRES`.
    pub fn cells_around(&self) -> Vec<String> {
        let Some(cell) = self.cell() else { return Vec::new() };
        let around =
            geohash::neighbors(&cell).map(|at| vec![at.n, at.ne, at.e, at.se, at.s, at.sw, at.w, at.nw]);
        around.unwrap_or_default().into_iter().chain([cell]).collect()
    }

    pub fn metres_to(&self, other: &Self) -> u32 {
        const EARTH_RADIUS_METRES: f64 = 6_371_009.0;
        let haversine = |degrees: f64| (degrees.to_radians() / 2.0).sin().powi(2);
        let shrink = self.latitude.to_radians().cos() * other.latitude.to_radians().cos();
        let chord =
            haversine(other.latitude - self.latitude) + shrink * haversine(other.longitude - self.longitude);
        (2.0 * EARTH_RADIUS_METRES * chord.sqrt().min(1.0).asin()).round() as u32
    }
}
