//! A customer's address book.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::geo::Position;
use crate::text::{Name, Phone};
use crate::{Id, Reason, Refusal, Text, phrase};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Address {
    pub address_id: Id,
    pub name: Name,
    pub phone: Phone,
    /// All of the address that a worker sees before winning the job.
    pub district: Text<30>,
    pub line: Text<200>,
    pub position: Position,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AddressBook {
    pub user_id: Id,
    /// The first is the default.
    pub addresses: Vec<Address>,
}

impl AddressBook {
    const MAX_ADDRESSES: usize = 20;

    pub fn new(user_id: &Id) -> Self {
        Self { user_id: user_id.clone(), addresses: Vec::new() }
    }

    /// The default, if none is named.
    pub fn find(&self, address_id: Option<&Id>) -> Result<&Address, Refusal> {
        let found =
            self.addresses.iter().find(|address| address_id.is_none_or(|id| *id == address.address_id));
        found.ok_or_else(|| {
            if address_id.is_some() { Refusal::not_found("address") } else { Reason::NoAddress.into() }
        })
    }

    pub fn save(&mut self, address: Address, as_default: bool) -> Result<(), Refusal> {
        address.position.validate()?;
        let place = self.addresses.iter().position(|known| known.address_id == address.address_id);
        self.remove(&address.address_id);
        if self.addresses.len() >= Self::MAX_ADDRESSES {
            return Err(Refusal::limit(Self::MAX_ADDRESSES, phrase!("addresses", "地址")));
        }
        self.addresses.insert(if as_default { 0 } else { place.unwrap_or(self.addresses.len()) }, address);
        Ok(())
    }

    pub fn remove(&mut self, address_id: &Id) {
        self.addresses.retain(|known| known.address_id != *address_id);
    }
}
