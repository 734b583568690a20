//! Telling whether a thing has been edited since it was read.

use std::borrow::Cow;

use aws_lc_rs::digest::{SHA256, digest};
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// Changes when a thing is edited, and with nothing else. Send it back with a save.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Revision(String);

/// A thing that saves edit.
pub trait Editable {
    /// The name of its schema as [`Revised`], if other replies show it plain under its own.
    const SCHEMA_NAME: Option<&'static str> = None;
    /// Whether it is personal or secret, so that the audit log must not hold its values.
    const IS_PRIVATE: bool = false;

    /// An object with every field that its saves edit, under their names for them, and with nothing that
    /// changes in any other way.
    fn fields(&self) -> Value;

    fn revision(&self) -> Revision {
        let hash = digest(&SHA256, self.fields().to_string().as_bytes());
        Revision(hex::encode(&hash.as_ref()[..8]))
    }
}

/// A thing in a reply, with its revision beside its own fields.
#[derive(Serialize, Deserialize)]
pub struct Revised<T> {
    #[serde(flatten)]
    pub thing: T,
    revision: Revision,
}

impl<T: Editable> From<T> for Revised<T> {
    fn from(thing: T) -> Self {
        Self { revision: thing.revision(), thing }
    }
}

impl<T: Editable + JsonSchema> JsonSchema for Revised<T> {
    fn schema_name() -> Cow<'static, str> {
        T::SCHEMA_NAME.map_or_else(T::schema_name, Cow::from)
    }

    fn schema_id() -> Cow<'static, str> {
        format!("Revised<{}>", T::schema_id()).into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let mut schema = T::json_schema(generator);
        schema.remove("additionalProperties");
        let mut schema = schema.to_value();
        schema["properties"]["revision"] = generator.subschema_for::<Revision>().into();
        let required = schema["required"].as_array().into_iter().flatten().cloned();
        schema["required"] = required.chain(["revision".into()]).collect();
        schema.try_into().unwrap_or_default()
    }
}

/// The reply of a save whose thing is personal or secret, and so cannot be kept in a receipt.
#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Saved {
    revision: Revision,
}

impl Saved {
    pub fn of(thing: &impl Editable) -> Self {
        Self { revision: thing.revision() }
    }
}
