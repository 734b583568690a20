//! WeChat Pay as a payment provider.

use std::sync::Arc;

use async_trait::async_trait;
use http::{HeaderMap, Method};
use nightdesk_domain::money::provider::{Channel, Contract, Payee, PaymentReport, RefundReport};
use nightdesk_domain::orders::reconciliation::BillKind;
use parking_lot::Mutex;
use serde_json::{Value, json};

use super::bill::{BillLink, DOWNLOAD_TIMEOUT, Download};
use super::merchant::Merchant;
use super::messages::{PaymentReply, RefundReply};
use super::transfer::{TRANSFERS, TransferReply};
use super::transport::{Reply, Request, Transport};
use super::verification::{Encrypter, verify};
use super::{checkout, notification, transfer};
use crate::clock::Clock;
use crate::payments::{
    Bill, CashierParams, Notification, NotificationError, PaymentProvider, PaymentRef, Prepay, ProviderError,
    RefundRequest, TransferReport, TransferRequest,
};
use crate::secrets::Secret;

pub(super) const PAYMENTS: &str = "/v3/pay/transactions/out-trade-no";
const REFUNDS: &str = "/v3/refund/domestic/refunds";
const SELLER_REFUNDS: &str = "/v3/ecommerce/refunds";

const NOT_FOUND: [&str; 3] = ["ORDER_NOT_EXIST", "RESOURCE_NOT_EXISTS", "NOT_FOUND"];

pub struct WechatPay {
    pub(super) transport: Transport,
    settings: Arc<dyn Secret>,
    pub(super) notify_url: String,
    /// The last value of the secret, and what it parsed to.
    parsed: Mutex<Option<(Arc<str>, Arc<Merchant>)>>,
}

impl WechatPay {
    pub fn new(
        http: reqwest::Client,
        clock: Arc<dyn Clock>,
        settings: Arc<dyn Secret>,
        base_url: String,
        notify_url: String,
    ) -> Self {
        Self {
            transport: Transport { http, clock, base_url },
            settings,
            notify_url,
            parsed: Mutex::default(),
        }
    }

    pub(super) async fn merchant(&self, contract: Contract) -> Result<Arc<Merchant>, ProviderError> {
        let direct = self.direct_merchant().await?;
        if contract == Contract::Partner { direct.partner() } else { Ok(direct) }
    }

    pub(super) async fn has(&self, contract: Contract) -> Result<bool, ProviderError> {
        Ok(contract == Contract::Direct || self.direct_merchant().await?.settings.partner.is_some())
    }

    async fn direct_merchant(&self) -> Result<Arc<Merchant>, ProviderError> {
        let json = self.settings.value().await.map_err(|error| ProviderError::Unknown(error.to_string()))?;
        let mut parsed = self.parsed.lock();
        if let Some((known, merchant)) = &*parsed
            && *known == json
        {
            return Ok(merchant.clone());
        }
        let merchant = Arc::new(Merchant::from_json(&json)?);
        *parsed = Some((json, merchant.clone()));
        Ok(merchant)
    }

    /// Posts `body`, or gets if there is none, and verifies the reply.
    pub(super) async fn call(
        &self,
        merchant: &Merchant,
        path: &str,
        body: Option<Value>,
    ) -> Result<Reply, ProviderError> {
        let (method, body) =
            body.map_or((Method::GET, String::new()), |body| (Method::POST, body.to_string()));
        let request = Request { method, path, body: &body, reply_serial: merchant.public_key_id() };
        self.verified(merchant, self.transport.send(merchant, request).await?).await
    }

    /// Posts a body that has encrypted fields.
    pub(super) async fn call_encrypted(
        &self,
        merchant: &Merchant,
        path: &str,
        body: Value,
        encrypter: &Encrypter,
    ) -> Result<Reply, ProviderError> {
        let body = &body.to_string();
        let request = Request { method: Method::POST, path, body, reply_serial: Some(&encrypter.serial) };
        self.verified(merchant, self.transport.send(merchant, request).await?).await
    }

    /// Gets something that WeChat Pay may never have heard of.
    pub(super) async fn find(&self, merchant: &Merchant, path: &str) -> Result<Option<Reply>, ProviderError> {
        match self.call(merchant, path, None).await {
            Err(ProviderError::Refused { code, .. }) if NOT_FOUND.contains(&code.as_str()) => Ok(None),
            reply => reply.map(Some),
        }
    }

    pub(super) async fn verified(&self, merchant: &Merchant, reply: Reply) -> Result<Reply, ProviderError> {
        // Even a refused certificate download is no refusal of this call, which has probably taken effect.
        verify(&self.transport, merchant, &reply.headers, &reply.body)
            .await
            .map_err(|error| ProviderError::Unknown(format!("checking the reply: {error}")))?;
        Ok(reply)
    }

