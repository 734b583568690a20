//! JSON that remembers when each of its values was written.

use std::collections::BTreeMap;

use serde_json::{Value, json};

#[derive(Clone)]
pub(super) enum Tree {
    Object(BTreeMap<String, Tree>),
    /// Anything but an object. An array is a leaf, so it is replaced whole.
    Leaf {
        value: Value,
        written_at: i64,
    },
}

impl Default for Tree {
    fn default() -> Self {
        Self::Object(BTreeMap::new())
    }
}

impl Tree {
    pub fn new(value: &Value, now: i64) -> Self {
        match value {
            Value::Object(fields) => Self::Object(
                fields.iter().map(|(name, field)| (name.clone(), Self::new(field, now))).collect(),
            ),
            _ => Self::Leaf { value: value.clone(), written_at: now },
        }
    }

    pub fn field(&self, name: &str) -> Option<&Self> {
        match self {
            Self::Object(fields) => fields.get(name),
            Self::Leaf { .. } => None,
        }
    }

    /// Objects merge field by field, a null deletes, and anything else replaces.
    pub fn merge(&mut self, patch: &Self) {
        let Self::Object(changes) = patch else { return self.clone_from(patch) };
        let mut fields = match std::mem::take(self) {
            Self::Object(fields) => fields,
            Self::Leaf { .. } => BTreeMap::new(),
        };
        for (name, change) in changes {
            if matches!(change, Self::Leaf { value: Value::Null, .. }) {
                fields.remove(name);
            } else {
                fields.entry(name.clone()).or_default().merge(change);
            }
        }
        *self = Self::Object(fields);
    }

    /// The values that `other` lacks or holds differently, if there are any.
    pub fn differing_from(&self, other: Option<&Self>) -> Option<Self> {
        match (self, other) {
            (Self::Leaf { value, .. }, Some(Self::Leaf { value: theirs, .. })) if value == theirs => None,
            (Self::Leaf { .. }, _) => Some(self.clone()),
            (Self::Object(fields), _) => {
                let differing = |(name, field): (&String, &Self)| {
                    Some((name.clone(), field.differing_from(other.and_then(|other| other.field(name)))?))
                };
                let fields: BTreeMap<_, _> = fields.iter().filter_map(differing).collect();
                (!fields.is_empty()).then_some(Self::Object(fields))
            }
        }
    }

    pub fn values(&self) -> Value {
        match self {
            Self::Object(fields) => fields.iter().map(|(name, field)| (name, field.values())).collect(),
            Self::Leaf { value, .. } => value.clone(),
        }
    }

    /// The same shape, with the time of its writing in place of each value.
    pub fn timestamps(&self) -> Value {
        match self {
            Self::Object(fields) => fields.iter().map(|(name, field)| (name, field.timestamps())).collect(),
            Self::Leaf { written_at, .. } => json!({"timestamp": written_at}),
        }
    }
}
