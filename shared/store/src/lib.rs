//! DynamoDB: keys, items and the commit loop.

mod actions;
mod commit;
mod error;
mod ids;
mod item;
pub mod items;
mod query;
mod table;
mod tx;

pub use error::{Error, Result};
pub use ids::{first_id_at, new_id};
pub use item::{Index, Item, ItemKind, Key, List, RawItem, RawKey, decode};
pub use query::{Page, Span};
pub use table::Store;
pub use tx::Tx;
