//! The name, logo and colour that a deployment's clients show in place of Nightdesk's.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Id, Refusal, Text, phrase};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Brand {
    pub name: Option<Text<20>>,
    /// An uploaded image.
    pub logo_id: Option<Id>,
    /// Such as `#c2185b`.
    pub colour: Option<Text<7>>,
}

impl Brand {
    pub fn validate(&self) -> Result<(), Refusal> {
        let is_hex =
            |digits: &str| digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit());
        if self.colour.as_ref().is_none_or(|colour| colour.strip_prefix('#').is_some_and(is_hex)) {
            return Ok(());
        }
        Err(Refusal::invalid(
            "brand.colour",
            phrase!("expected a colour such as #336699", "应为色值，如 #336699"),
        ))
    }
}
