//! A mini-program code. It carries only 32 characters, which is too few for an id.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Id;

/// What a printed code is for. One of the two is set.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CodeTarget {
    pub resource_id: Option<Id>,
    /// A street door.
    pub device_id: Option<Id>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MiniProgramCode {
    pub scene: Id,
    pub target: CodeTarget,
}
