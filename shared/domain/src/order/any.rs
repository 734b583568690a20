use serde::{Deserialize, Serialize};

use super::Summary;
use crate::class::{PassOrder, SeatOrder};
use crate::visit::Visit;

/// An order as it is stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum AnyOrder {
    Visit(Box<Visit>),
    Seat(SeatOrder),
    Pass(PassOrder),
}

impl std::ops::Deref for AnyOrder {
    type Target = dyn Summary;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::Visit(visit) => &**visit,
            Self::Seat(seat) => seat,
            Self::Pass(pass) => pass,
        }
    }
}

impl AnyOrder {
    pub fn into_visit(self) -> Option<Visit> {
        if let Self::Visit(visit) = self { Some(*visit) } else { None }
    }
}
