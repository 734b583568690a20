//! Tests made from the routes' schemas and the lists of reasons, kinds and states.

use std::collections::BTreeSet;

use futures::StreamExt;
use nightdesk_domain::Reason;
use nightdesk_domain::classes::{PassState, SeatState};
use nightdesk_domain::games::{GameState, ShareState};
use nightdesk_domain::home_services::JobState;
use nightdesk_domain::language::labels::{self, Subject};
use nightdesk_domain::mall::{ClaimState, MallState, SubOrderState};
use nightdesk_domain::state_machine::Lifecycle;
use nightdesk_domain::visits::VisitState;
use nightdesk_domain::wallet::TopUpState;
use nightdesk_functions::catalogue;
use nightdesk_functions::runtime::openapi;
use nightdesk_store::items;
use serde_json::Map;

use super::*;

/// An input in which one field is bad.
struct Spoilt {
    /// The field's name, and that of the object that holds it.
    names: Option<(String, String)>,
    input: Value,
}

struct Schemas(Value);

impl Schemas {
    fn new() -> Self {
        Self(openapi::document(&catalogue::functions()))
    }

    /// Each route's path, whether it is a GET, and the schema of its input.
    fn inputs(&self) -> Vec<(String, bool, Value)> {
        let input = |(path, route): (&String, &Value)| match route["get"]["parameters"].as_array() {
            Some(fields) => {
                let properties = fields.iter().map(|field| (text(&field["name"]), field["schema"].clone()));
                let required =
                    fields.iter().filter(|field| field["required"] == true).map(|field| &field["name"]);
                let (properties, required) = (Map::from_iter(properties), Vec::from_iter(required));
                (
                    path.clone(),
                    true,
                    json!({"type": "object", "properties": properties, "required": required}),
                )
            }
            None => (
                path.clone(),
                false,
                route["post"]["requestBody"]["content"]["application/json"]["schema"].clone(),
            ),
        };
        self.0["paths"].as_object().unwrap().iter().map(input).collect()
    }

    /// The schema and all that it refers to or chooses between.
    fn forms<'a>(&'a self, schema: &'a Value) -> Vec<&'a Value> {
        let target = schema["$ref"].as_str().and_then(|name| self.0.pointer(&name[1..]));
        let choices =
            ["oneOf", "anyOf", "allOf"].into_iter().filter_map(|key| schema[key].as_array()).flatten();
        [schema]
            .into_iter()
            .chain(target.into_iter().chain(choices).flat_map(|form| self.forms(form)))
            .collect()
    }

    /// A value that parses, so that a bad one beside it reaches the rules.
    fn plain(&self, name: &str, schema: &Value) -> Value {
        let forms = self.forms(schema);
        let given = |form: &&Value| {
            ["/examples/0", "/enum/0", "/const"].iter().find_map(|at| form.pointer(at)).cloned()
        };
        let Some(form) = forms.iter().find(|form| kind(form).is_some()) else { return Value::Null };
        given(form).unwrap_or_else(|| match (name, kind(form), form["format"].as_str()) {
            ("venue_id", ..) => json!("ktv"),
            ("resource_id", ..) => json!("ktv-101"),
            ("merchant_id", ..) => json!("merchant-a"),
            ("time_zone", ..) => json!("Asia/Shanghai"),
            (_, _, Some("date-time")) => json!(at("20:00")),
            (_, _, Some("date")) => json!("2027-01-07"),
            (_, Some("string"), _) => json!("1"),
            (_, Some("integer" | "number"), _) => json!(60),
            (_, Some("boolean"), _) => json!(false),
            (_, Some("array"), _) => json!([self.plain(name, &form["items"])]),
            _ => self.required(form),
        })
    }

    fn required(&self, form: &Value) -> Value {
        let names = form["required"].as_array().into_iter().flatten().map(text);
        Value::Object(
            names.map(|name| (name.clone(), self.plain(&name, &form["properties"][name.as_str()]))).collect(),
        )
    }

