//! Transfers to a person's WeChat balance.

use serde::Deserialize;
use serde_json::{Value, json};

use crate::payments::{ProviderError, TransferReport, TransferRequest};

pub(super) const TRANSFERS: &str = "/v3/fund-app/mch-transfer/transfer-bills";

/// WeChat refuses a name on a smaller transfer.
pub(super) const NAMED_FROM_FEN: i64 = 30;

pub(super) fn body(app_id: &str, transfer: &TransferRequest) -> Value {
    json!({
        "appid": app_id,
        "out_bill_no": transfer.number,
        "transfer_scene_id": transfer.scene_id,
        "openid": transfer.open_id,
        "transfer_amount": transfer.amount_fen,
        "transfer_remark": "结算款",
        "transfer_scene_report_infos": [
            {"info_type": "岗位类型", "info_content": "服务提供方"},
            {"info_type": "报酬说明", "info_content": "订单结算"},
        ],
    })
}

#[derive(Deserialize)]
pub(super) struct TransferReply {
    pub out_bill_no: String,
    state: String,
    package_info: Option<String>,
    fail_reason: Option<String>,
}

impl TransferReply {
    pub fn into_report(self) -> Result<TransferReport, ProviderError> {
        Ok(match self.state.as_str() {
            "SUCCESS" => TransferReport::Paid,
            "FAIL" | "CANCELLED" => TransferReport::Failed { cause: self.fail_reason.unwrap_or(self.state) },
            "WAIT_USER_CONFIRM" => TransferReport::AwaitingRecipient { package_info: self.package_info },
            "ACCEPTED" | "PROCESSING" | "TRANSFERING" | "CANCELING" => TransferReport::UnderWay,
            other => return Err(ProviderError::Unknown(format!("a transfer is {other}"))),
        })
    }
}
