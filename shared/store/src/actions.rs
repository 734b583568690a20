//! The reads and writes of one attempt at a command, and the transaction that they become.

use std::collections::{BTreeMap, BTreeSet};

use aws_sdk_dynamodb::types::{AttributeValue, ConditionCheck, Delete, Put, TransactWriteItem, Update};

use crate::item::VERSION;
use crate::{Error, RawItem, RawKey, Result};

/// An item as it was read, with its version kept apart.
#[derive(Clone)]
pub(crate) struct Seen {
    pub item: RawItem,
    pub version: AttributeValue,
}

/// What a write is conditioned on, unless the decision relies on the item.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Guard {
    Nothing,
    Version,
    /// That enough of a stock is left.
    Count,
}

pub(crate) struct Write {
    /// `None` deletes.
    pub item: Option<RawItem>,
    pub guard: Guard,
}

#[derive(Default)]
pub(crate) struct Work {
    /// `None` for an item that was not there.
    pub seen: BTreeMap<RawKey, Option<Seen>>,
    pub relied_on: BTreeSet<RawKey>,
    pub writes: BTreeMap<RawKey, Write>,
    /// Keys that join the next read, whatever it is for.
    pub wanted: Vec<RawKey>,
}

impl Work {
    pub fn into_actions(self, table: &str, version: &AttributeValue) -> Result<Vec<TransactWriteItem>> {
        let Self { seen, relied_on, writes, .. } = self;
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
            let guard = if relied_on.contains(&key) { Guard::Version } else { write.guard };
            let (condition, values) = (guard != Guard::Nothing).then(|| unchanged(&key)).unzip();
            let action = TransactWriteItem::builder();
            actions.push(match (write.item, seen.get(&key)) {
                (Some(item), Some(Some(seen))) if guard == Guard::Count => {
                    action.update(recount(table, &key, available(&item)? - available(&seen.item)?, version)?)
                }
                (Some(mut item), _) => {
                    item.insert(VERSION.to_owned(), version.clone());
                    let put = Put::builder().table_name(table).set_item(Some(item));
                    let put = put
                        .set_condition_expression(condition)
                        .set_expression_attribute_values(values.flatten());
                    action.put(put.build().map_err(Error::fault)?)
                }
                (None, _) => {
                    let delete = Delete::builder().table_name(table).set_key(Some(key.attributes()));
                    let delete = delete
                        .set_condition_expression(condition)
                        .set_expression_attribute_values(values.flatten());
                    action.delete(delete.build().map_err(Error::fault)?)
                }
            });
        }
        Ok(actions.into_iter().map(|action| action.build()).collect())
    }
}

fn available(stock: &RawItem) -> Result<i64> {
    let count = stock.get("available").and_then(|count| count.as_n().ok()?.parse().ok());
    count.ok_or_else(|| Error::fault("a stock has no count"))
}

/// The new version is what repairs are conditioned on.
fn recount(table: &str, key: &RawKey, change: i64, version: &AttributeValue) -> Result<Update> {
    Update::builder()
        .table_name(table)
        .set_key(Some(key.attributes()))
        .update_expression(format!("SET available = available + :change, {VERSION} = :version"))
        .condition_expression("available >= :needed")
        .expression_attribute_values(":change", AttributeValue::N(change.to_string()))
        .expression_attribute_values(":needed", AttributeValue::N((-change).max(0).to_string()))
        .expression_attribute_values(":version", version.clone())
        .build()
        .map_err(Error::fault)
}
