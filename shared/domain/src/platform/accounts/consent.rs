//! The record of who has agreed to which privacy policy and terms.

use serde::{Deserialize, Serialize};

use crate::language::Phrase;
use crate::{Id, Timestamp};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Consent {
    pub user_id: Id,
    pub version: Id,
    pub agreed_at: Timestamp,
}

/// The words of one version, kept from when the first user agrees to it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Agreement {
    /// A digest of the words.
    pub version: Id,
    pub privacy_policy: Phrase,
    pub terms: Phrase,
}