    /// Every way in which we spoil a value of this schema, at any depth.
    fn spoil(&self, parent: &str, schema: &Value) -> Vec<Spoilt> {
        let mut spoilt = Vec::new();
        for form in self.forms(schema) {
            let bad = match kind(form) {
                Some("integer" | "number") => vec![json!(-1), json!(2_000_000_000)],
                Some("string") => vec![json!("")],
                Some("boolean" | "array" | "object") if !parent.is_empty() => vec![json!("bad")],
                _ => Vec::new(),
            };
            spoilt.extend(bad.into_iter().map(|input| Spoilt { names: None, input }));
            if form["items"].is_object() {
                let entries = self.spoil("entry", &form["items"]).into_iter();
                spoilt.extend(entries.map(|entry| Spoilt { input: json!([entry.input]), ..entry }));
            }
            for (name, field) in form["properties"].as_object().into_iter().flatten() {
                for Spoilt { names, input: bad } in self.spoil(name, field) {
                    let mut input = self.required(form);
                    input[name.as_str()] = bad;
                    spoilt.push(Spoilt { names: names.or(Some((parent.to_owned(), name.clone()))), input });
                }
            }
        }
        spoilt.dedup_by(|one, other| one.input == other.input);
        spoilt
    }
}

fn kind(form: &Value) -> Option<&str> {
    form["type"].as_str().or(form["type"][0].as_str()).filter(|kind| *kind != "null")
}

#[test]
fn every_input_field_has_a_label() {
    let schemas = Schemas::new();
    let inputs = schemas.inputs();
    let fields =
        inputs.iter().flat_map(|(_, _, schema)| schemas.spoil("", schema)).filter_map(|bad| bad.names);
    let mut fields = BTreeSet::from_iter(fields);
    assert!(fields.contains(&("policy".to_owned(), "hold_seconds".to_owned())));
    fields.retain(|(parent, name)| !labels::field(parent, name).is_some_and(is_plain));
    assert!(fields.is_empty(), "add these to `labels/fields.rs`: {fields:?}");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_bad_value_of_any_field_is_refused_in_plain_chinese() {
    let (world, schemas) = (World::new().await, Schemas::new());
    let (admin, mut calls) = (&in_chinese(&world.admin), Vec::new());
    for (path, is_get, schema) in schemas.inputs() {
        calls.extend(schemas.spoil("", &schema).into_iter().map(|bad| (path.clone(), is_get, bad.input)));
    }
    let call = async |(path, is_get, input): (String, bool, Value)| {
        let reply = if is_get {
            admin.get(&path, input.clone()).await
        } else {
            admin.post(&path, input.clone()).await
        };
        (path, input, reply)
    };
    let replies: Vec<_> = futures::stream::iter(calls).map(call).buffer_unordered(4).collect().await;

    let (mut faults, mut in_yuan) = (Vec::new(), 0);
    for (path, input, reply) in replies.iter().filter(|(.., reply)| reply.status != 200) {
        let message = text(&reply.body["msg"]);
        let is_money = reply.body["field"].as_str().is_some_and(|field| field.ends_with("_fen"));
        let is_range_of_money = is_money && (message.contains("之间") || message.contains("不能小于"));
        in_yuan += usize::from(is_range_of_money);
        if !is_plain(&message)
            || message.contains(Subject::UNLABELLED)
            || (is_range_of_money && !message.contains('¥'))
        {
            faults.push(format!("{path} {input}: {message}"));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    let at_a_field = replies.iter().filter(|(.., reply)| reply.body["field"].is_string()).count();
    assert!(
        at_a_field > replies.len() * 3 / 4 && in_yuan > 10,
        "{at_a_field} and {in_yuan} of {}",
        replies.len()
    );
}

#[test]
fn every_reason_and_kind_of_item_has_chinese() {
    for reason in Reason::ALL {
        assert!(is_plain(&reason.message().zh), "{reason:?}");
    }
    let mut kinds = Vec::from_iter(items::kinds().iter().map(|kind| kind.name));
    kinds.retain(|kind| !labels::kind(kind).is_some_and(is_plain));
    assert!(kinds.is_empty(), "add these to `labels/kinds.rs`: {kinds:?}");
}

#[test]
fn every_state_has_chinese() {
    fn states<S: Lifecycle>() -> Vec<String> {
        S::TABLE.iter().flat_map(|(from, _, to)| [from.to_string(), to.to_string()]).collect()
    }
    let tables = [
        states::<VisitState>(),
        states::<SeatState>(),
        states::<PassState>(),
        states::<nightdesk_domain::cards::CardState>(),
        states::<JobState>(),
        states::<MallState>(),
        states::<SubOrderState>(),
        states::<ClaimState>(),
        states::<TopUpState>(),
        states::<ShareState>(),
        states::<GameState>(),
    ];
    let declared: usize =
        sources::all().iter().map(|(_, code)| code.matches("impl Lifecycle for").count()).sum();
    assert_eq!(tables.len(), declared, "a state table is missing from this test");
    let mut states = tables.concat();
    states.retain(|state| !labels::state(state).is_some_and(is_plain));
    assert!(states.is_empty(), "add these to `labels/states.rs`: {states:?}");
}
