//! Tracking numbers that a customer has saved.

use serde::{Deserialize, Serialize};

use crate::mall::Tracking;
use crate::text::Name;
use crate::{Id, Refusal, phrase};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Parcel {
    pub parcel_id: Id,
    pub tracking: Tracking,
    pub label: Option<Name>,
    pub pickup_code: Option<Name>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Parcels {
    pub user_id: Id,
    /// Newest first.
    pub saved: Vec<Parcel>,
}

impl Parcels {
    const MAX: usize = 50;

    /// Saving a number again changes the parcel that has it. Gives the parcel's id.
    pub fn save(&mut self, parcel: Parcel) -> Result<Id, Refusal> {
        let number = &parcel.tracking.number;
        if let Some(known) =
            self.saved.iter_mut().find(|known| known.tracking.number.eq_ignore_ascii_case(number))
        {
            *known = Parcel { parcel_id: known.parcel_id.clone(), ..parcel };
            return Ok(known.parcel_id.clone());
        }
        if self.saved.len() >= Self::MAX {
            return Err(Refusal::limit(Self::MAX, phrase!("saved parcels", "保存的快递")));
        }
        self.saved.insert(0, parcel);
        Ok(self.saved[0].parcel_id.clone())
    }
}
