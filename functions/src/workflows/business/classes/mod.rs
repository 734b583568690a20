//! Classes: the timetable, seats and passes.

pub mod entrance;
pub mod passes;
pub mod rosters;
pub mod seats;
pub mod series;
pub mod timetable;
pub mod views;
