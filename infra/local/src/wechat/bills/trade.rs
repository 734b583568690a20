//! The trade bill: a row for each payment and each refund.

use chrono::NaiveDate;
use nightdesk_domain::money::provider::RefundStatus;
use nightdesk_domain::time::Zone;
use nightdesk_domain::{Fen, Timestamp};

use super::{count, document, line, local_time, yuan};
use crate::wechat::Simulator;
use crate::wechat::fees::fee_fen;
use crate::wechat::records::{PaymentRecord, RefundRecord};

/// The older layout has the first of the newer one's columns, some under other names.
struct Layout {
    header: &'static str,
    summary_header: &'static str,
}

const CURRENT: Layout = Layout {
    header: "交易时间,公众账号ID,商户号,特约商户号,设备号,微信订单号,商户订单号,用户标识,交易类型,交易状态,付款银行,货币种类,\
        应结订单金额,代金券金额,微信退款单号,商户退款单号,退款金额,充值券退款金额,退款类型,退款状态,商品名称,商户数据包,手续费,费率,订单金额,申请退款金额,费率备注",
    summary_header: "总交易单数,应结订单总金额,退款总金额,充值券退款总金额,手续费总金额,订单总金额,申请退款总金额",
};
const LEGACY: Layout = Layout {
    header: "交易时间,公众账号ID,商户号,子商户号,设备号,微信订单号,商户订单号,用户标识,交易类型,交易状态,付款银行,货币种类,\
        总金额,企业红包金额,微信退款单号,商户退款单号,退款金额,企业红包退款金额,退款类型,退款状态,商品名称,商户数据包,手续费,费率",
    summary_header: "总交易单数,总交易额,总退款金额,总企业红包退款金额,手续费总金额",
};

struct Row {
    at: Timestamp,
    paid_fen: Fen,
    refunded_fen: Fen,
    fee_fen: Fen,
    line: String,
}

impl Row {
    fn new(layout: &Layout, at: Timestamp, payment: &PaymentRecord, refund: Option<&RefundRecord>) -> Self {
        let (paid_fen, refunded_fen, fee_fen) = match refund {
            None => (payment.amount_fen, 0, fee_fen(payment.amount_fen)),
            Some(refund) => (0, refund.amount_fen, -refund.fee_fen()),
        };
        let (paid, refunded) = (yuan(paid_fen), yuan(refunded_fen));
        // As it stood when the day ended. A bill is never updated.
        let status = refund.map_or("", |refund| match refund.status {
            _ if Zone::SHANGHAI.date_of(refund.changed_at) > Zone::SHANGHAI.date_of(at) => "PROCESSING",
            RefundStatus::Processing => "PROCESSING",
            RefundStatus::Succeeded => "SUCCESS",
            RefundStatus::Closed => "FAIL",
            RefundStatus::Abnormal => "CHANGE",
        });
        let [state, refund_id, number, way] = refund.map_or(["SUCCESS", "0", "0", ""], |refund| {
            ["REFUND", &refund.refund_id, &refund.number, "ORIGINAL"]
        });
        let cells = [
            &local_time(at),
            payment.app_id(),
            payment.account().id(),
            payment.seller.as_deref().unwrap_or("0"),
            "",
            &payment.transaction_id,
            &payment.id,
            payment.open_id().unwrap_or_default(),
            &payment.trade_type,
            state,
            "OTHERS",
            "CNY",
            &paid,
            "0.00",
            refund_id,
            number,
            &refunded,
            "0.00",
            way,
            status,
            payment.description(),
            payment.request["attach"].as_str().unwrap_or_default(),
            &(yuan(fee_fen) + "000"),
            "0.60%",
            &paid,
            &refunded,
            "",
        ];
        Self { at, paid_fen, refunded_fen, fee_fen, line: line(under(layout.header, &cells)) }
    }
}

fn under<'a>(header: &str, cells: &'a [&'a str]) -> &'a [&'a str] {
    &cells[..header.split(',').count()]
}

impl Simulator {
    /// While on, the direct merchant gets the 24 columns that a few older accounts get.
    pub fn give_legacy_bills(&self, is_legacy: bool) {
        self.switches.lock().legacy_bills = is_legacy;
    }

    /// The direct merchant's. `None` for a day on which nothing happened.
    pub fn bill(&self, date: NaiveDate) -> anyhow::Result<Option<String>> {
        let layout = if self.switches.lock().legacy_bills { LEGACY } else { CURRENT };
        self.trade_bill(&layout, date, |seller| seller.is_none())
    }

    /// Of all sellers, or of one.
    pub fn partner_bill(&self, date: NaiveDate, seller_id: Option<&str>) -> anyhow::Result<Option<String>> {
        self.trade_bill(&CURRENT, date, |seller| {
            seller.is_some() && (seller_id.is_none() || seller == seller_id)
        })
    }

    fn trade_bill(
        &self,
        layout: &Layout,
        date: NaiveDate,
        covers: impl Fn(Option<&str>) -> bool,
    ) -> anyhow::Result<Option<String>> {
        let day = Zone::SHANGHAI.day(date);
        let records = self.records.lock();
        let mut rows = Vec::new();
        for payment in records.payments_starting_with("")? {
            if !covers(payment.seller.as_deref()) {
                continue;
            }
            let paid_at = payment.paid_at.filter(|at| day.contains(*at));
            rows.extend(paid_at.map(|at| Row::new(layout, at, &payment, None)));
            let refunds = records.refunds_of(&payment.id)?;
            let refunds = refunds.iter().filter(|refund| day.contains(refund.created_at));
            rows.extend(refunds.map(|refund| Row::new(layout, refund.created_at, &payment, Some(refund))));
        }
        rows.sort_by_key(|row| row.at);
        let sum = |column: fn(&Row) -> Fen| yuan(rows.iter().map(column).sum());
        let (paid, refunded) = (sum(|row| row.paid_fen), sum(|row| row.refunded_fen));
        let fees = sum(|row| row.fee_fen) + "000";
        let summary = [&count(rows.len()), &paid, &refunded, "0.00", &fees, &paid, &refunded];
        let lines: String = rows.iter().map(|row| row.line.as_str()).collect();
        Ok(document(layout.header, &lines, layout.summary_header, under(layout.summary_header, &summary)))
    }
}
