//! One try at a command: what it read, and what it would write.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use aws_sdk_dynamodb::types::{AttributeValue, ConditionCheck, Delete, Put, TransactWriteItem};
use nightdesk_domain::{Id, Instant, Refusal};
use parking_lot::Mutex;

use crate::item::{VERSION, encode};
use crate::{Error, Item, Key, RawItem, RawKey, Result, Store, decode, new_id};

/// An item as it was read, with its version kept apart.
#[derive(Clone)]
struct Seen {
    item: RawItem,
    version: AttributeValue,
}

struct Write {
    /// `None` deletes.
    item: Option<RawItem>,
    conditional: bool,
}

#[derive(Default)]
struct Work {
    /// `None` for an item that was not there.
    seen: BTreeMap<RawKey, Option<Seen>>,
    relied_on: BTreeSet<RawKey>,
    writes: BTreeMap<RawKey, Write>,
    /// Keys that join the next read, whatever it is for.
    wanted: Vec<RawKey>,
}

/// Reads are consistent and repeatable, and see this try's own writes. Writes wait for the commit,
/// which holds only if nothing that was read with [`Tx::get`] or written over has changed.
#[derive(Clone)]
pub struct Tx {
    store: Store,
    now: Instant,
    work: Arc<Mutex<Work>>,
}

impl Tx {
    pub(crate) fn new(store: &Store, now: Instant) -> Self {
        Self { store: store.clone(), now, work: Arc::default() }
    }

    pub fn now(&self) -> Instant {
        self.now
    }

    pub fn new_id(&self) -> Id {
        new_id(self.now)
    }

    /// Has an item fetched with the next read, so that a decision's reads are one round trip.
    pub fn want<T>(&self, key: Key<T>) {
        self.work.lock().wanted.push(key.raw);
    }

    /// Reads an item that the decision relies on, or on whose absence it does.
    pub async fn get<T: Item>(&self, key: Key<T>) -> Result<Option<T>> {
        self.work.lock().relied_on.insert(key.raw.clone());
        self.peek(key).await
    }

    pub async fn require<T: Item>(&self, key: Key<T>) -> Result<T> {
        Ok(self.get(key).await?.ok_or_else(|| Refusal::not_found(T::KIND.name))?)
    }

    /// Reads an item without making the commit depend on it, unless it is then written. This is for
    /// settings that many commands copy at once: checking those would make the commands conflict.
    pub async fn peek<T: Item>(&self, key: Key<T>) -> Result<Option<T>> {
        self.load(&key.raw).await?;
        let work = self.work.lock();
        let item = match work.writes.get(&key.raw) {
            Some(write) => write.item.clone(),
            None => work.seen.get(&key.raw).cloned().flatten().map(|seen| seen.item),
        };
        item.map(decode).transpose()
    }

    pub async fn peek_required<T: Item>(&self, key: Key<T>) -> Result<T> {
        Ok(self.peek(key).await?.ok_or_else(|| Refusal::not_found(T::KIND.name))?)
    }

    /// Peeks at several items in one round trip, and gives those that exist.
    pub async fn peek_all<T: Item>(&self, keys: Vec<Key<T>>) -> Result<Vec<T>> {
        self.work.lock().wanted.extend(keys.iter().map(|key| key.raw.clone()));
        let mut items = Vec::new();
        for key in keys {
            items.extend(self.peek(key).await?);
        }
        Ok(items)
    }

    /// Writes over the version that was read or, if none was, creates the item. Writing what is
    /// already there writes nothing.
    pub fn put<T: Item>(&self, value: &T) -> Result<()> {
        self.write(value.key().raw, Some(encode(value)?), true);
        Ok(())
    }

    /// Writes over whatever is there. Some other item in the commit must guard the decision.
    pub fn overwrite<T: Item>(&self, value: &T) -> Result<()> {
        self.write(value.key().raw, Some(encode(value)?), false);
        Ok(())
    }

    /// Deletes the version that was read or, if none was, whatever is there.
    pub fn delete<T>(&self, key: Key<T>) {
        let was_read = self.work.lock().seen.contains_key(&key.raw);
        self.write(key.raw, None, was_read);
    }

    /// Forgets the writes so far.
    pub fn discard(&self) {
        self.work.lock().writes.clear();
    }

    pub fn has_writes(&self) -> bool {
        !self.work.lock().writes.is_empty()
    }

    fn write(&self, key: RawKey, item: Option<RawItem>, conditional: bool) {
        let mut work = self.work.lock();
        let stored = work.seen.get(&key).map(|seen| seen.as_ref().map(|seen| &seen.item));
        if conditional && stored == Some(item.as_ref()) {
            work.writes.remove(&key);
        } else {
            work.writes.insert(key, Write { item, conditional });
        }
    }

    async fn load(&self, key: &RawKey) -> Result<()> {
        let keys: Vec<_> = {
            let mut work = self.work.lock();
            if work.seen.contains_key(key) || work.writes.contains_key(key) {
                return Ok(());
            }
            let wanted = std::mem::take(&mut work.wanted).into_iter().chain([key.clone()]);
            wanted.filter(|key| !work.seen.contains_key(key)).collect()
        };
        let mut found = self.store.fetch(keys.clone()).await?;
        let mut work = self.work.lock();
        for key in keys {
            let seen = found.remove(&key).map(|mut item| {
                let version = item.remove(VERSION).unwrap_or(AttributeValue::Null(true));
                Seen { item, version }
            });
            work.seen.entry(key).or_insert(seen);
        }
        Ok(())
    }

    pub(crate) fn into_actions(self) -> Result<Vec<TransactWriteItem>> {
        let Work { seen, relied_on, writes, .. } = std::mem::take(&mut *self.work.lock());
        let (table, version) = (&self.store.table, AttributeValue::S(self.new_id().to_string()));
        let unchanged = |key: &RawKey| match seen.get(key) {
            Some(Some(seen)) => {
                (format!("{VERSION} = :seen"), Some([(":seen".to_owned(), seen.version.clone())].into()))
            }
            _ => ("attribute_not_exists(pk)".to_owned(), None),
        };

        let mut actions = Vec::new();
        for key in relied_on.iter().filter(|key| !writes.contains_key(key)) {
            let (condition, values) = unchanged(key);
            let check = ConditionCheck::builder().table_name(table).set_key(Some(key.attributes()));
            let check = check.condition_expression(condition).set_expression_attribute_values(values);
            actions.push(TransactWriteItem::builder().condition_check(check.build().map_err(Error::fault)?));
        }
        for (key, write) in writes {
            let (condition, values) =
                (write.conditional || relied_on.contains(&key)).then(|| unchanged(&key)).unzip();
            actions.push(match write.item {
                Some(mut item) => {
                    item.insert(VERSION.to_owned(), version.clone());
                    let put = Put::builder().table_name(table).set_item(Some(item));
                    let put = put
                        .set_condition_expression(condition)
                        .set_expression_attribute_values(values.flatten());
                    TransactWriteItem::builder().put(put.build().map_err(Error::fault)?)
                }
                None => {
                    let delete = Delete::builder().table_name(table).set_key(Some(key.attributes()));
                    let delete = delete
                        .set_condition_expression(condition)
                        .set_expression_attribute_values(values.flatten());
                    TransactWriteItem::builder().delete(delete.build().map_err(Error::fault)?)
                }
            });
        }
        Ok(actions.into_iter().map(|action| action.build()).collect())
    }
}
