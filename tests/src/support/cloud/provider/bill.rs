//! A day's bills, with only the columns that are read.

use async_trait::async_trait;
use chrono::{NaiveDate, TimeDelta};
use nightdesk::wechat::{Refund, Trade};
use nightdesk_domain::money::provider::{Contract, MovementKind, RefundStatus};
use nightdesk_domain::orders::MovementReport;
use nightdesk_domain::orders::reconciliation::BillKind;
use nightdesk_domain::time::Zone;
use nightdesk_domain::{Fen, Interval, Timestamp};
use nightdesk_gateways::payments::{Bill, BillDownload, ProviderError, TransferReport};
use rust_decimal::Decimal;

use super::{Books, contract_of};

const TRADES: &str =
    "交易时间,商户订单号,交易状态,订单金额,商户退款单号,申请退款金额,退款状态,手续费,特约商户号";
const FUNDS: &str = "资金流水单号,业务名称,业务类型,收支类型,收支金额(元),业务凭证号";

pub(super) struct Row<'a> {
    at: Timestamp,
    pub trade: &'a Trade,
    pub refund: Option<&'a Refund>,
}

pub(super) fn fee_fen(amount_fen: Fen) -> Fen {
    (amount_fen * 6 + 500) / 1000
}

impl Row<'_> {
    pub fn date(&self) -> NaiveDate {
        Zone::SHANGHAI.date_of(self.at)
    }

    pub fn fee_fen(&self) -> Fen {
        self.refund.map_or(fee_fen(self.trade.amount_fen), |refund| -fee_fen(refund.amount_fen))
    }

    fn line(&self) -> String {
        let time = self.at.with_timezone(&Zone::SHANGHAI.0).format("%Y-%m-%d %H:%M:%S");
        let middle = match self.refund {
            None => format!("`SUCCESS,`{},`0,`0.00,`", yuan(self.trade.amount_fen)),
            Some(Refund { refund_number, amount_fen, status }) => {
                let status = match status {
                    RefundStatus::Processing => "PROCESSING",
                    RefundStatus::Succeeded => "SUCCESS",
                    RefundStatus::Closed => "FAIL",
                    RefundStatus::Abnormal => "CHANGE",
                };
                format!("`REFUND,`0.00,`{refund_number},`{},`{status}", yuan(*amount_fen))
            }
        };
        let seller = self.trade.sub_merchant_id.as_deref().unwrap_or("0");
        format!("`{time},`{},{middle},`{},`{seller}\r\n", self.trade.payment_id, yuan(self.fee_fen()))
    }
}

fn yuan(amount_fen: Fen) -> Decimal {
    Decimal::new(amount_fen, 2)
}

/// Of all days.
pub(super) fn rows(books: &Books, contract: Contract) -> Vec<Row<'_>> {
    let mut rows = Vec::new();
    for (trade, _) in books.trades.values().filter(|(trade, _)| contract_of(trade) == contract) {
        rows.extend(trade.paid_at.map(|at| Row { at, trade, refund: None }));
        let refunds = trade.refunds.iter();
        rows.extend(refunds.map(|refund| Row {
            at: books.refunds[&refund.refund_number].1,
            trade,
            refund: Some(refund),
        }));
    }
    rows
}

fn funds(books: &Books, kind: BillKind, day: Interval) -> Vec<String> {
    let line = |name: &str, direction: &str, amount_fen, number: &str| {
        format!("`{number},`{name},`{name},`{direction},`{},`{number}\r\n", yuan(amount_fen))
    };
    let mut lines = Vec::new();
    for (number, moved) in &books.sellers.movements {
        let (bill, name, direction) = match moved.kind {
            MovementKind::Share => (BillKind::BasicFunds(Contract::Partner), "分账", "收入"),
            MovementKind::ShareReturn => (BillKind::BasicFunds(Contract::Partner), "分账回退", "支出"),
            MovementKind::Subsidy => (BillKind::OperatingFunds(Contract::Partner), "补差", "支出"),
            MovementKind::SubsidyReturn => (BillKind::OperatingFunds(Contract::Partner), "补差回退", "收入"),
            MovementKind::Release => continue,
        };
        if bill == kind && moved.end == MovementReport::Made && day.contains(moved.at) {
            lines.push(line(name, direction, moved.amount_fen, number));
        }
    }
    for (number, (amount_fen, state, at)) in &books.transfers {
        if kind == BillKind::OperatingFunds(Contract::Direct)
            && *state == TransferReport::Paid
            && day.contains(*at)
        {
            lines.push(line("商家转账", "支出", *amount_fen, number));
        }
    }
    lines
}

pub(super) fn of(books: &Books, kind: BillKind, date: NaiveDate, now: Timestamp) -> Bill {
    let day = Zone::SHANGHAI.day(date);
    if now < day.end + TimeDelta::hours(10) {
        return Bill::NotReady;
    }
    let (header, lines, summary) = match kind {
        BillKind::Trades(contract) => (
            TRADES,
            rows(books, contract).iter().filter(|row| row.date() == date).map(Row::line).collect(),
            "总交易单数",
        ),
        _ => (FUNDS, funds(books, kind, day), "资金流水总笔数"),
    };
    if lines.is_empty() {
        return Bill::Empty;
    }
    let file = format!("{header}\r\n{}{summary}\r\n`{}\r\n", lines.concat(), lines.len());
    Bill::Ready(Box::new(Whole(Some(file.into_bytes()))))
}

struct Whole(Option<Vec<u8>>);

#[async_trait]
impl BillDownload for Whole {
    async fn next_chunk(&mut self) -> Result<Option<Vec<u8>>, ProviderError> {
        Ok(self.0.take())
    }
}
