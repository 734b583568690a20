//! What a category asks of the customer, and all that only the winning worker may see.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::accounts::address::Address;
use crate::language::Label;
use crate::refusal::within;
use crate::text::Note;
use crate::{Id, Refusal, phrase};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct FormField {
    pub key: Id,
    pub label: Label,
    pub kind: FieldKind,
    #[serde(default)]
    pub required: bool,
    #[serde(default)]
    pub choices: Vec<Choice>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum FieldKind {
    Text,
    /// A whole number.
    Number,
    YesNo,
    Choice,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Choice {
    pub choice_id: Id,
    pub name: Label,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(untagged, expecting = "expected text of up to 500 characters, a whole number, or true or false")]
pub enum Answer {
    YesNo(bool),
    Number(u32),
    Text(Note),
}

impl FormField {
    pub fn validate(&self) -> Result<(), Refusal> {
        within(
            "number of choices",
            self.choices.len(),
            if self.kind == FieldKind::Choice { 1..=30 } else { 0..=0 },
        )
    }

    fn check(&self, answer: Option<&Answer>) -> Result<(), Refusal> {
        let cause = match (self.kind, answer) {
            (_, None) if self.required => phrase!("an answer is needed", "此项必填"),
            (_, None) | (FieldKind::Text, Some(Answer::Text(_))) => return Ok(()),
            (FieldKind::Number, Some(Answer::Number(_))) | (FieldKind::YesNo, Some(Answer::YesNo(_))) => {
                return Ok(());
            }
            (FieldKind::Choice, Some(Answer::Text(id)))
                if self.choices.iter().any(|choice| *choice.choice_id == **id) =>
            {
                return Ok(());
            }
            (FieldKind::Text, _) => phrase!("expected text", "应为文字"),
            (FieldKind::Number, _) => phrase!("expected a whole number", "应为整数"),
            (FieldKind::YesNo, _) => phrase!("expected true or false", "请选择是或否"),
            (FieldKind::Choice, _) => {
                phrase!("expected the `choice_id` of one of its choices", "请从选项中选择一项")
            }
        };
        let question = &self.label.zh;
        let zh = cause.zh.clone();
        let mut refusal = Refusal::invalid(&format!("answers.{}", self.key), cause);
        refusal.message.zh = format!("「{question}」：{zh}");
        Err(refusal)
    }
}

pub fn check_answers(form: &[FormField], answers: &BTreeMap<Id, Answer>) -> Result<(), Refusal> {
    if let Some(key) = answers.keys().find(|key| form.iter().all(|field| field.key != **key)) {
        return Err(Refusal::invalid(
            "answers",
            phrase!("the form has no `{key}`", "问题已有变化，请刷新后重新填写"),
        ));
    }
    form.iter().try_for_each(|field| field.check(answers.get(&field.key)))
}

/// The personal side of a job. It is among the customer's own items, so that their account can be erased.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "Brief")]
pub struct JobDetails {
    pub customer_id: Id,
    pub order_id: Id,
    pub address: Address,
    pub pickup: Option<Address>,
    pub answers: BTreeMap<Id, Answer>,
    pub note: Option<Note>,
}
