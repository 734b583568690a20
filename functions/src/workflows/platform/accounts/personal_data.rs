//! A user's own items, which orders only refer to, so that an account can be erased.

use nightdesk_domain::accounts::address::AddressBook;
use nightdesk_domain::orders::notes::OrderNotes;

use crate::prelude::*;

pub async fn address_book(tx: &Tx, user_id: &Id) -> Result<AddressBook> {
    Ok(tx.peek(items::address_book(user_id)).await?.unwrap_or_else(|| AddressBook::new(user_id)))
}

pub async fn order_notes(tx: &Tx, customer_id: &Id, order_id: &Id) -> Result<OrderNotes> {
    let notes = tx.peek(items::order_notes(customer_id, order_id)).await?;
    Ok(notes.unwrap_or_else(|| OrderNotes::new(customer_id, order_id)))
}
