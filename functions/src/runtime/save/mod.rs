//! The input of every route that edits a stored thing: which thing, what changes, and the revision that was read.

mod merge_patch;
mod revision;

use std::borrow::Cow;
use std::marker::PhantomData;

use nightdesk_domain::accounts::audit_log::Change;
use nightdesk_domain::{Reason, Refusal};
pub use revision::{Editable, Revised, Revision, Saved};
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::call::{Call, parse_object};
use super::declaration::RouteInput;

/// One body holds the fields of both types. `Target` says which thing is meant, and is read as any input is.
/// `Form` has the fields that can be edited, and the body names only those that change.
#[derive(Clone)]
pub struct Save<Target, Form> {
    pub target: Target,
    revision: Option<Revision>,
    patch: Map<String, Value>,
    patch_schema: Value,
    form: PhantomData<fn() -> Form>,
    call: Call,
}

#[derive(Deserialize, JsonSchema)]
struct Precondition {
    /// The one that you read. If the thing has been edited since, the save is refused.
    revision: Option<Revision>,
}

impl<Target, Form: DeserializeOwned> Save<Target, Form> {
    /// The form as it is after the changes. With nothing `stored`, they must fill it by themselves.
    pub fn apply<Thing: Editable>(&self, stored: Option<&Thing>) -> Result<Form, Refusal> {
        if self.revision.is_some() && self.revision != stored.map(Editable::revision) {
            return Err(Reason::StaleRevision.into());
        }
        let mut form = match stored.map(Editable::fields) {
            Some(Value::Object(fields)) => fields,
            _ => Map::new(),
        };
        form.retain(|name, value| has_field(&self.patch_schema, name) && !value.is_null());
        let after = merge_patch::apply(form.clone(), &self.patch, &self.patch_schema, "")?;
        if stored.is_some() && !Thing::IS_PRIVATE {
            *self.call.edits.lock() = Change::between(&form.into(), &after.clone().into());
        }
        parse_object(after)
    }

    pub fn names(&self, field: &str) -> bool {
        self.patch.contains_key(field)
    }
}

impl<Target: DeserializeOwned + JsonSchema, Form: JsonSchema> RouteInput for Save<Target, Form> {
    const IS_SAVE: bool = true;

    fn read(call: &Call) -> Result<Self, Refusal> {
        let generator = &mut SchemaGenerator::default();
        let target_schema = Target::json_schema(generator).to_value();
        let patch_schema = merge_patch::schema_for::<Form>(generator);

        let Precondition { revision } = call.parse()?;
        let mut patch: Map<String, Value> = call.parse()?;
        patch.remove("revision");
        let mut target = patch.clone();
        target.retain(|name, _| has_field(&target_schema, name));
        patch.retain(|name, _| has_field(&patch_schema, name) || !target.contains_key(name));
        Ok(Self {
            target: parse_object(target)?,
            revision,
            patch,
            patch_schema,
            form: PhantomData,
            call: call.clone(),
        })
    }
}

impl<Target: JsonSchema, Form: JsonSchema> JsonSchema for Save<Target, Form> {
    fn schema_name() -> Cow<'static, str> {
        format!("{}Save", Form::schema_name()).into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let mut body = merge_patch::schema_for::<Form>(generator);
        let target = Target::json_schema(generator).to_value();
        for part in [&target, Precondition::json_schema(generator).as_value()] {
            for (name, field) in part["properties"].as_object().into_iter().flatten() {
                body["properties"][name] = field.clone();
            }
        }
        if let Some(required) = target.get("required") {
            body["required"] = required.clone();
        }
        body["description"] =
            "A JSON Merge Patch: what is left out stays, and `null` clears a field. To add a \
                               thing, give every field that does not take `null`."
                .into();
        body.try_into().unwrap_or_default()
    }
}

fn has_field(schema: &Value, name: &str) -> bool {
    schema["properties"].get(name).is_some()
}
