//! Validates a whole bill before any of its rows is used.

use nightdesk_domain::orders::reconciliation::{BillKind, Cursor, Phase, Reconciliation};
use nightdesk_gateways::wechat::bill;
use nightdesk_gateways::wechat::bill::BillLine;

use super::bills;
use crate::prelude::*;

const BYTES_PER_STEP: u64 = 1 << 20;

pub async fn step(app: &App, run: &mut Reconciliation, cursor: Option<Cursor>) -> Result<Phase> {
    let layout = match run.layout.clone() {
        Some(layout) => layout,
        None => run.layout.insert(bills::layout(app, run.bill, &run.parts[0]).await?).clone(),
    };
    let start = Cursor { part: 0, at: layout.first_row };
    // Nobody uploads a bill of funds, and its hash has vouched for it.
    if !matches!(run.bill, BillKind::Trades(_)) {
        return Ok(Phase::Matching { cursor: start });
    }
    let (lines, next) = bills::slice(app, run, cursor.unwrap_or(start), BYTES_PER_STEP, bill::read).await?;
    for line in lines {
        match line {
            BillLine::Trade { row, dates } => {
                run.count(&row);
                run.rows_of_the_day += u32::from(dates.contains(&run.date.0));
            }
            BillLine::OrderSummary { rows } if rows != run.totals.rows - run.rows_before => {
                let found = run.totals.rows - run.rows_before;
                let cause = phrase!(
                    "The file has {found} rows, and its summary says {rows}.",
                    "文件有 {found} 行明细，但汇总为 {rows} 笔。"
                );
                return Err(Reason::BadFile.saying(cause).into());
            }
            BillLine::OrderSummary { .. } => run.has_summary = true,
            BillLine::SummaryHeader => {}
        }
    }
    if next.is_none() && !run.has_summary {
        let cause = phrase!(
            "The file ends before its summary (`总交易单数`), so it may have been cut short.",
            "文件缺少末尾的汇总（总交易单数），可能不完整。"
        );
        return Err(Reason::BadFile.saying(cause).into());
    }
    if next.is_none() && run.totals.rows > run.rows_before && run.rows_of_the_day == 0 {
        let date = run.date.0;
        return Err(Reason::BadFile
            .saying(phrase!(
                "No row's `交易时间` is a time on {date}.",
                "没有任何一行的交易时间属于 {date}。"
            ))
            .into());
    }
    Ok(if next.is_some() { Phase::Checking { cursor: next } } else { Phase::Matching { cursor: start } })
}
