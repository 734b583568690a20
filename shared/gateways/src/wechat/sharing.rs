//! Shares and subsidies under 平台收付通.

use async_trait::async_trait;
use nightdesk_domain::accounts::onboarding::OnboardingStatus;
use nightdesk_domain::money::provider::{Contract, MovementKind};
use nightdesk_domain::orders::{Movement, MovementReport, Order, Trade};
use serde::Deserialize;
use serde_json::{Value, json};

use super::WechatPay;
use super::merchant::Merchant;
use super::messages::RefundReply;
use super::pay::check_subject;
use super::transport::Reply;
use crate::payments::ProviderError;
use crate::sellers::{Application, SellerAccounts};

const SHARING: &str = "/v3/ecommerce/profitsharing";
const SUBSIDIES: &str = "/v3/ecommerce/subsidies";

/// A subsidy and a return have one result. A share has one for each receiver, and ours has one receiver.
#[derive(Deserialize)]
struct Outcome {
    result: Option<String>,
    fail_reason: Option<String>,
    #[serde(default)]
    receivers: Vec<Outcome>,
}

#[async_trait]
impl SellerAccounts for WechatPay {
    async fn apply(&self, application: Application<'_>) -> Result<(), ProviderError> {
        self.send_application(application).await
    }

    async fn application(&self, number: &str) -> Result<Option<OnboardingStatus>, ProviderError> {
        self.application_status(number).await
    }

    async fn make(
        &self,
        order: &Order,
        trade: &Trade,
        movement: &Movement,
    ) -> Result<MovementReport, ProviderError> {
        let merchant = self.merchant(Contract::Partner).await?;
        let call = Call { pay: self, merchant: &merchant, order, trade, movement };
        match movement.kind {
            MovementKind::Subsidy => call.subsidise().await,
            MovementKind::Share => call.share().await,
            MovementKind::Release => call.release().await,
            MovementKind::ShareReturn => call.return_share().await,
            MovementKind::SubsidyReturn => call.return_subsidy().await,
        }
    }
}

struct Call<'a> {
    pay: &'a WechatPay,
    merchant: &'a Merchant,
    order: &'a Order,
    trade: &'a Trade,
    movement: &'a Movement,
}

