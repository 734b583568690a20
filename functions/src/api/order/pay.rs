use std::collections::BTreeMap;

use nightdesk_domain::accounts::user::Platform;
use nightdesk_domain::money::method::Method;
use nightdesk_domain::money::provider::{Channel, Provider};
use nightdesk_domain::orders::{CheckoutSession, OrderChange};
use nightdesk_gateways::payments::{Prepay, ProviderError};

use crate::prelude::*;
use crate::workflows::orchestration::{any_order, provider};
use crate::workflows::orders;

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
    payment_id: Id,
    amount_fen: Fen,
    expires_at: Timestamp,
    description: String,
}

/// The payment is stored before the provider hears of it, so that no money can arrive for an unknown one.
async fn handle(call: Call, input: Input) -> Result<OpenPayment> {
    if let Some(first) = call.replay().await? {
        return Ok(first);
    }
    let wechat_pay = call.app.payment_provider(Provider::WechatPay)?;
    let payee = wechat_pay.payee(input.channel).await.map_err(refusal)?;
    let method = Method::Wechat { channel: input.channel, payee };
    let opened = call.app.commit(|tx| open(tx, &call, &input, &method)).await?;
    let checkout_session = match call.app.store.get(items::checkout_session(&opened.payment_id)).await? {
        Some(checkout_session) => checkout_session,
        None => prepay(&call, &input, &method, &opened).await?,
    };
    let Opened { payment_id, amount_fen, expires_at, .. } = opened;
    // The receipt comes last, so that a try which the provider refused is not kept.
    let answer = &OpenPayment { payment_id, amount_fen, expires_at, params: checkout_session.params };
    call.command(|_| async move { Ok(answer.clone()) }).await
}

async fn open(tx: Tx, call: &Call, input: &Input, method: &Method) -> Result<Opened> {
    tx.prefetch(items::user(call.user_id()?));
    let mut order = orders::own(&tx, call, &input.order_id).await?;
    payer_open_id(&tx, call, input.channel).await?;

    // An H5 link dies after five minutes, sooner than the hold.
    let sessions = tx
        .peek_all(Vec::from_iter(
            order.order().payment_to_make().map(|open| items::checkout_session(&open.payment_id)),
        ))
        .await?;
    let stale = sessions.iter().any(|checkout_session| checkout_session.valid_until <= tx.now());

    any_order::change(&tx, &mut order, OrderChange::OpenPayment { method: method.clone(), stale }).await?;
    let payment = order.order().payment_to_make().ok_or(Reason::NothingDue)?;
    Ok(Opened {
        payment_id: payment.payment_id.clone(),
        amount_fen: payment.amount_fen,
        expires_at: payment.expires_at,
        description: order.description(),
    })
}

async fn prepay(call: &Call, input: &Input, method: &Method, opened: &Opened) -> Result<CheckoutSession> {
    let app = &call.app;
    let payment_id = &opened.payment_id;
    let prepay = Prepay {
        payment_id: payment_id.to_string(),
        channel: input.channel,
        amount_fen: opened.amount_fen,
        description: opened.description.clone(),
        expires_at: opened.expires_at,
        payer_open_id: payer_open_id(&app.snapshot(), call, input.channel).await?,
        payer_ip: call.source_ip(),
    };
    let given = match app.provider_of(method)?.prepay(&prepay).await {
        Err(ProviderError::NumberSpent) => {
            // Closing finds out whether it was paid, and frees the next request to open another.
            provider::amend(app, &input.order_id, |order, outbox| {
                order.close_payments(outbox, |open| open.payment_id == *payment_id)
            })
            .await?;
            return Err(Reason::ProviderBusy.into());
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
            return Ok(first);
        }
        // A payment that was closed while the provider answered must not reach the payer.
        let order = orders::any(&tx, &input.order_id).await?;
        order
            .order()
            .payment_to_make()
            .filter(|open| open.payment_id == *payment_id)
            .ok_or(Reason::NothingDue)?;
        tx.put(checkout_session)?;
        Ok(checkout_session.clone())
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
