//! Using a venue's shop at a platform: keeping its token fresh, and opening a case when it stops working.

use chrono::TimeDelta;
use nightdesk_domain::cases::{Case, CaseKind};
use nightdesk_domain::money::voucher_source::VoucherSource;
use nightdesk_domain::vouchers::{PlatformToken, VoucherShop};
use nightdesk_gateways::Unavailable;
use nightdesk_gateways::vouchers::{self, Session, VoucherError, VoucherPlatform};

use crate::prelude::*;
use crate::workflows::{cases, imports};

/// Longer than a platform is waited for.
const LEASE: TimeDelta = TimeDelta::seconds(10);

/// All that a call to a platform needs.
pub struct Link {
    pub platform: Box<dyn VoucherPlatform>,
    pub session: Session,
    pub shop: VoucherShop,
}

pub fn platform(app: &App, source: VoucherSource) -> Result<Box<dyn VoucherPlatform>> {
    let cause = || phrase!("expected `meituan` or `douyin`", "只能是美团或抖音");
    Ok(app.vouchers()?.of(source).ok_or_else(|| Refusal::invalid("source", cause()))?)
}

pub async fn connected(tx: &Tx, venue_id: &Id) -> Result<Vec<VoucherShop>> {
    tx.peek_all(VoucherSource::PLATFORMS.map(|source| items::voucher_shop(venue_id, source)).into()).await
}

/// For staff who are waiting on the platform.
pub fn refusal(source: VoucherSource, error: VoucherError) -> Error {
    let nightdesk_domain::language::Phrase { en, zh } = source.name();
    match error {
        VoucherError::Credentials(words) | VoucherError::Refused(words) => Reason::VendorRefused
            .saying(phrase!("{en} refused this: {words}", "{zh}拒绝了该请求：{words}"))
            .into(),
        error => unavailable(error),
    }
}

/// A token that has expired early is replaced, and the call is made once more.
pub async fn call<T, F: Future<Output = vouchers::Result<T>>>(
    app: &App,
    venue_id: &Id,
    source: VoucherSource,
    act: impl Fn(Link) -> F,
) -> Result<vouchers::Result<T>> {
    let Some(shop) = app.store.get(items::voucher_shop(venue_id, source)).await? else {
        return Ok(Err(VoucherError::Credentials("门店未绑定".to_owned())));
    };
    let (mut outcome, mut expired) = (Err(VoucherError::Token), None);
    for _ in 0..2 {
        outcome = match session(app, &shop, expired.take()).await? {
            Ok(session) => {
                expired = Some(session.access_token.clone());
                act(Link { platform: platform(app, source)?, session, shop: shop.clone() }).await
            }
            Err(error) => Err(error),
        };
        if !matches!(outcome, Err(VoucherError::Token)) {
            break;
        }
    }
    let is_refused = match &outcome {
        Err(VoucherError::Unavailable(cause)) => {
            telemetry::outside_failure(cause);
            shop.refused_since.is_some()
        }
        outcome => matches!(outcome, Err(VoucherError::Credentials(_))),
    };
    if is_refused != shop.refused_since.is_some() {
        let shop = &shop;
        app.commit(|tx| async move {
            let stored = tx.get(items::voucher_shop(venue_id, source)).await?;
            let Some(mut stored) = stored.filter(|stored| stored.connected_at == shop.connected_at) else {
                return Ok(());
            };
            set_refused(&tx, &mut stored, is_refused).await?;
            tx.put(&stored)
        })
        .await?;
    }
    Ok(outcome)
}

/// Only one caller at a time renews a token. The others go on with the old one, unless it is the `expired` one.
async fn session(
    app: &App,
    shop: &VoucherShop,
    expired: Option<String>,
) -> Result<vouchers::Result<Session>> {
    let (vault, token_id) = (&app.vouchers()?.vault, &shop.token_id);
    let token = &app.snapshot().require(items::platform_token(token_id)).await?;
    let session = match vault.open::<Session>(token_id, &token.sealed).await {
        Ok(Some(session)) => session,
        Ok(None) => return Ok(Err(VoucherError::Credentials("密钥已更换".to_owned()))),
        Err(cause) => return Ok(Err(cause.into())),
    };
    let has_expired = expired.as_ref() == Some(&session.access_token);
    if !has_expired && app.now() < token.renew_at {
        return Ok(Ok(session));
    }

    let lease = |tx: Tx| async move {
        let stored = tx.require(items::platform_token(token_id)).await?;
        let is_ours = stored.sealed == token.sealed && stored.leased_until <= Some(tx.now());
        if is_ours {
            tx.put(&PlatformToken { leased_until: Some(tx.now() + LEASE), ..stored })?;
        }
        Ok(is_ours)
    };
    let renewed = match app.commit(lease).await? {
        true => platform(app, shop.source)?.renew(session.clone()).await,
        false => {
            Err(Unavailable { service: "vouchers", cause: "the token is being renewed".to_owned() }.into())
        }
    };
    let renewed = match renewed {
        Ok(renewed) => renewed,
        Err(VoucherError::Unavailable(_)) if !has_expired => return Ok(Ok(session)),
        Err(error) => return Ok(Err(error)),
    };
    let (sealed, renew_at) = (&vault.seal(token_id, &renewed).await.map_err(unavailable)?, renewed.renew_at);
    app.commit(|tx| async move {
        let stored =
            tx.get(items::platform_token(token_id)).await?.filter(|stored| stored.sealed == token.sealed);
        stored.map_or(Ok(()), |stored| {
            tx.put(&PlatformToken { sealed: sealed.clone(), renew_at, leased_until: None, ..stored })
        })
    })
    .await?;
    Ok(Ok(renewed))
}

pub async fn set_refused(tx: &Tx, shop: &mut VoucherShop, is_refused: bool) -> Result<()> {
    if is_refused == shop.refused_since.is_some() {
        return Ok(());
    }
    shop.refused_since = is_refused.then_some(tx.now());
    let case_id =
        cases::next_round(tx, &format!("{}-shop-{}", shop.source, imports::id_for(&shop.venue_id)), tx.now())
            .await?;
    if !is_refused {
        return cases::clear(tx, vec![case_id]).await;
    }
    let case = Case::of_platform(case_id, CaseKind::ShopRefused { source: shop.source }, tx.now());
    cases::open(tx, Case { scope: Some(Scope::venue(&shop.merchant_id, &shop.venue_id)), ..case }).await
}

/// A shop no longer uses its token, whose credentials are deleted with the last that does.
pub async fn release(tx: &Tx, mut shop: VoucherShop) -> Result<()> {
    set_refused(tx, &mut shop, false).await?;
    let mut token = tx.require(items::platform_token(&shop.token_id)).await?;
    token.venue_ids.retain(|venue_id| *venue_id != shop.venue_id);
    if !token.venue_ids.is_empty() {
        return tx.put(&token);
    }
    tx.delete(items::platform_token(&shop.token_id));
    Ok(())
}
