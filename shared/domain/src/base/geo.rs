//! Places on the map.
#![expect(clippy::float_arithmetic, reason = "distances are not money")]

use std::collections::BTreeSet;

use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize};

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
    #[serde(deserialize_with = "degrees")]
    pub latitude: f64,
    #[serde(deserialize_with = "degrees")]
    pub longitude: f64,
    pub system: CoordinateSystem,
}

/// What is within a millimetre of zero is zero, since the table cannot store the smallest floats.
fn degrees<'de, D: Deserializer<'de>>(deserializer: D) -> Result<f64, D::Error> {
    f64::deserialize(deserializer).map(|degrees| if degrees.abs() < 1e-9 { 0.0 } else { degrees })
}

impl Position {
    /// Geohash cells of about 39 by 20 km, for things that are few.
    pub const WIDE_CELLS: usize = 4;
    /// Cells of about 5 by 5 km.
    pub const NARROW_CELLS: usize = 5;
    /// How far a [`Position::point`] can be from its position.
    pub const POINT_METRES: u32 = 5;
    pub const SEARCH_METRES: u32 = 15_000;

    pub fn validate(&self) -> Result<(), Refusal> {
        within("latitude", self.latitude, -66.0..=66.0)?;
        within("longitude", self.longitude, -179.0..=179.0)
    }

    /// The geohash of a valid position, to this many characters.
    pub fn cell(&self, precision: usize) -> String {
        geohash::encode(geohash::Coord { x: self.longitude, y: self.latitude }, precision).unwrap_or_default()
    }

    /// Short enough for an index key, so that a search can tell what is near without reading it.
    pub fn point(&self) -> String {
        self.cell(9)
    }

    pub fn at_point(point: &str) -> Option<Self> {
        let (centre, ..) = geohash::decode(point).ok()?;
        Some(Self { latitude: centre.y, longitude: centre.x, system: CoordinateSystem::Gcj02 })
    }

    /// The middle of the block, about 150 m across, in which it lies.
    pub fn neighbourhood(&self) -> Self {
        Self::at_point(&self.cell(7)).unwrap_or(*self)
    }

    /// The cells that touch a circle, found by walking outward from its centre.
    pub fn cells_within(&self, metres: u32, precision: usize) -> BTreeSet<String> {
        let mut cells = BTreeSet::new();
        let mut frontier = vec![self.cell(precision)];
        while let Some(cell) = frontier.pop() {
            if self.touches(&cell, metres) && cells.insert(cell.clone()) {
                frontier
                    .extend(geohash::neighbors(&cell).into_iter().flat_map(|at| [at.n, at.e, at.s, at.w]));
            }
        }
        cells
    }

    fn touches(&self, cell: &str, metres: u32) -> bool {
        geohash::decode_bbox(cell).is_ok_and(|bounds| {
            let latitude = self.latitude.clamp(bounds.min().y, bounds.max().y);
            let longitude = self.longitude.clamp(bounds.min().x, bounds.max().x);
            self.metres_to(&Self { latitude, longitude, ..*self }) <= metres + Self::POINT_METRES
        })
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

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn whatever_is_within_the_radius_is_in_one_of_the_cells(
            (latitude, longitude) in (-65.0..65.0, -178.0..178.0),
            (north, east) in (-0.07..0.07, -0.16..0.16),
        ) {
            let centre = Position { latitude, longitude, system: CoordinateSystem::Gcj02 };
            let other = Position { latitude: latitude + north, longitude: longitude + east, ..centre };
            let cells = centre.cells_within(centre.metres_to(&other), Position::NARROW_CELLS);
            prop_assert!(cells.contains(&other.cell(Position::NARROW_CELLS)));
        }
    }
}
