//! WeChat Pay's trade bill: fetching it, and reading it by its headers.

use std::io::Write;
use std::time::Duration;

use async_trait::async_trait;
use aws_lc_rs::digest::{Context, SHA1_FOR_LEGACY_USE_ONLY};
use chrono::NaiveDate;
use flate2::write::GzDecoder;
use nightdesk_domain::orders::reconciliation::BillRow;
use nightdesk_domain::sheet::{Column, Layout, Row};
use nightdesk_domain::{Refusal, phrase, sheet};
use serde::Deserialize;

use crate::payments::{BillDownload, ProviderError};

pub(super) const DOWNLOAD_TIMEOUT: Duration = Duration::from_secs(25);

#[derive(Deserialize)]
pub(super) struct BillLink {
    pub hash_value: String,
    pub download_url: String,
}

/// The file comes compressed, so that a large one arrives within a function's time. It is not signed: the hash in
/// the signed reply vouches for what it unpacks to.
pub(super) struct Download {
    response: reqwest::Response,
    decoder: GzDecoder<Vec<u8>>,
    expected_hash: String,
    hash: Context,
}

impl Download {
    pub fn new(response: reqwest::Response, expected_hash: String) -> Self {
        let (decoder, hash) = (GzDecoder::new(Vec::new()), Context::new(&SHA1_FOR_LEGACY_USE_ONLY));
        Self { response, decoder, expected_hash, hash }
    }
}

#[async_trait]
impl BillDownload for Download {
    async fn next_chunk(&mut self) -> Result<Option<Vec<u8>>, ProviderError> {
        let packed = self
            .response
            .chunk()
            .await
            .map_err(|error| ProviderError::Unknown(error.without_url().to_string()))?;
        let Some(packed) = packed else {
            return match hex::encode(self.hash.clone().finish()).eq_ignore_ascii_case(&self.expected_hash) {
                true => Ok(None),
                false => Err(ProviderError::Unknown("the bill does not have its hash".to_owned())),
            };
        };
        (self.decoder.write_all(&packed).and_then(|()| self.decoder.flush()))
            .map_err(|error| ProviderError::Unknown(format!("the bill does not unpack: {error}")))?;
        let chunk = std::mem::take(self.decoder.get_mut());
        self.hash.update(&chunk);
        Ok(Some(chunk))
    }
}

/// Those of the `ALL` bill. Its transaction ids are not needed, which is well: a spreadsheet rounds them.
pub const COLUMNS: [Column; 9] = [
    Column { names: &["交易时间"], required: true },
    Column { names: &["商户订单号"], required: true },
    Column { names: &["交易状态"], required: true },
    Column { names: &["订单金额"], required: true },
    Column { names: &["商户退款单号"], required: true },
    Column { names: &["申请退款金额"], required: true },
    Column { names: &["退款状态"], required: true },
    Column { names: &["手续费"], required: true },
    Column { names: &["特约商户号", "子商户号"], required: false },
];

/// A few older accounts get other names for the two amounts. A newer bill has `退款金额` too, with another meaning.
pub fn layout(head: &[u8]) -> Result<Layout, Refusal> {
    Layout::locate(head, &COLUMNS).or_else(|refusal| {
        if [3, 5].into_iter().any(|newer| Layout::locate(head, &COLUMNS[newer..=newer]).is_ok()) {
            return Err(refusal);
        }
        let mut older = COLUMNS;
        (older[3].names, older[5].names) = (&["总金额"], &["退款金额"]);
        Layout::locate(head, &older).map_err(|_| refusal)
    })
}

pub enum BillLine {
    Trade {
        row: BillRow,
        dates: Vec<NaiveDate>,
    },
    /// How many rows the bill says that it has.
    OrderSummary {
        rows: u32,
    },
    SummaryHeader,
}

pub fn read(row: &Row) -> Result<BillLine, Refusal> {
    let [time, payment_id, state, amount, refund_number, refund_amount, refund_state, fee] =
        [0, 1, 2, 3, 4, 5, 6, 7];
    let cell = |column: usize| row.cells[column].as_str();
    let refuse = |column: usize, cause| row.refuse(&COLUMNS[column], cause);
    let number = |column| {
        let text = cell(column);
        if text.is_empty() {
            return Err(refuse(column, phrase!("it is empty", "内容为空")));
        }
        if text.to_uppercase().contains("E+") {
            let text = sheet::excerpt(text);
            return Err(refuse(
                column,
                phrase!(
                    "a spreadsheet has turned it into scientific notation (`{text}`), which loses digits; upload the file as WeChat gave it",
                    "「{text}」已被表格软件转成科学计数法，位数丢失；请上传微信下载的原始文件"
                ),
            ));
        }
        Ok(text.to_owned())
    };
    let is_refund = match cell(state).to_uppercase().as_str() {
        "SUCCESS" => false,
        "REFUND" | "REVOKED" => true,
        _ if row.first_cell == "总交易单数" => return Ok(BillLine::SummaryHeader),
        other => {
            let unknown = || {
                let other = sheet::excerpt(other);
                refuse(
                    state,
                    phrase!(
                        "expected SUCCESS or REFUND, not `{other}`",
                        "「{other}」不是支付成功或退款的状态"
                    ),
                )
            };
            let rows = sheet::whole_number(&row.first_cell).ok().filter(|_| other.is_empty());
            return rows.map(|rows| BillLine::OrderSummary { rows }).ok_or_else(unknown);
        }
    };
    let amount = if is_refund { refund_amount } else { amount };
    let trade = BillRow {
        payment_id: number(payment_id)?,
        refund_number: is_refund.then(|| number(refund_number)).transpose()?,
        amount_fen: sheet::fen(cell(amount)).map_err(|cause| refuse(amount, cause))?,
        fee: sheet::decimal(cell(fee)).map_err(|cause| refuse(fee, cause))?.normalize(),
        // A direct merchant's bill has 0 there. A layout that release 0.1.0 stored lacks the column.
        sub_merchant_id: row.cells.get(8).filter(|seller| !matches!(seller.as_str(), "" | "0")).cloned(),
        has_succeeded: !is_refund || cell(refund_state).eq_ignore_ascii_case("SUCCESS"),
    };
    Ok(BillLine::Trade { row: trade, dates: sheet::date(cell(time)) })
}
