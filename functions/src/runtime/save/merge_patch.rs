//! JSON Merge Patch (RFC 7396) for a typed value.
//!
//! The merge follows the patch's schema, which the OpenAPI document also shows. A merge that did not would take a
//! misspelt `null` in silence, and would mix the fields of two variants.

use nightdesk_domain::{Refusal, phrase};
use schemars::{JsonSchema, SchemaGenerator};
use serde_json::{Map, Value, json};

type Object = Map<String, Value>;

const CHOICES: [&str; 2] = ["anyOf", "oneOf"];

/// `T`'s schema, in which any field can be left out at any depth, and one that `T` does not need can be null.
pub fn schema_for<T: JsonSchema>(generator: &mut SchemaGenerator) -> Value {
    let whole = T::json_schema(generator).to_value();
    partial(whole, generator.definitions())
}

fn partial(mut schema: Value, definitions: &Object) -> Value {
    let named = schema["$ref"].as_str().and_then(|path| definitions.get(path.rsplit('/').next()?));
    if let Some(object) = named.filter(|named| alternatives(named).iter().any(|one| has_fields(one))) {
        schema = object.clone();
    }
    let Some(keywords) = schema.as_object_mut() else { return schema };
    // These speak of the whole value, of which a patch is a part.
    keywords.remove("description");
    keywords.remove("default");
    let required = keywords.remove("required").unwrap_or_default();

    for keyword in CHOICES {
        for choice in keywords.get_mut(keyword).and_then(Value::as_array_mut).into_iter().flatten() {
            *choice = partial(choice.take(), definitions);
        }
    }
    let mut tags = Vec::new();
    for (name, field) in keywords.get_mut("properties").and_then(Value::as_object_mut).into_iter().flatten() {
        if is_tag(field) {
            tags.push(name.clone());
        } else {
            let is_needed = required.as_array().is_some_and(|names| names.iter().any(|one| one == name));
            *field = partial_field(field.take(), is_needed, definitions);
        }
    }
    if !tags.is_empty() {
        keywords.insert("required".to_owned(), tags.into());
    }
    schema
}

/// A default moves into the description, since a generated client would send it for a field that is left out.
fn partial_field(whole: Value, is_needed: bool, definitions: &Object) -> Value {
    let meaning = whole["description"].as_str().map(str::to_owned);
    let default = whole.get("default").filter(|value| !value.is_null() && !value.is_object());
    let default = default.map(|value| format!("Null sets it to `{value}`."));
    let description = Vec::from_iter(meaning.into_iter().chain(default)).join(" ");

    let mut field = partial(whole, definitions);
    if !is_needed && !takes_null(&field) {
        field = json!({"anyOf": [field, {"type": "null"}]});
    }
    if !description.is_empty() {
        field["description"] = description.into();
    }
    field
}

/// Applies `patch` to the object at `path`. What is wrong with the result is left for its parser to refuse.
pub fn apply(mut object: Object, patch: &Object, schema: &Value, path: &str) -> Result<Object, Refusal> {
    for (name, change) in patch {
        let path = if path.is_empty() { name.clone() } else { format!("{path}.{name}") };
        let before = object.remove(name);
        let after = match (schema["properties"].get(name), change) {
            (Some(field), Value::Null) if takes_null(field) => continue,
            (Some(_), Value::Null) => {
                return Err(Refusal::invalid(&path, phrase!("cannot be cleared", "不能为空")));
            }
            (Some(field), Value::Object(changes)) => {
                match alternatives(field).into_iter().find(|variant| describes(variant, changes)) {
                    Some(variant) => {
                        let kept = match before {
                            Some(Value::Object(before)) if describes(variant, &before) => before,
                            _ => Object::new(),
                        };
                        apply(kept, changes, variant, &path)?.into()
                    }
                    None => change.clone(),
                }
            }
            _ => change.clone(),
        };
        object.insert(name.clone(), after);
    }
    Ok(object)
}

fn alternatives(schema: &Value) -> Vec<&Value> {
    match CHOICES.iter().find_map(|keyword| schema[keyword].as_array()) {
        Some(choices) => choices.iter().flat_map(alternatives).collect(),
        None => vec![schema],
    }
}

fn takes_null(schema: &Value) -> bool {
    alternatives(schema).iter().any(|one| match &one["type"] {
        Value::Array(types) => types.iter().any(|name| name == "null"),
        name => name == "null",
    })
}

fn has_fields(schema: &Value) -> bool {
    schema.get("properties").is_some()
}

/// Whether this is the field that says which variant an object is.
fn is_tag(field: &Value) -> bool {
    field.get("const").is_some()
}

fn describes(variant: &Value, object: &Object) -> bool {
    variant["properties"].as_object().is_some_and(|fields| {
        fields.iter().all(|(name, field)| !is_tag(field) || object.get(name) == field.get("const"))
    })
}
