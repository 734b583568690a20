//! DynamoDB: keys, items and the commit loop.

mod actions;
mod commit;
mod error;
mod hints;
mod ids;
mod item;
pub mod items;
mod query;
mod table;
mod tx;

pub use error::{Error, Result};
pub use ids::{first_id_at, undated_id};
pub use item::{Index, Item, ItemKind, Key, List, RawItem, RawKey, decode, encode};
pub use query::{Page, Span};
pub use table::Store;
pub use tx::Tx;
