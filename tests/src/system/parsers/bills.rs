use nightdesk_domain::Refusal;
use nightdesk_domain::orders::reconciliation::BillRow;
use nightdesk_domain::sheet::Layout;
use nightdesk_gateways::wechat::bill::{self, BillLine, COLUMNS};
use proptest::prelude::*;
use rust_decimal::Decimal;

use super::Splice;

fn trades() -> impl Strategy<Value = Vec<BillRow>> {
    let trade = ("[0-9A-Z]{20}P[1-9]", any::<Option<bool>>(), 1..10_000_000_i64, -99_999..99_999_i64);
    let trade = trade.prop_map(|(payment_id, refund_succeeded, amount_fen, fee)| BillRow {
        sub_merchant_id: None,
        refund_number: refund_succeeded.map(|_| format!("{payment_id}R1")),
        payment_id,
        amount_fen,
        fee: Decimal::new(fee, 5),
        has_succeeded: refund_succeeded.unwrap_or(true),
    });
    prop::collection::vec(trade, 0..5)
}

/// `places` gives the order of the columns.
fn spell(trades: &[BillRow], places: &[usize], separator: &str, mark: &str) -> String {
    let line = |cells: [&str; 8], mark: &str| {
        Vec::from_iter(places.iter().map(|place| format!("{mark}{}", cells[*place]))).join(separator) + "\r\n"
    };
    let mut file = line(std::array::from_fn(|place| COLUMNS[place].names[0]), "");
    for trade in trades {
        let (time, id) = ("2027-01-06 12:00:00", trade.payment_id.as_str());
        let (yuan, fee) = (Decimal::new(trade.amount_fen, 2).to_string(), trade.fee.to_string());
        let state = if trade.has_succeeded { "SUCCESS" } else { "PROCESSING" };
        file += &match &trade.refund_number {
            Some(number) => line([time, id, "REFUND", "0.00", number, &yuan, state, &fee], mark),
            None => line([time, id, "SUCCESS", &yuan, "0", "0.00", "", &fee], mark),
        };
    }
    file
}

fn read(file: &[u8]) -> Result<Vec<BillRow>, Refusal> {
    let layout = Layout::locate(file, &COLUMNS)?;
    let mut trades = Vec::new();
    for row in layout.rows(&file[layout.first_row.byte as usize..], layout.first_row, true)?.rows {
        if let BillLine::Trade { row, .. } = bill::read(&row)? {
            trades.push(row);
        }
    }
    Ok(trades)
}

proptest! {
    #[test]
    fn a_bill_reads_the_same_in_any_order_of_columns_and_under_any_separator(
        trades in trades(),
        places in Just(Vec::from_iter(0..8)).prop_shuffle(),
        separator in "[,;\t|]",
        mark in "[`' ]?",
    ) {
        prop_assert_eq!(read(spell(&trades, &places, &separator, &mark).as_bytes()), Ok(trades));
    }

    #[test]
    fn damage_to_a_bill_is_refused_or_stays_within_the_rows_that_it_touches(
        trades in trades(),
        damage in Splice::any(),
    ) {
        let file = spell(&trades, &Vec::from_iter(0..8), ",", "`");
        match read(&damage.bytes(file.as_bytes())) {
            Ok(found) => prop_assert!(trades.iter().filter(|trade| !found.contains(trade)).count() <= 1),
            Err(refusal) => prop_assert_eq!(refusal.reason.name(), "BAD_FILE"),
        }
    }
}
