//! How a value becomes a DynamoDB item, and back.

use std::collections::HashMap;
use std::fmt::Display;
use std::marker::PhantomData;

use aws_sdk_dynamodb::types::AttributeValue;
use nightdesk_domain::Timestamp;
use nightdesk_domain::text::as_stored;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{Error, Result};

pub type RawItem = HashMap<String, AttributeValue>;

/// A token that is new with every write. A counter would start again after a delete.
pub(crate) const VERSION: &str = "item_version";
const KIND: &str = "item_kind";
const FORMAT: &str = "item_format";

/// Indexes hold keys alone and lag, so they find items and never decide anything.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Index {
    /// Work that sweeps look for.
    Due,
    List1,
    List2,
    List3,
}

impl Index {
    pub const ALL: [Self; 4] = [Self::Due, Self::List1, Self::List2, Self::List3];

    pub fn name(self) -> &'static str {
        match self {
            Self::Due => "due",
            Self::List1 => "list1",
            Self::List2 => "list2",
            Self::List3 => "list3",
        }
    }

    pub fn partition_attribute(self) -> String {
        format!("{}_pk", self.name())
    }

    pub fn sort_attribute(self) -> String {
        format!("{}_sk", self.name())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RawKey {
    pub pk: String,
    pub sk: String,
}

impl RawKey {
    pub(crate) fn attributes(&self) -> RawItem {
        [("pk", &self.pk), ("sk", &self.sk)]
            .map(|(name, text)| (name.to_owned(), AttributeValue::S(text.clone())))
            .into()
    }

    pub(crate) fn of(item: &RawItem) -> Result<Self> {
        let text =
            |name| text(item, name).map(str::to_owned).ok_or_else(|| Error::fault("an item has no key"));
        Ok(Self { pk: text("pk")?, sk: text("sk")? })
    }
}

pub(crate) fn text<'a>(item: &'a RawItem, name: &str) -> Option<&'a str> {
    Some(item.get(name)?.as_s().ok()?)
}

/// Where one `T` is kept.
pub struct Key<T> {
    pub raw: RawKey,
    item: PhantomData<fn() -> T>,
}

impl<T> Key<T> {
    pub(crate) fn new(pk: impl Display, sk: impl Display) -> Self {
        RawKey { pk: pk.to_string(), sk: sk.to_string() }.into()
    }
}

impl<T> From<RawKey> for Key<T> {
    fn from(raw: RawKey) -> Self {
        Self { raw, item: PhantomData }
    }
}

/// An ordered list of `T`: a partition of an index, or the items of a table partition with one prefix.
pub struct List<T> {
    pub(crate) index: Option<Index>,
    pub(crate) partition: String,
    pub(crate) prefix: &'static str,
    item: PhantomData<fn() -> T>,
}

impl<T> List<T> {
    pub(crate) fn indexed(index: Index, partition: impl Display) -> Self {
        Self { index: Some(index), partition: partition.to_string(), prefix: "", item: PhantomData }
    }

    pub(crate) fn under(partition: impl Display, prefix: &'static str) -> Self {
        Self { index: None, partition: partition.to_string(), prefix, item: PhantomData }
    }

    pub(crate) fn at(self, position: impl Display) -> (Self, String) {
        (self, position.to_string())
    }

    pub(crate) fn key(&self, position: impl Display) -> Key<T> {
        Key::new(&self.partition, format!("{}{position}", self.prefix))
    }
}

/// What the docs say of one kind of item.
#[derive(Clone, Copy, Debug)]
pub struct ItemKind {
    pub name: &'static str,
    /// Raised with any change to what is stored, so that an older release refuses the item and drops nothing.
    pub format: u32,
    pub keys: &'static str,
    pub lists: &'static str,
    pub kept: &'static str,
}

impl ItemKind {
    pub(crate) const fn new(
        name: &'static str,
        keys: &'static str,
        lists: &'static str,
        kept: &'static str,
    ) -> Self {
        Self { name, format: 1, keys, lists, kept }
    }

    pub(crate) const fn in_format(self, format: u32) -> Self {
        Self { format, ..self }
    }

    pub fn matches(&self, item: &RawItem) -> bool {
        text(item, KIND) == Some(self.name)
    }
}

pub trait Item: Serialize + DeserializeOwned + Send + Sync {
    const KIND: ItemKind;

    fn key(&self) -> Key<Self>;

    /// The indexed lists that it stands in, and where.
    fn listed_in(&self) -> Vec<(List<Self>, String)> {
        Vec::new()
    }

    /// When DynamoDB may delete it. That can take days, so readers check the time themselves.
    fn keep_until(&self) -> Option<Timestamp> {
        None
    }

    /// Brings a value that was stored in an older `format` up to date. This runs on every read, and the next
    /// write stores the result.
    fn migrate(&mut self, _format: u32) {}
}

pub fn encode<T: Item>(value: &T) -> Result<RawItem> {
    let mut item: RawItem = serde_dynamo::to_item(value).map_err(Error::fault)?;
    // Writes are billed by size, and an absent field reads as `None`.
    item.retain(|_, value| !value.is_null());
    item.extend(value.key().raw.attributes());
    item.insert(KIND.to_owned(), AttributeValue::S(T::KIND.name.to_owned()));
    item.insert(FORMAT.to_owned(), AttributeValue::N(T::KIND.format.to_string()));
    for (list, position) in value.listed_in() {
        let index = list.index.ok_or_else(|| Error::fault("only an index lists an item"))?;
        item.insert(index.partition_attribute(), AttributeValue::S(list.partition));
        item.insert(index.sort_attribute(), AttributeValue::S(position));
    }
    item.extend(
        value.keep_until().map(|until| ("ttl".to_owned(), AttributeValue::N(until.timestamp().to_string()))),
    );
    Ok(item)
}

/// Refuses an item from a later release, since writing it back would drop what that release added.
pub fn decode<T: Item>(mut item: RawItem) -> Result<T> {
    let name = T::KIND.name;
    let format = item.get(FORMAT).and_then(|format| format.as_n().ok()?.parse::<u32>().ok());
    let Some(format) = format.filter(|format| T::KIND.matches(&item) && *format <= T::KIND.format) else {
        let key = RawKey::of(&item)?;
        return Err(Error::Fault(format!("{key:?} is not a {name} in a format that this release reads")));
    };
    item.retain(|name, _| !is_for_storage(name));
    let mut value: T = as_stored(|| serde_dynamo::from_item(item))
        .map_err(|error| Error::Fault(format!("a stored {name} is unreadable: {error}")))?;
    if format < T::KIND.format {
        value.migrate(format);
    }
    Ok(value)
}

/// The name of its kind, and its fields as they were stored.
pub(crate) fn decode_any(mut item: RawItem) -> Result<(String, serde_json::Value)> {
    let kind = text(&item, KIND).unwrap_or_default().to_owned();
    item.retain(|name, _| !is_for_storage(name));
    Ok((kind, serde_dynamo::from_item(item).map_err(Error::fault)?))
}

fn is_for_storage(attribute: &str) -> bool {
    ["pk", "sk", "ttl", VERSION, KIND, FORMAT].contains(&attribute)
        || attribute.ends_with("_pk")
        || attribute.ends_with("_sk")
}
