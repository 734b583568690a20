//! A venue with nobody there: walk-ins, devices that fail, and staff who act from afar.

mod billing;
mod cleaning;
mod devices;
mod outages;
mod overrides;
mod prices;
mod rooms;
mod walk_ins;
