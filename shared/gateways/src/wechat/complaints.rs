//! WeChat Pay's consumer complaints. Those against a seller come to the partner's number.

use async_trait::async_trait;
use chrono::NaiveDate;
use nightdesk_domain::money::provider::Contract;
use nightdesk_domain::{Id, Timestamp};
use serde::Deserialize;
use serde_json::json;

use super::WechatPay;
use super::pay::check_subject;
use crate::complaints::{ComplaintMessage, Complaints, PayerComplaint};
use crate::payments::ProviderError;

pub(super) const SUBSCRIPTION: &str = "/v3/merchant-service/complaint-notifications";
const COMPLAINTS: &str = "/v3/merchant-service/complaints-v2";
const PAGE: usize = 50;
const MOST_PAGES: usize = 4;

#[derive(Deserialize)]
struct Page<T> {
    #[serde(default = "Vec::new")]
    data: Vec<T>,
}

#[derive(Deserialize)]
struct Complaint {
    complaint_id: Id,
    complaint_time: Timestamp,
    #[serde(default)]
    complaint_detail: String,
    complaint_state: String,
    /// Only a partner is told.
    complainted_mchid: Option<String>,
    #[serde(default)]
    complaint_order_info: Vec<Payment>,
}

#[derive(Deserialize)]
struct Payment {
    out_trade_no: String,
}

#[derive(Deserialize)]
struct Step {
    operate_time: Timestamp,
    operate_type: String,
    #[serde(default)]
    operate_details: String,
}

impl Complaint {
    fn is_closed(&self) -> bool {
        self.complaint_state == "PROCESSED"
    }
}

#[async_trait]
impl Complaints for WechatPay {
    async fn subscribe(&self, contract: Contract) -> Result<bool, ProviderError> {
        if !self.has(contract).await? {
            return Ok(false);
        }
        let merchant = self.merchant(contract).await?;
        if self.find(&merchant, SUBSCRIPTION).await?.is_none() {
            self.call(&merchant, SUBSCRIPTION, Some(json!({ "url": self.notify_url }))).await?;
        }
        Ok(true)
    }

    async fn open_complaints(
        &self,
        contract: Contract,
        from: NaiveDate,
        through: NaiveDate,
    ) -> Result<Vec<Id>, ProviderError> {
        let merchant = self.merchant(contract).await?;
        let mut open = Vec::new();
        for offset in (0..MOST_PAGES).map(|page| page * PAGE) {
            let path =
                format!("{COMPLAINTS}?begin_date={from}&end_date={through}&limit={PAGE}&offset={offset}");
            let Page::<Complaint> { data } = self.call(&merchant, &path, None).await?.json()?;
            let is_last = data.len() < PAGE;
            open.extend(data.into_iter().filter(|each| !each.is_closed()).map(|each| each.complaint_id));
            if is_last {
                break;
            }
        }
        Ok(open)
    }

    async fn complaint(
        &self,
        contract: Contract,
        complaint_id: &Id,
    ) -> Result<PayerComplaint, ProviderError> {
        let merchant = self.merchant(contract).await?;
        let complaint: Complaint =
            self.call(&merchant, &format!("{COMPLAINTS}/{complaint_id}"), None).await?.json()?;
        check_subject(complaint_id, &complaint.complaint_id)?;
        Ok(PayerComplaint {
            is_closed: complaint.is_closed(),
            complaint_id: complaint.complaint_id,
            respondent: complaint.complainted_mchid.unwrap_or_else(|| merchant.id().to_owned()),
            payment_number: complaint
                .complaint_order_info
                .into_iter()
                .next()
                .map(|payment| payment.out_trade_no),
            made_at: complaint.complaint_time,
            text: complaint.complaint_detail,
        })
    }

    async fn messages(
        &self,
        contract: Contract,
        complaint_id: &Id,
    ) -> Result<Vec<ComplaintMessage>, ProviderError> {
        let merchant = self.merchant(contract).await?;
        let path = format!("{COMPLAINTS}/{complaint_id}/negotiation-historys?limit=300&offset=0");
        let Page::<Step> { data } = self.call(&merchant, &path, None).await?.json()?;
        let mut messages =
            Vec::from_iter(data.into_iter().filter(|step| !step.operate_details.is_empty()).map(|step| {
                let is_ours = step.operate_type.starts_with("MERCHANT_");
                ComplaintMessage { is_ours, at: step.operate_time, text: step.operate_details }
            }));
        messages.sort_by_key(|message| message.at);
        Ok(messages)
    }

    async fn respond(
        &self,
        contract: Contract,
        complaint: &PayerComplaint,
        text: &str,
    ) -> Result<(), ProviderError> {
        let body = json!({ "complainted_mchid": complaint.respondent, "response_content": text });
        let path = format!("{COMPLAINTS}/{}/response", complaint.complaint_id);
        self.call(&*self.merchant(contract).await?, &path, Some(body)).await.map(drop)
    }

    async fn complete(&self, contract: Contract, complaint: &PayerComplaint) -> Result<(), ProviderError> {
        let body = json!({ "complainted_mchid": complaint.respondent });
        let path = format!("{COMPLAINTS}/{}/complete", complaint.complaint_id);
        self.call(&*self.merchant(contract).await?, &path, Some(body)).await.map(drop)
    }
}