impl Call<'_> {
    async fn subsidise(&self) -> Result<MovementReport, ProviderError> {
        let Movement { number, amount_fen, .. } = self.movement;
        let body = json!({ "out_subsidy_no": number, "amount": amount_fen, "description": "平台优惠" });
        answer(self.post(&format!("{SUBSIDIES}/create"), body).await, report)
    }

    async fn share(&self) -> Result<MovementReport, ProviderError> {
        let Movement { number, amount_fen, .. } = self.movement;
        if let Some(reply) = self.find_share().await? {
            return report(&reply);
        }
        self.cancel_unused_subsidy().await?;
        let payee = self.order.receipt(&self.trade.number).and_then(|receipt| receipt.payment.method.payee());
        let receiver = json!({
            "type": "MERCHANT_ID",
            "receiver_account": self.merchant.id(),
            "amount": amount_fen,
            "description": "平台佣金",
        });
        // A share that failed could not be tried again if it had released the rest.
        let body = json!({
            "appid": payee.map(|payee| &payee.app_id),
            "out_order_no": number,
            "receivers": [receiver],
            "finish": false,
        });
        answer(self.post(&format!("{SHARING}/orders"), body).await, report)
    }

    async fn release(&self) -> Result<MovementReport, ProviderError> {
        self.cancel_unused_subsidy().await?;
        let body = json!({ "out_order_no": self.movement.number, "description": "解冻剩余资金" });
        answer(self.post(&format!("{SHARING}/finish-order"), body).await, |_| Ok(MovementReport::Made))
    }

    async fn return_share(&self) -> Result<MovementReport, ProviderError> {
        let Movement { number, amount_fen, .. } = self.movement;
        let seller = &self.trade.sub_merchant_id;
        let share = self.trade.made(MovementKind::Share).next().ok_or_else(|| lacks("share"))?;
        let path = format!("{SHARING}/returnorders");
        let query = format!("{path}?sub_mchid={seller}&out_order_no={}&out_return_no={number}", share.number);
        if let Some(reply) = self.pay.find(self.merchant, &query).await? {
            return report(&reply);
        }
        let body = json!({
            "sub_mchid": seller,
            "out_order_no": share.number,
            "out_return_no": number,
            "return_mchid": self.merchant.id(),
            "amount": amount_fen,
            "description": "订单退款",
        });
        answer(self.pay.call(self.merchant, &path, Some(body)).await, report)
    }

    async fn return_subsidy(&self) -> Result<MovementReport, ProviderError> {
        let Movement { number, amount_fen, .. } = self.movement;
        let refund =
            self.order.last_refund_of(self.trade, self.movement.since).ok_or_else(|| lacks("refund"))?;
        let reply = self.pay.find_refund(&refund.number, Some(&self.trade.sub_merchant_id)).await?;
        let refund_id = reply.ok_or_else(|| lacks("refund"))?.json::<RefundReply>()?.refund_id;
        let body = json!({ "out_order_no": number, "refund_id": refund_id, "amount": amount_fen, "description": "订单退款" });
        answer(self.post(&format!("{SUBSIDIES}/return"), body).await, report)
    }

    async fn find_share(&self) -> Result<Option<Reply>, ProviderError> {
        let (seller, number) = (&self.trade.sub_merchant_id, &self.movement.number);
        let transaction_id = self.trade.transaction_id.as_deref().unwrap_or_default();
        let path = format!(
            "{SHARING}/orders?sub_mchid={seller}&transaction_id={transaction_id}&out_order_no={number}"
        );
        let reply = self.pay.find(self.merchant, &path).await?;
        if let Some(reply) = &reply {
            check_subject(number, reply.json::<Value>()?["out_order_no"].as_str().unwrap_or_default())?;
        }
        Ok(reply)
    }

    /// A refusal can mean that it is cancelled already. If it means more, the call that follows is refused too.
    async fn cancel_unused_subsidy(&self) -> Result<(), ProviderError> {
        if self.trade.subsidy_fen == 0 || self.trade.made(MovementKind::Subsidy).next().is_some() {
            return Ok(());
        }
        match self.post(&format!("{SUBSIDIES}/cancel"), json!({ "description": "无需补差" })).await {
            Err(error) if !error.is_refusal() => Err(error),
            _ => Ok(()),
        }
    }

    async fn post(&self, path: &str, mut body: Value) -> Result<Reply, ProviderError> {
        body["sub_mchid"] = json!(self.trade.sub_merchant_id);
        body["transaction_id"] = json!(self.trade.transaction_id);
        self.pay.call(self.merchant, path, Some(body)).await
    }
}

/// Only these refusals of the call itself show that WeChat Pay has no movement under its number.
fn answer(
    reply: Result<Reply, ProviderError>,
    read: fn(&Reply) -> Result<MovementReport, ProviderError>,
) -> Result<MovementReport, ProviderError> {
    match reply {
        Err(ProviderError::Refused { code, message })
            if ["INVALID_REQUEST", "NOT_ENOUGH"].contains(&code.as_str()) =>
        {
            Ok(MovementReport::Refused { cause: format!("{code}: {message}") })
        }
        reply => read(&reply?),
    }
}

fn report(reply: &Reply) -> Result<MovementReport, ProviderError> {
    let mut outcome: Outcome = reply.json()?;
    let outcome = outcome.receivers.pop().unwrap_or(outcome);
    Ok(match outcome.result.as_deref() {
        Some("SUCCESS") => MovementReport::Made,
        None | Some("PENDING" | "PROCESSING") => MovementReport::UnderWay,
        Some(result @ ("CLOSED" | "FAIL" | "FAILED" | "REFUND")) => {
            MovementReport::Failed { cause: outcome.fail_reason.unwrap_or_else(|| result.to_owned()) }
        }
        Some(other) => return Err(ProviderError::Unknown(format!("a share or subsidy is {other}"))),
    })
}

fn lacks(subject: &str) -> ProviderError {
    ProviderError::Unknown(format!("a return has no {subject} to name"))
}
