//! A day's bill, with only the columns that are read.

use async_trait::async_trait;
use chrono::{NaiveDate, TimeDelta};
use nightdesk_domain::money::provider::RefundStatus;
use nightdesk_domain::time::Zone;
use nightdesk_domain::{Fen, Timestamp};
use nightdesk_gateways::payments::{Bill, BillDownload, ProviderError};
use rust_decimal::Decimal;

use super::Books;

const HEADER: &str = "交易时间,商户订单号,交易状态,订单金额,商户退款单号,申请退款金额,退款状态,手续费";

pub(super) fn of(books: &Books, date: NaiveDate, now: Timestamp) -> Bill {
    let day = Zone::SHANGHAI.day(date);
    if now < day.end + TimeDelta::hours(10) {
        return Bill::NotReady;
    }
    let time = |at: Timestamp| at.with_timezone(&Zone::SHANGHAI.0).format("%Y-%m-%d %H:%M:%S");
    let amount_and_fee = |fen: Fen| (Decimal::new(fen, 2), Decimal::new((fen * 6 + 500) / 1000, 2));
    let mut rows = Vec::new();
    for (payment_id, (trade, _)) in &books.trades {
        if let Some(at) = trade.paid_at.filter(|at| day.contains(*at)) {
            let (amount, fee) = amount_and_fee(trade.amount_fen);
            rows.push(format!("`{},`{payment_id},`SUCCESS,`{amount},`0,`0.00,`,`{fee}\r\n", time(at)));
        }
        for refund in &trade.refunds {
            let (number, (amount, fee)) = (&refund.refund_number, amount_and_fee(refund.amount_fen));
            let status = match refund.status {
                RefundStatus::Processing => "PROCESSING",
                RefundStatus::Succeeded => "SUCCESS",
                RefundStatus::Closed => "FAIL",
                RefundStatus::Abnormal => "CHANGE",
            };
            let (_, at) = books.refunds[number];
            if day.contains(at) {
                rows.push(format!(
                    "`{},`{payment_id},`REFUND,`0.00,`{number},`{amount},`{status},`-{fee}\r\n",
                    time(at)
                ));
            }
        }
    }
    if rows.is_empty() {
        return Bill::Empty;
    }
    let file = format!("{HEADER}\r\n{}总交易单数\r\n`{}\r\n", rows.concat(), rows.len());
    Bill::Ready(Box::new(Whole(Some(file.into_bytes()))))
}

struct Whole(Option<Vec<u8>>);

#[async_trait]
impl BillDownload for Whole {
    async fn next_chunk(&mut self) -> Result<Option<Vec<u8>>, ProviderError> {
        Ok(self.0.take())
    }
}
