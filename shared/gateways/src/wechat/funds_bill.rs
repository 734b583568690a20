//! WeChat Pay's bill of an account's funds.

use nightdesk_domain::Refusal;
use nightdesk_domain::orders::reconciliation::{FundsKind, FundsRow};
use nightdesk_domain::sheet::{self, Column, Row};

pub const COLUMNS: [Column; 6] = [
    Column { names: &["资金流水单号"], required: true },
    Column { names: &["业务名称"], required: true },
    Column { names: &["业务类型"], required: true },
    Column { names: &["收支类型"], required: true },
    Column { names: &["收支金额(元)", "收支金额（元）"], required: true },
    Column { names: &["业务凭证号"], required: true },
];

/// `None` for the summary, and for rows that the trade bill covers or that need no record here.
pub fn read(row: &Row) -> Result<Option<FundsRow>, Refusal> {
    let [serial, name, business_type, direction, amount, number] = [0, 1, 2, 3, 4, 5];
    let cell = |column: usize| row.cells[column].as_str();
    let sign = match cell(direction) {
        "收入" => 1,
        "支出" => -1,
        _ => return Ok(None),
    };
    let mentions = |word| cell(name).contains(word) || cell(business_type).contains(word);
    let (kind, number) = match cell(business_type) {
        // The name of a top-up of the account is 充值/提现 too.
        business_type if business_type.contains("提现") => (FundsKind::Withdrawal, serial),
        business_type if business_type.contains("手续费") => return Ok(None),
        _ if mentions("分账") => (FundsKind::Share, number),
        _ if mentions("补差") => (FundsKind::Subsidy, number),
        _ if mentions("商家转账") => (FundsKind::Transfer, number),
        _ => return Ok(None),
    };
    let amount_fen = sheet::fen(cell(amount)).map_err(|cause| row.refuse(&COLUMNS[amount], cause))?;
    Ok(Some(FundsRow { kind, number: cell(number).to_owned(), amount_fen: sign * amount_fen }))
}
