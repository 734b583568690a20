use std::collections::BTreeMap;

use nightdesk_domain::accounts::user::Platform;
use nightdesk_domain::money::method::Method;
use nightdesk_domain::money::provider::{Channel, Contract, Provider};
use nightdesk_domain::orders::{CheckoutSession, OrderChange, Payment};
use nightdesk_gateways::payments::{Prepay, ProviderError};

use crate::prelude::*;
use crate::workflows::orchestration::{any_order, provider};
use crate::workflows::orders;
use crate::workflows::orders::sellers;

pub fn endpoint() -> Function {
    Endpoint::post(
        "/api/order/pay",
        Access::User,
        "Open a payment for whatever is due. Asking again gives the same one",
    )
    .with_capability(Capability::Wechat)
    .handler(handle)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    order_id: Id,
    channel: Channel,
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
struct OpenPayment {
    payment_id: Id,
    amount_fen: Fen,
    expires_at: Timestamp,
    /// What to hand to WeChat's cashier. They differ by channel.
    params: BTreeMap<String, String>,
}

struct Opened {
    payment: Payment,
    description: String,
    trade_descriptions: Vec<String>,
    /// An earlier request opened it, and may have reached the provider.
    is_repeat: bool,
}

async fn handle(call: Call, input: Input) -> Result<OpenPayment> {
    if let Some(first) = call.replay().await? {
        return Ok(first);
    }
    let answer = &match try_to_open(&call, &input).await? {
        Some(answer) => answer,
        None => try_to_open(&call, &input).await?.ok_or(Reason::ProviderBusy)?,
    };
    // The receipt comes last, so that a try which the provider refused is not kept.
    call.command(|_| async move { Ok(answer.clone()) }).await
}

/// The payment is stored before the provider hears of it, so that no money can arrive for an unknown one.
/// `None` if its number proved unusable, and the next try gets another.
async fn try_to_open(call: &Call, input: &Input) -> Result<Option<OpenPayment>> {
    let opened = call.app.commit(|tx| open(tx, call, input)).await?;
    let checkout_session =
        match call.app.store.get(items::checkout_session(&opened.payment.payment_id)).await? {
            Some(checkout_session) => Some(checkout_session),
            None => prepay(call, input, &opened).await?,
        };
    let Payment { payment_id, amount_fen, expires_at, .. } = opened.payment;
    Ok(checkout_session.map(|session| OpenPayment {
        payment_id,
        amount_fen,
        expires_at,
        params: session.params,
    }))
}

async fn open(tx: Tx, call: &Call, input: &Input) -> Result<Opened> {
    tx.prefetch(items::user(call.user_id()?));
    let mut order = orders::own(&tx, call, &input.order_id).await?;
    let earlier_id = order.order().payment_to_make().map(|open| open.payment_id.clone());
    let session_keys = || earlier_id.iter().map(items::checkout_session);
    session_keys().for_each(|key| tx.prefetch(key));
    let sellers = &sellers::of(&tx, &order).await?;
    let contract = if sellers.is_empty() { Contract::Direct } else { Contract::Partner };
    let payee = call
        .app
        .payment_provider(Provider::WechatPay)?
        .payee(contract, input.channel)
        .await
        .map_err(refusal)?;
    payer_open_id(&tx, call, input.channel).await?;
    // An H5 link dies after five minutes, sooner than the hold.
    let stale =
        tx.peek_all(session_keys().collect()).await?.iter().any(|session| session.valid_until <= tx.now());
    let method = Method::Wechat { channel: input.channel, payee };
    any_order::change(&tx, &mut order, OrderChange::OpenPayment { method, stale, sellers }).await?;
    let payment = order.order().payment_to_make().ok_or(Reason::NothingDue)?.clone();
    Ok(Opened {
        is_repeat: earlier_id.as_ref() == Some(&payment.payment_id),
        trade_descriptions: payment.trades.iter().map(|trade| order.description_for(Some(trade))).collect(),
        payment,
        description: order.description(),
    })
}

async fn prepay(call: &Call, input: &Input, opened: &Opened) -> Result<Option<CheckoutSession>> {
    let app = &call.app;
    let Payment { payment_id, method, .. } = &opened.payment;
    let prepay = Prepay {
        payment_id: payment_id.to_string(),
        channel: input.channel,
        amount_fen: opened.payment.amount_fen,
        description: opened.description.clone(),
        expires_at: opened.payment.expires_at,
        payer_open_id: payer_open_id(&app.snapshot(), call, input.channel).await?,
        payer_ip: call.source_ip(),
        trades: opened.payment.trades.clone(),
        trade_descriptions: opened.trade_descriptions.clone(),
    };
    // Closing finds out whether it was paid, and makes way for another.
    let close = || {
        provider::amend(app, &input.order_id, |order, outbox| {
            order.close_payments(outbox, |open| open.payment_id == *payment_id)
        })
    };
    let given = match app.provider_of(method)?.prepay(&prepay).await {
        Err(ProviderError::NumberSpent) => return close().await.and(Err(Reason::ProviderBusy.into())),
        // The first try arrived with another description or address, and no payer was given its cashier.
        Err(ProviderError::Refused { code, .. }) if opened.is_repeat && code == "INVALID_REQUEST" => {
            return close().await.map(|()| None);
        }
        reply => reply.map_err(refusal)?,
    };
    let checkout_session = &CheckoutSession {
        payment_id: payment_id.clone(),
        params: given.params,
        valid_until: given.valid_until,
    };
    app.commit(|tx| async move {
        tx.prefetch(items::order(&input.order_id));
        if let Some(first) = tx.get(items::checkout_session(payment_id)).await? {
            return Ok(Some(first));
        }
        // A payment that was closed while the provider answered must not reach the payer.
        let order = orders::any(&tx, &input.order_id).await?;
        order
            .order()
            .payment_to_make()
            .filter(|open| open.payment_id == *payment_id)
            .ok_or(Reason::NothingDue)?;
        tx.put(checkout_session)?;
        Ok(Some(checkout_session.clone()))
    })
    .await
}

async fn payer_open_id(tx: &Tx, call: &Call, channel: Channel) -> Result<Option<String>> {
    let platform = match channel {
        Channel::MiniProgram => Platform::MiniProgram,
        Channel::Jsapi => Platform::OfficialAccount,
        Channel::H5 | Channel::App | Channel::Native => return Ok(None),
    };
    let user = tx.peek_required(items::user(call.user_id()?)).await?;
    let open_id = user.subject_on(platform).ok_or_else(|| {
        Reason::ChannelUnavailable.saying(phrase!(
            "Sign in with WeChat there to pay through this `channel`.",
            "请先在对应的微信入口登录，再使用该支付方式。"
        ))
    })?;
    Ok(Some(open_id.to_owned()))
}

fn refusal(error: ProviderError) -> Error {
    if !error.is_refusal() {
        return unavailable(error);
    }
    telemetry::outside_failure(&error);
    Reason::ChannelUnavailable.into()
}