    pub(super) async fn find_refund(
        &self,
        number: &str,
        sub_merchant_id: Option<&str>,
    ) -> Result<Option<Reply>, ProviderError> {
        let path = match sub_merchant_id {
            Some(seller) => format!("{SELLER_REFUNDS}/out-refund-no/{number}?sub_mchid={seller}"),
            None => format!("{REFUNDS}/{number}"),
        };
        self.find(&*self.merchant(contract(sub_merchant_id.is_some())).await?, &path).await
    }

    async fn read_as(
        &self,
        contract: Contract,
        headers: &HeaderMap,
        body: &[u8],
    ) -> Result<Notification, NotificationError> {
        let merchant = self.merchant(contract).await?;
        verify(&self.transport, &merchant, headers, body).await?;
        notification::read(contract, &merchant, body).map_err(NotificationError::Unreadable)
    }
}

fn contract(has_sellers: bool) -> Contract {
    if has_sellers { Contract::Partner } else { Contract::Direct }
}

#[async_trait]
impl PaymentProvider for WechatPay {
    async fn payee(&self, contract: Contract, channel: Channel) -> Result<Payee, ProviderError> {
        let merchant = self.merchant(contract).await?;
        Ok(Payee { merchant_id: merchant.id().into(), app_id: merchant.settings.app_id(channel)?.into() })
    }

    async fn prepay(&self, prepay: &Prepay) -> Result<CashierParams, ProviderError> {
        let merchant = self.merchant(contract(!prepay.trades.is_empty())).await?;
        let body = checkout::body(&merchant, prepay, &self.notify_url)?;
        let reply = self.call(&merchant, &checkout::path(prepay), Some(body)).await?;
        checkout::cashier_params(&merchant, prepay, reply.json()?, self.transport.clock.now())
    }

    async fn query(&self, payment: PaymentRef<'_>) -> Result<PaymentReport, ProviderError> {
        let merchant = self.merchant(contract(!payment.trades.is_empty())).await?;
        let owner = match payment.trades {
            [] => format!("?mchid={}", merchant.id()),
            [trade] => format!("?sp_mchid={}&sub_mchid={}", merchant.id(), trade.sub_merchant_id),
            _ => String::new(),
        };
        let path = format!("{}/out-trade-no/{}{owner}", checkout::root(payment.trades), payment.payment_id);
        let Some(reply) = self.find(&merchant, &path).await? else { return Ok(PaymentReport::Unknown) };
        let reply: PaymentReply = reply.json()?;
        check_subject(payment.payment_id, reply.payment_id())?;
        reply.into_report().map_err(ProviderError::Unknown)
    }

    async fn close(&self, payment: PaymentRef<'_>) -> Result<PaymentReport, ProviderError> {
        let merchant = self.merchant(contract(!payment.trades.is_empty())).await?;
        let body = match payment.trades {
            [] => json!({ "mchid": merchant.id() }),
            [trade] => json!({ "sp_mchid": merchant.id(), "sub_mchid": trade.sub_merchant_id }),
            trades => {
                let sub_orders = trades.iter().map(|trade| {
                    json!({ "mchid": merchant.id(), "sub_mchid": trade.sub_merchant_id, "out_trade_no": trade.number })
                });
                json!({ "combine_appid": payment.app_id, "sub_orders": Value::from_iter(sub_orders) })
            }
        };
        let path = format!("{}/out-trade-no/{}/close", checkout::root(payment.trades), payment.payment_id);
        match self.call(&merchant, &path, Some(body)).await {
            Ok(_) => Ok(PaymentReport::Closed),
            Err(ProviderError::Refused { .. } | ProviderError::NumberSpent) => self.query(payment).await,
            Err(error) => Err(error),
        }
    }

    async fn refund(&self, refund: &RefundRequest) -> Result<RefundReport, ProviderError> {
        let merchant = self.merchant(contract(refund.sub_merchant_id.is_some())).await?;
        let mut body = json!({
            "out_trade_no": refund.payment_id,
            "out_refund_no": refund.refund_number,
            "notify_url": self.notify_url,
            "amount": { "refund": refund.amount_fen, "total": refund.paid_fen, "currency": "CNY" },
        });
        let Some(seller) = &refund.sub_merchant_id else {
            return refund_report(&refund.refund_number, &self.call(&merchant, REFUNDS, Some(body)).await?);
        };
        (body["sub_mchid"], body["sp_appid"]) = (json!(seller), json!(refund.app_id));
        let reply = self.call(&merchant, &format!("{SELLER_REFUNDS}/apply"), Some(body)).await?;
        let accepted = refund_report(&refund.refund_number, &reply)?;
        // Only a query gives its status, and most are made at once.
        Ok(self.query_refund(&refund.refund_number, Some(seller)).await.ok().flatten().unwrap_or(accepted))
    }

