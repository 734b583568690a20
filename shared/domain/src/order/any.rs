use serde::{Deserialize, Serialize};

use super::Summary;
use crate::class::{PassOrder, SeatOrder};
use crate::job::Job;
use crate::visit::Visit;

/// An order as it is stored.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum AnyOrder {
    Visit(Box<Visit>),
    Seat(SeatOrder),
    Pass(PassOrder),
    Job(Box<Job>),
}

impl std::ops::Deref for AnyOrder {
    type Target = dyn Summary;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::Visit(visit) => &**visit,
            Self::Seat(seat) => seat,
            Self::Pass(pass) => pass,
            Self::Job(job) => &**job,
        }
    }
}

impl AnyOrder {
    pub fn into_visit(self) -> Option<Visit> {
        if let Self::Visit(visit) = self { Some(*visit) } else { None }
    }
}
