mod detail;
mod remove;
mod set;

use crate::prelude::*;

pub fn endpoints() -> Vec<Function> {
    vec![detail::endpoint(), remove::endpoint(), set::endpoint()]
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct OwnerInput {
    /// If left out, your own merchant or, for an administrator, the platform.
    merchant_id: Option<Id>,
}