    async fn query_refund(
        &self,
        refund_number: &str,
        sub_merchant_id: Option<&str>,
    ) -> Result<Option<RefundReport>, ProviderError> {
        let reply = self.find_refund(refund_number, sub_merchant_id).await?;
        reply.map(|reply| refund_report(refund_number, &reply)).transpose()
    }

    async fn bill(&self, kind: BillKind, date: chrono::NaiveDate) -> Result<Bill, ProviderError> {
        if !self.has(kind.contract()).await? {
            return Ok(Bill::Empty);
        }
        let merchant = self.merchant(kind.contract()).await?;
        let path = match kind {
            BillKind::Trades(_) => format!("/v3/bill/tradebill?bill_date={date}&bill_type=ALL"),
            BillKind::BasicFunds(_) => format!("/v3/bill/fundflowbill?bill_date={date}&account_type=BASIC"),
            BillKind::OperatingFunds(_) => {
                format!("/v3/bill/fundflowbill?bill_date={date}&account_type=OPERATION")
            }
        };
        let link: BillLink = match self.call(&merchant, &format!("{path}&tar_type=GZIP"), None).await {
            Err(ProviderError::Refused { code, .. }) if code == "STATEMENT_CREATING" => {
                return Ok(Bill::NotReady);
            }
            Err(ProviderError::Refused { code, .. }) if code == "NO_STATEMENT_EXIST" => {
                return Ok(Bill::Empty);
            }
            reply => reply?.json()?,
        };
        // Only its path is taken, so that a signed request goes to no other host.
        let url: http::Uri = link
            .download_url
            .parse()
            .map_err(|_| ProviderError::Unknown("the bill has no address".to_owned()))?;
        let request = Request {
            method: Method::GET,
            path: url.path_and_query().map_or("", |path| path.as_str()),
            body: "",
            reply_serial: None,
        };
        let response = self.transport.open(&merchant, request, DOWNLOAD_TIMEOUT).await?;
        Ok(Bill::Ready(Box::new(Download::new(response, link.hash_value))))
    }

    async fn transfer(&self, request: &TransferRequest) -> Result<TransferReport, ProviderError> {
        let merchant = self.merchant(Contract::Direct).await?;
        let mut body = transfer::body(merchant.settings.app_id(Channel::MiniProgram)?, request);
        let reply = match request
            .recipient_name
            .as_ref()
            .filter(|_| request.amount_fen >= transfer::NAMED_FROM_FEN)
        {
            Some(name) => {
                let encrypter = Encrypter::of(&self.transport, &merchant).await?;
                body["user_name"] = json!(encrypter.encrypt(name)?);
                self.call_encrypted(&merchant, TRANSFERS, body, &encrypter).await?
            }
            None => self.call(&merchant, TRANSFERS, Some(body)).await?,
        };
        transfer_report(&request.number, &reply)
    }

    async fn query_transfer(&self, number: &str) -> Result<Option<TransferReport>, ProviderError> {
        let merchant = self.merchant(Contract::Direct).await?;
        let reply = self.find(&merchant, &format!("{TRANSFERS}/out-bill-no/{number}")).await?;
        reply.map(|reply| transfer_report(number, &reply)).transpose()
    }

    /// Both numbers notify one address, and only the keys tell whose a notification is.
    async fn read_notification(
        &self,
        headers: &HeaderMap,
        body: &[u8],
    ) -> Result<Notification, NotificationError> {
        let direct = self.read_as(Contract::Direct, headers, body).await;
        if direct.is_ok() || !self.has(Contract::Partner).await? {
            return direct;
        }
        self.read_as(Contract::Partner, headers, body).await.or(direct)
    }
}

fn refund_report(refund_number: &str, reply: &Reply) -> Result<RefundReport, ProviderError> {
    let report = RefundReport::from(reply.json::<RefundReply>()?);
    check_subject(refund_number, &report.refund_number)?;
    Ok(report)
}

fn transfer_report(number: &str, reply: &Reply) -> Result<TransferReport, ProviderError> {
    let reply: TransferReply = reply.json()?;
    check_subject(number, &reply.out_bill_no)?;
    reply.into_report()
}

/// A signature does not tie a reply to its request.
pub(super) fn check_subject(asked: &str, answered: &str) -> Result<(), ProviderError> {
    if asked == answered {
        return Ok(());
    }
    Err(ProviderError::Unknown(format!("asked about {asked}, but the reply is about {answered}")))
}
