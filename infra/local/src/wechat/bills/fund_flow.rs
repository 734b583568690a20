//! The fund flow bill: everything that entered or left one of a merchant number's own accounts.

use anyhow::Result;
use chrono::NaiveDate;
use nightdesk_domain::money::provider::RefundStatus;
use nightdesk_domain::time::Zone;
use nightdesk_domain::{Fen, Timestamp};
use serde::{Deserialize, Serialize};

use super::{count, document, line, local_time, yuan};
use crate::wechat::account::Account;
use crate::wechat::fees::fee_fen;
use crate::wechat::records::{Filed, Records};
use crate::wechat::{Simulator, wire};

const HEADER: &str = "记账时间,微信支付业务单号,资金流水单号,业务名称,业务类型,收支类型,收支金额(元),账户结余(元),\
    资金变更提交申请人,备注,业务凭证号";
const SUMMARY_HEADER: &str = "资金流水总笔数,收入笔数,收入金额,支出笔数,支出金额";
/// Nobody tops up an operating account here, so it starts with a million yuan.
const OPERATING_FUNDS_FEN: Fen = 100_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "UPPERCASE")]
pub enum FundAccount {
    Basic,
    Operation,
}

impl FundAccount {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Basic => "BASIC",
            Self::Operation => "OPERATION",
        }
    }
}

#[derive(Serialize, Deserialize)]
struct Withdrawal {
    id: String,
    account: Account,
    amount_fen: Fen,
    at: Timestamp,
}

impl Filed for Withdrawal {
    const KIND: &str = "withdrawal";

    fn key(&self) -> &str {
        &self.id
    }
}

struct Flow {
    at: Timestamp,
    name: &'static str,
    kind: &'static str,
    /// Negative when it leaves.
    amount_fen: Fen,
    wechat_id: String,
    own_number: String,
    remark: String,
}

impl Flow {
    fn new(at: Timestamp, name: &'static str, amount_fen: Fen, wechat_id: &str, own_number: &str) -> Self {
        let (wechat_id, own_number) = (wechat_id.to_owned(), own_number.to_owned());
        Self { at, name, kind: name, amount_fen, wechat_id, own_number, remark: String::new() }
    }
}

/// A refund leaves net of the fee that it gives back, and comes in again if it is closed.
fn trades(records: &Records) -> Result<Vec<Flow>> {
    let mut flows = Vec::new();
    for payment in records.payments_starting_with("")? {
        let (Some(at), None) = (payment.paid_at, &payment.seller) else { continue };
        for (name, fen) in [("交易", payment.amount_fen), ("扣除交易手续费", -fee_fen(payment.amount_fen))]
        {
            flows.push(Flow::new(at, name, fen, &payment.transaction_id, &payment.id));
        }
        for refund in records.refunds_of(&payment.id)? {
            let flow = |at, fen| Flow {
                remark: format!(
                    "退款总金额{}元;含手续费{}元",
                    yuan(refund.amount_fen),
                    yuan(refund.fee_fen())
                ),
                ..Flow::new(at, "退款", fen, &refund.refund_id, &refund.number)
            };
            flows.push(flow(refund.created_at, -refund.cost_fen()));
            if refund.status == RefundStatus::Closed {
                flows.push(flow(refund.changed_at, refund.cost_fen()));
            }
        }
    }
    Ok(flows)
}

fn transfers(records: &Records) -> Result<Vec<Flow>> {
    let flows = records.transfers()?.into_iter().filter_map(|transfer| {
        let at = transfer.succeeded_at()?;
        Some(Flow::new(at, "商家转账", -transfer.amount_fen, &transfer.transfer_id, &transfer.number))
    });
    Ok(flows.collect())
}

fn shares(records: &Records) -> Result<Vec<Flow>> {
    let mut flows = Vec::new();
    for payment in records.payments_starting_with("")? {
        flows.extend(payment.sharing.shares.iter().map(|share| Flow {
            kind: "分账入账",
            ..Flow::new(share.at, "分账", share.sent_fen(), &share.order_id, &share.number)
        }));
        for back in &payment.sharing.share_returns {
            flows.push(Flow::new(back.at, "分账回退", -back.amount_fen, &back.return_id, &back.number));
        }
    }
    Ok(flows)
}

fn subsidies(records: &Records) -> Result<Vec<Flow>> {
    let mut flows = Vec::new();
    for payment in records.payments_starting_with("")? {
        if let Some(paid) = &payment.sharing.subsidy {
            flows.push(Flow::new(paid.at, "补差", -paid.amount_fen, &paid.subsidy_id, &paid.number));
        }
        for back in &payment.sharing.subsidy_returns {
            flows.push(Flow::new(back.at, "补差回退", back.amount_fen, &back.return_id, &back.number));
        }
    }
    Ok(flows)
}

/// Oldest first.
fn flows(records: &Records, account: Account, funds: FundAccount) -> Result<Vec<Flow>> {
    let mut flows = match (account, funds) {
        (Account::Direct, FundAccount::Basic) => trades(records),
        (Account::Direct, FundAccount::Operation) => transfers(records),
        (Account::Partner, FundAccount::Basic) => shares(records),
        (Account::Partner, FundAccount::Operation) => subsidies(records),
    }?;
    for out in records.all::<Withdrawal>()? {
        if (out.account, FundAccount::Basic) == (account, funds) {
            flows.push(Flow {
                kind: "提现",
                ..Flow::new(out.at, "充值/提现", -out.amount_fen, &out.id, &out.id)
            });
        }
    }
    flows.retain(|flow| flow.amount_fen != 0);
    flows.sort_by_key(|flow| flow.at);
    Ok(flows)
}

impl Simulator {
    /// Settles money from a number's basic account to its bank, whatever the balance.
    pub fn withdraw(&self, is_partner: bool, amount_fen: Fen) {
        let (id, account) = (wire::numeric_id("1800"), Account::new(is_partner));
        let withdrawal = Withdrawal { id, account, amount_fen, at: self.now() };
        self.records.lock().put(&withdrawal).expect("records are writable");
    }

    /// `None` for a day on which nothing happened.
    pub fn fund_flow_bill(
        &self,
        is_partner: bool,
        funds: FundAccount,
        date: NaiveDate,
    ) -> Result<Option<String>> {
        let day = Zone::SHANGHAI.day(date);
        let mut balance_fen = if funds == FundAccount::Operation { OPERATING_FUNDS_FEN } else { 0 };
        let (mut rows, mut income, mut spending) = (String::new(), Vec::new(), Vec::new());
        let flows = flows(&self.records.lock(), Account::new(is_partner), funds)?;
        for (index, flow) in flows.iter().enumerate() {
            balance_fen += flow.amount_fen;
            if !day.contains(flow.at) {
                continue;
            }
            let (way, amounts) =
                if flow.amount_fen > 0 { ("收入", &mut income) } else { ("支出", &mut spending) };
            amounts.push(flow.amount_fen.abs());
            rows += &line(&[
                &local_time(flow.at),
                &flow.wechat_id,
                &format!("{}{index:06}", flow.wechat_id),
                flow.name,
                flow.kind,
                way,
                &yuan(flow.amount_fen.abs()),
                &yuan(balance_fen),
                "system",
                &flow.remark,
                &flow.own_number,
            ]);
        }
        let summary: [&str; 5] = [
            &count(income.len() + spending.len()),
            &count(income.len()),
            &yuan(income.iter().sum()),
            &count(spending.len()),
            &yuan(spending.iter().sum()),
        ];
        Ok(document(HEADER, &rows, SUMMARY_HEADER, &summary))
    }
}
