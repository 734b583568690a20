//! Recording each change of a stock, and the nightly recount.

use nightdesk_domain::inventory::stock::{Counted, MoveCause, Stock, StockMove};

use crate::prelude::*;

/// Writes a stock as the difference from what was read, and records that.
pub async fn save(tx: &Tx, stock: &Stock, cause: MoveCause, order_id: Option<&Id>) -> Result<()> {
    let before = tx.peek(items::stock(&stock.subject)).await?.map_or(0, |stored| stored.available);
    tx.recount(stock)?;
    record(tx, &stock.subject, i64::from(stock.available) - i64::from(before), cause, order_id)
}

pub fn record(
    tx: &Tx,
    subject: &Counted,
    change: i64,
    cause: MoveCause,
    order_id: Option<&Id>,
) -> Result<()> {
    if change == 0 {
        return Ok(());
    }
    tx.put(&StockMove {
        subject: subject.clone(),
        move_id: tx.new_id(),
        change,
        cause,
        order_id: order_id.cloned(),
        at: tx.now(),
    })
}
