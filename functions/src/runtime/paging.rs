//! Lists in replies.

use nightdesk_domain::Refusal;
use nightdesk_domain::refusal::within;
use nightdesk_store::{Page, Span};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "{T}List")]
pub struct Paged<T> {
    pub items: Vec<T>,
    /// Pass it as `cursor` for the next page. Only null means that the list has ended.
    pub next: Option<String>,
}

impl<T> Paged<T> {
    pub fn of<S>(page: Page<S>, view: impl FnMut(S) -> T) -> Self {
        Self { items: page.items.into_iter().map(view).collect(), next: page.next }
    }
}

impl<T> From<Page<T>> for Paged<T> {
    fn from(page: Page<T>) -> Self {
        Self { items: page.items, next: page.next }
    }
}

/// A list that is short enough to give whole.
impl<T> FromIterator<T> for Paged<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self { items: items.into_iter().collect(), next: None }
    }
}

/// The page that a caller asks for, newest first.
pub fn page_span(cursor: Option<String>, limit: Option<u32>) -> Result<Span, Refusal> {
    let limit = limit.unwrap_or(20);
    within("limit", limit, 1..=100)?;
    Ok(Span { cursor, newest_first: true, ..Span::first(limit) })
}
