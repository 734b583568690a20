//! Following a merchant's application for its own account at WeChat Pay.

use nightdesk_domain::accounts::merchant::{Collection, Merchant};
use nightdesk_domain::accounts::onboarding::{OnboardingState, OnboardingStatus};
use nightdesk_domain::messaging::notice::Notice;

use crate::prelude::*;
use crate::workflows::messaging::inbox;

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct MerchantAccount {
    collection: Collection,
    can_sell: bool,
    /// Null if it has not applied.
    application: Option<OnboardingStatus>,
    next_step: Option<String>,
}

pub async fn view(tx: &Tx, call: &Call, merchant_id: &Id) -> Result<MerchantAccount> {
    tx.prefetch(items::onboarding(merchant_id));
    let merchant = tx.peek(items::merchant(merchant_id)).await?;
    let application = tx.peek(items::onboarding(merchant_id)).await?.map(|onboarding| onboarding.status);
    Ok(MerchantAccount {
        collection: merchant.as_ref().map(|merchant| merchant.collection).unwrap_or_default(),
        can_sell: merchant.is_none_or(|merchant| merchant.require_ready_to_sell().is_ok()),
        next_step: application.as_ref().map(|status| status.state.next_step().into_language(call.language)),
        application,
    })
}

/// Asks WeChat Pay how the application stands. Returns when to ask again.
pub async fn follow(app: &App, merchant_id: &Id) -> Result<Option<Timestamp>> {
    let Some(asked) = &app.store.get(items::onboarding(merchant_id)).await? else { return Ok(None) };
    if asked.ask_again_at(app.now()).is_none() {
        return Ok(None);
    }
    let status = &match app.wechat()?.sellers.application(&asked.number).await {
        Err(error) if error.is_refusal() && asked.status.state == OnboardingState::Sending => None,
        reply => reply.map_err(unavailable)?,
    };
    app.commit(|tx| async move {
        let mut onboarding = tx.require(items::onboarding(merchant_id)).await?;
        // Otherwise the answer is about an earlier application, or a later answer has been recorded.
        if onboarding == *asked {
            onboarding.record(status.clone(), tx.now());
            tx.put(&onboarding)?;
            if onboarding.status.state != asked.status.state {
                announce(&tx, merchant_id, &onboarding.status).await?;
            }
        }
        Ok(onboarding.ask_again_at(tx.now()))
    })
    .await
}

async fn announce(tx: &Tx, merchant_id: &Id, status: &OnboardingStatus) -> Result<()> {
    // The operator's own account only lets its shops be in a cart with others.
    let merchant =
        tx.get(items::merchant(merchant_id)).await?.filter(|_| *merchant_id != Merchant::platform_id());
    let told_id = merchant.is_some().then_some(merchant_id);
    let name = merchant.as_ref().map(|merchant| merchant.name.to_string());
    if let Some(merchant) = merchant.filter(|_| status.state == OnboardingState::Approved) {
        tx.put(&Merchant {
            collection: Collection::OwnAccount,
            sub_merchant_id: status.sub_merchant_id.clone(),
            ..merchant
        })?;
    }
    match status.state {
        OnboardingState::Sending | OnboardingState::Reviewing => Ok(()),
        state => inbox::tell_staff(
            tx,
            told_id,
            Notice::OnboardingChanged { merchant_id: merchant_id.clone(), merchant: name, state },
        ),
    }
}
