//! A DynamoDB table in memory. It knows only the requests and expressions that the store makes, and panics at
//! any other. Items are in DynamoDB's JSON.

mod capacity;
#[cfg(test)]
mod tests;

use crate::harness::items::{from_json, uncompressed};
use chrono::TimeDelta;
use nightdesk_domain::effects::Effect;
use nightdesk_store::decode;
use std::collections::{BTreeMap, BTreeSet, VecDeque};

use nightdesk_domain::Timestamp;
use nightdesk_functions::events::sweep_effects::{LOOK_AHEAD, OVERDUE_AFTER, sends_from};
use nightdesk_store::{Index, items};
use serde_json::{Value, json};

pub(super) const NAME: &str = nightdesk::stack::TABLE;

pub(super) type Key = (String, String);
/// The index, the partition, the position, and the item's own key.
type Entry = (&'static str, String, String, Key);

#[derive(Default)]
pub struct Table {
    items: BTreeMap<Key, Value>,
    /// Those that are stored compressed, as tests read them.
    uncompressed: BTreeMap<Key, Value>,
    /// The keys of each kind, which spare the frequent checks a scan.
    kinds: BTreeMap<String, BTreeSet<Key>>,
    entries: BTreeSet<Entry>,
    /// Entries to add or remove, each from an instant.
    lagging: VecDeque<(i64, Entry, bool)>,
    /// Sweeps that find nothing cost money, and would be half of what a run does.
    pub runs_idle_sweeps: bool,
    /// For each kind of item, the actions on it and their units, with those of its index entries.
    pub writes: BTreeMap<String, (u64, u64)>,
    /// The requests under way, each of which needs a connection, and the most that there have been.
    pub(super) open_requests: u64,
    pub most_open_requests: u64,
    /// Each operation with its request and its reply, if set.
    pub transcript: Option<Vec<(String, Value, Value)>>,
}

/// What a write came to.
pub(super) struct Written {
    /// For each action, whether its condition held.
    pub held: Vec<bool>,
    pub units: u64,
    /// The stream's records: each key, and the item unless it was removed.
    pub changes: Vec<(Key, Option<Value>)>,
}

fn text(attribute: &Value) -> &str {
    attribute["S"].as_str().unwrap_or_else(|| panic!("{attribute} is not text"))
}

fn number(attribute: &Value) -> Option<i64> {
    attribute["N"].as_str()?.parse().ok()
}

pub(super) fn key_of(item: &Value) -> Key {
    (text(&item["pk"]).to_owned(), text(&item["sk"]).to_owned())
}

/// An action's name and content.
pub(super) fn parts(action: &Value) -> (&str, &Value) {
    action
        .as_object()
        .and_then(|action| action.iter().next())
        .map(|(name, body)| (name.as_str(), body))
        .unwrap()
}

pub(super) fn target(action: &Value) -> Key {
    let (_, body) = parts(action);
    key_of(body.get("Item").unwrap_or(&body["Key"]))
}

/// An effect goes by its action.
fn kind_of(item: &Value) -> String {
    match text(&item["item_kind"]) {
        "effect" => format!("effect {}", text(&item["action"]["M"]["type"])),
        kind => kind.to_owned(),
    }
}

fn entries_of(item: Option<&Value>) -> Vec<Entry> {
    let entry = |index: Index| {
        let (partition, position) =
            (item?.get(index.partition_attribute())?, item?.get(index.sort_attribute())?);
        Some((index.name(), text(partition).to_owned(), text(position).to_owned(), key_of(item?)))
    };
    Index::ALL.into_iter().filter_map(entry).collect()
}

impl Table {
    pub fn items(&self) -> impl Iterator<Item = &Value> {
        self.items.iter().map(|(key, item)| self.uncompressed.get(key).unwrap_or(item))
    }

    pub(super) fn items_of(&self, kind: &str) -> impl Iterator<Item = &Value> {
        let keys = self.kinds.get(kind).into_iter().flatten();
        keys.map(|key| self.uncompressed.get(key).unwrap_or_else(|| &self.items[key]))
    }

    pub(super) fn open_request(&mut self) {
        self.open_requests += 1;
        self.most_open_requests = self.most_open_requests.max(self.open_requests);
    }

    pub fn bytes(&self) -> u64 {
        self.items.values().map(capacity::stored_bytes).sum()
    }

    /// Whether a scheduled function can be left out now, since it would find nothing.
    pub(super) fn spares(&self, function: &str, now: Timestamp) -> bool {
        let has = |shard: &str, through: &str| {
            let first = (Index::Due.name(), shard.to_owned(), String::new(), Key::default());
            (self.entries.range(first..))
                .take_while(|(index, list, ..)| *index == Index::Due.name() && list.starts_with(shard))
                .any(|(_, _, position, _)| **position <= *through)
        };
        let has_work = match function {
            "events-sweep-effects" => {
                has("FAR", &items::position(now + LOOK_AHEAD))
                    || has("NEAR", &items::position(now - OVERDUE_AFTER))
                    || self.short_lived_effects().any(|effect| sends_from(&effect) <= now)
            }
            "events-sweep-payments" => has("UNRESOLVED", "~"),
            _ => true,
        };
        !self.runs_idle_sweeps && !has_work
    }

    /// Their partitions are numbered.
    fn short_lived_effects(&self) -> impl Iterator<Item = Effect> {
        let [first, end] = ["EFFECT#0", "EFFECT#:"].map(|partition| (partition.to_owned(), String::new()));
        let effects =
            self.items.range(first..end).map(|(_, item)| decode::<Effect>(from_json(item)).unwrap());
        effects.inspect(|effect| {
            assert!(
                effect.run_at - effect.scheduled_at <= TimeDelta::hours(1),
                "{effect:?} is not short-lived"
            )
        })
    }

    /// The items that exist, and the read units.
    pub(super) fn get(&self, keys: &[Value]) -> (Vec<Value>, u64) {
        let found = Vec::from_iter(keys.iter().map(|key| self.items.get(&key_of(key))));
        let units = found.iter().map(|item| capacity::read_units(item.map_or(0, capacity::size))).sum();
        (found.into_iter().flatten().cloned().collect(), units)
    }

    /// The reply, and the halves of read units.
    pub(super) fn query(&self, request: &Value) -> (Value, u64) {
        let value = |name| text(&request["ExpressionAttributeValues"][name]).to_owned();
        let (partition, low, high) = (value(":partition"), value(":low"), value(":high"));
        let index = Index::ALL.into_iter().find(|index| request["IndexName"] == index.name());
        let sort = index.map_or("sk".to_owned(), Index::sort_attribute);
        assert!(low <= high, "DynamoDB refuses a range from {low} to {high}");
        let mut rows: Vec<Value> = match index {
            None => {
                let range = (partition.clone(), low)..=(partition, high);
                self.items.range(range).map(|(_, item)| item.clone()).collect()
            }
            Some(index) => (self.entries.range((index.name(), partition.clone(), low, Key::default())..))
                .take_while(|(name, list, at, _)| (*name, list) == (index.name(), &partition) && *at <= high)
                .map(|(_, list, at, (pk, sk))| {
                    json!({"pk": {"S": pk}, "sk": {"S": sk}, index.partition_attribute(): {"S": list}, &sort: {"S": at}})
                })
                .collect(),
        };
        let is_forward = request["ScanIndexForward"] != false;
        if !is_forward {
            rows.reverse();
        }
        if let Some(start) = request.get("ExclusiveStartKey") {
            let place = |row: &Value| (text(&row[&sort]).to_owned(), key_of(row));
            rows.retain(|row| if is_forward { place(row) > place(start) } else { place(row) < place(start) });
        }
        let limit = request["Limit"].as_u64().map_or(usize::MAX, |limit| limit as usize);
        rows.truncate(limit);
        let units = capacity::read_units(rows.iter().map(capacity::size).sum());
        let mut reply = json!({});
        if let Some(last) = rows.last().filter(|_| rows.len() == limit) {
            reply["LastEvaluatedKey"] = json!({"pk": last["pk"], "sk": last["sk"], &sort: last[&sort]});
        }
        reply["Items"] = rows.into();
        (reply, if index.is_none() { 2 * units } else { units })
    }

    /// Applies all of `actions` or none. The indexes show them from `listed_at`.
    pub(super) fn write(&mut self, actions: &[Value], is_transaction: bool, listed_at: i64) -> Written {
        let keys = BTreeSet::from_iter(actions.iter().map(target));
        assert!(
            keys.len() == actions.len() && keys.len() <= 100,
            "DynamoDB refuses a transaction of {keys:?}"
        );
        let held = Vec::from_iter(actions.iter().map(|action| self.holds(action)));
        let (commits, mut units, mut changes) = (held.iter().all(|held| *held), 0, Vec::new());
        for action in actions {
            let (key, after) = (target(action), self.outcome(action));
            let before = self.items.get(&key);
            let size = before.into_iter().chain(&after).map(capacity::size).max().unwrap_or(0);
            assert!(size <= capacity::MAX_ITEM_BYTES, "DynamoDB refuses {key:?}, which has {size} bytes");
            let tally =
                self.writes.entry(before.or(after.as_ref()).map_or("none".to_owned(), kind_of)).or_default();
            let own_units = capacity::write_units(size) << u8::from(is_transaction);
            (units, *tally) = (units + own_units, (tally.0 + 1, tally.1 + own_units));
            if !commits || parts(action).0 == "ConditionCheck" {
                continue;
            }
            let (old, new) = (entries_of(before), entries_of(after.as_ref()));
            for (these, others, is_added) in [(&old, &new, false), (&new, &old, true)] {
                for entry in these.iter().filter(|entry| !others.contains(entry)) {
                    self.lagging.push_back((listed_at, entry.clone(), is_added));
                    (units, tally.1) = (units + 1, tally.1 + 1);
                }
            }
            if before.is_some() || after.is_some() {
                changes.push((key.clone(), after.clone()));
            }
            self.replace(key, after);
        }
        Written { held, units, changes }
    }

    fn replace(&mut self, key: Key, item: Option<Value>) {
        self.uncompressed.remove(&key);
        if let Some(old) = self.items.remove(&key) {
            self.kinds.get_mut(text(&old["item_kind"])).unwrap().remove(&key);
        }
        let Some(item) = item else { return };
        if item.get("item_body").is_some() {
            self.uncompressed.insert(key.clone(), uncompressed(&item));
        }
        self.kinds.entry(text(&item["item_kind"]).to_owned()).or_default().insert(key.clone());
        self.items.insert(key, item);
    }

    /// An entry that is late holds up those behind it, as a shard of a real index would.
    pub(super) fn catch_up_indexes(&mut self, now: i64) {
        while let Some((_, entry, is_added)) = self.lagging.pop_front_if(|(at, ..)| *at <= now) {
            _ = if is_added { self.entries.insert(entry) } else { self.entries.remove(&entry) };
        }
    }

    fn holds(&self, action: &Value) -> bool {
        let ((_, body), item) = (parts(action), self.items.get(&target(action)));
        let values = &body["ExpressionAttributeValues"];
        match body["ConditionExpression"].as_str() {
            None => true,
            Some("attribute_not_exists(pk)") => item.is_none(),
            Some("item_version = :seen") => item.is_some_and(|item| item["item_version"] == values[":seen"]),
            Some("available >= :needed") => {
                item.and_then(|item| number(&item["available"])) >= number(&values[":needed"])
            }
            Some(other) => panic!("the model does not know the condition `{other}`"),
        }
    }

    /// The item as the action would leave it.
    fn outcome(&self, action: &Value) -> Option<Value> {
        let (name, body) = parts(action);
        match name {
            "Put" => Some(body["Item"].clone()),
            "Delete" | "ConditionCheck" => None,
            _ => {
                assert_eq!(
                    body["UpdateExpression"],
                    "SET available = available + :change, item_version = :version"
                );
                let (mut item, values) =
                    (self.items.get(&target(action))?.clone(), &body["ExpressionAttributeValues"]);
                let available = number(&item["available"])? + number(&values[":change"])?;
                item["available"] = json!({"N": available.to_string()});
                item["item_version"] = values[":version"].clone();
                Some(item)
            }
        }
    }
}
