//! Whether the approved templates name messages that Nightdesk sends, and values that those messages have.

use std::collections::BTreeMap;

use nightdesk_domain::language::Language;
use nightdesk_domain::messaging::notice::Notice;
use nightdesk_gateways::finding::Finding;
use nightdesk_gateways::push::Templates;
use nightdesk_gateways::wechat::{WechatTemplates, field_type};

const SIGN_IN_CODE: &str = "sign_in_code";
const SEE_TEMPLATES: &str = "docs/messages.md lists the messages and their values.";

/// Each message's values, by name.
type Messages = BTreeMap<String, BTreeMap<String, ValueKind>>;

#[derive(Clone, Copy, PartialEq)]
enum ValueKind {
    Money,
    Digits,
    Id,
    Sentence,
    /// A name or a time.
    Words,
}

impl ValueKind {
    fn of(name: &str, schema: &serde_json::Value) -> Self {
        match name {
            _ if name.ends_with("_fen") => Self::Money,
            _ if name == "code" || schema["type"] == "integer" => Self::Digits,
            _ if name.ends_with("_id") => Self::Id,
            _ => Self::Words,
        }
    }

    /// WeChat refuses a whole message for one value that its field's type does not allow.
    fn suits(self, field: &str) -> bool {
        match field_type(field) {
            "amount" => self == Self::Money,
            "number" => self == Self::Digits,
            "character_string" => matches!(self, Self::Digits | Self::Id),
            "phrase" | "letter" | "name" | "time" | "date" | "phone_number" => self == Self::Words,
            _ => true,
        }
    }
}

pub fn check_wechat(approved: &WechatTemplates, has_official_account: bool) -> Vec<Finding> {
    let WechatTemplates { subscription, official_account } = approved;
    let messages = notices();
    let mut findings = mistakes("templates.subscription", subscription, &messages);
    findings.extend(mistakes("templates.official_account", official_account, &messages));
    if !has_official_account && !official_account.0.is_empty() {
        let detail = "cannot be sent without `official_account`";
        findings.push(Finding::problem(
            "templates.official_account",
            detail,
            "Add that account, or remove them.",
        ));
    }
    if findings.is_empty() {
        findings.push(match subscription.0.len() + official_account.0.len() {
            0 => Finding::warning("templates", "there are none, so WeChat carries no message", SEE_TEMPLATES),
            count => Finding::ok("templates", format!("all {count} fit their messages")),
        });
    }
    findings
}

pub fn check_sms(approved: &Templates) -> Vec<Finding> {
    let mut messages = notices();
    messages.insert(SIGN_IN_CODE.to_owned(), [("code".to_owned(), ValueKind::Digits)].into());
    let mut findings = mistakes("sms.templates", approved, &messages);
    if [Language::En, Language::Zh].iter().any(|language| approved.find(SIGN_IN_CODE, *language).is_none()) {
        let detail = "lack `sign_in_code` for a language, in which nobody can sign in by phone";
        findings.push(Finding::warning("sms.templates", detail, SEE_TEMPLATES));
    }
    findings
}

fn mistakes(section: &str, approved: &Templates, messages: &Messages) -> Vec<Finding> {
    let mut findings = Vec::new();
    for (key, template) in &approved.0 {
        let subject = &format!("{section}.{key}");
        let name = key.strip_suffix(".zh").or(key.strip_suffix(".en")).unwrap_or(key);
        let Some(values) = messages.get(name) else {
            findings.push(Finding::problem(subject, "is not a message that Nightdesk sends", SEE_TEMPLATES));
            continue;
        };
        for unknown in template.fields.values().filter(|value| !values.contains_key(*value)) {
            let remedy = format!("It has {}.", Vec::from_iter(values.keys().cloned()).join(", "));
            findings.push(Finding::problem(subject, format!("has no value named `{unknown}`"), remedy));
        }
        // An SMS template's variables have names of the operator's choosing, and no types.
        let typed = template.fields.iter().filter(|_| !section.starts_with("sms"));
        for (field, value) in
            typed.filter(|(field, value)| values.get(*value).is_some_and(|kind| !kind.suits(field)))
        {
            let remedy = "Choose a template whose field is a `thing`, or give this field another value.";
            findings.push(Finding::problem(subject, format!("cannot put `{value}` into `{field}`"), remedy));
        }
    }
    findings
}

/// As `pushes` offers them: `fee_fen` is `fee`, and `text` is the whole sentence.
fn notices() -> Messages {
    let schema = schemars::schema_for!(Notice);
    let variants = schema.as_value()["oneOf"].as_array().into_iter().flatten();
    variants
        .filter_map(|variant| {
            let fields = variant["properties"].as_object()?;
            let values = fields.iter().filter(|(name, _)| *name != "template");
            let values = values.map(|(name, schema)| {
                (name.trim_end_matches("_fen").to_owned(), ValueKind::of(name, schema))
            });
            let values = values.chain([("text".to_owned(), ValueKind::Sentence)]).collect();
            Some((fields.get("template")?["const"].as_str()?.to_owned(), values))
        })
        .collect()
}
