//! Finding out whose voucher a code is and what it buys. It spends nothing.

use chrono::TimeDelta;
use nightdesk_domain::accounts::user::Tries;
use nightdesk_domain::cases::{Case, CaseKind};
use nightdesk_domain::language::Phrase;
use nightdesk_domain::money::voucher_source::VoucherSource;
use nightdesk_domain::venues::Venue;
use nightdesk_domain::vouchers::{Deal, OwnCode, Ticket, Voucher, VoucherWay};
use nightdesk_gateways::vouchers::{Prepared, Scan, VoucherError};

use super::{Found, digest, shops};
use crate::prelude::*;
use crate::workflows::{accounts, cases, imports, outbox};

const MOST_WRONG_CODES: u32 = 5;
const WRONG_CODES_WINDOW: TimeDelta = TimeDelta::minutes(15);

/// Each try is counted before it is made, and a code that turns out to be real gives its try back.
pub async fn find(app: &App, user_id: &Id, venue: &Venue, typed: &str) -> Result<Found> {
    let scan = Scan::link(typed).or(OwnCode::tidy(typed).map(Scan::Code)).ok_or_else(|| {
        let cause = phrase!(
            "Type a code of 8 to 32 letters and digits, or scan a QR code from Douyin.",
            "请输入 8 到 32 位的券码，或扫描券上的二维码。"
        );
        Reason::VoucherNotValid.saying(cause)
    })?;
    let tries = &app.signer().await?.digest("voucher tries", user_id);
    app.commit(
        |tx| async move { accounts::count_try(&tx, tries, MOST_WRONG_CODES, WRONG_CODES_WINDOW).await },
    )
    .await?;
    let found = look_up(app, venue, &scan).await;
    let is_real = match &found {
        Ok(found) => found.is_ok(),
        Err(error) => matches!(error, Error::Refused(refusal) if refusal.reason == Reason::VoucherNotValid),
    };
    if is_real {
        app.commit(|tx| async move {
            let counted = tx.get(items::tries(tries)).await?;
            counted.map_or(Ok(()), |counted| {
                tx.put(&Tries { count: counted.count.saturating_sub(1), ..counted })
            })
        })
        .await?;
    }
    Ok(found??)
}

/// The inner refusal is for a code that may have been a guess.
async fn look_up(app: &App, venue: &Venue, scan: &Scan) -> Result<Result<Found, Refusal>> {
    let (tx, checked_at) = (app.snapshot(), app.now());
    if let Scan::Code(code) = scan
        && let Some(found) = uploaded(&tx, venue, code).await?
    {
        return Ok(Ok(found));
    }
    let unknown = phrase!(
        "This code is not known here. If it is right, ask the venue's staff to redeem it.",
        "未能识别该券码。如确认无误，请联系门店人工核销。"
    );
    let mut outcome = Ok(Err(Reason::VoucherNotValid.saying(unknown)));
    for shop in shops::connected(&tx, &venue.venue_id).await? {
        let source = shop.source;
        if !shops::platform(app, source)?.could_know(scan) {
            continue;
        }
        let prepare =
            |link: shops::Link| async move { link.platform.prepare(&link.session, &link.shop, scan).await };
        let Phrase { en, zh } = source.name();
        match shops::call(app, &venue.venue_id, source, prepare).await? {
            Ok(prepared) => return bind(app, venue, source, prepared, checked_at).await.map(Ok),
            // A code of 12 digits can be either platform's, and the one that did not answer may know it.
            Err(VoucherError::Refused(_)) if outcome.is_err() => {}
            Err(VoucherError::Refused(words)) => {
                outcome = Ok(Err(Reason::VoucherNotValid
                    .saying(phrase!("{en} refused the voucher: {words}", "{zh}提示：{words}"))));
            }
            Err(VoucherError::Credentials(_)) => {
                let cause = phrase!(
                    "Vouchers from {en} cannot be used just now. The owner has been told.",
                    "暂时无法核销{zh}团购券，已通知门店。"
                );
                outcome = Err(Reason::VendorRefused.saying(cause).into());
            }
            Err(_) => outcome = Err(Reason::ProviderBusy.into()),
        }
    }
    outcome
}

async fn uploaded(tx: &Tx, venue: &Venue, code: &str) -> Result<Option<Found>> {
    let Some(own) = tx.peek(items::own_code(&digest(VoucherSource::Own, &venue.merchant_id, code))).await?
    else {
        return Ok(None);
    };
    let refuse = |cause| Err(Reason::VoucherNotValid.saying(cause).into());
    if own.venue_id != venue.venue_id {
        let other = tx.peek_required(items::venue(&own.venue_id)).await?.name;
        return refuse(phrase!("This voucher is for {other}.", "该券仅限「{other}」使用。"));
    }
    let deal = tx.peek_required(items::deal(&own.venue_id, &own.deal_id)).await?;
    if !deal.is_active || own.last_day.is_some_and(|last_day| last_day.0 < venue.time_zone.date_of(tx.now()))
    {
        return refuse(phrase!(
            "This voucher is out of date, or has been withdrawn.",
            "该券已过期或已停用。"
        ));
    }
    Ok(Some(unchecked(deal, VoucherWay::Upload, code, tx.now())))
}

/// A voucher about which no platform is asked.
pub fn unchecked(deal: Deal, way: VoucherWay, code: &str, now: Timestamp) -> Found {
    let (key, code) = (code.to_owned(), code.to_owned());
    Found {
        voucher: Voucher { source: deal.source, way, key, code, ticket: Ticket::default(), checked_at: now },
        deal,
    }
}

async fn bind(
    app: &App,
    venue: &Venue,
    source: VoucherSource,
    prepared: Prepared,
    checked_at: Timestamp,
) -> Result<Found> {
    let Prepared { key, code, deal_keys, title, price_fen, ticket } = prepared;
    let deals = app.store.all(&items::deals(&venue.venue_id), Span::default()).await?;
    let Some(deal) = Deal::find(&deals, source, &deal_keys) else {
        let platform_deal_id = deal_keys.first().cloned().unwrap_or_default();
        let case_id = unbound_case_id(&app.snapshot(), &venue.venue_id, source, &platform_deal_id).await?;
        let cause = phrase!(
            "This venue has not set up {title} yet. Your voucher is unspent, and the owner has been told.",
            "门店尚未设置团购「{title}」，您的券未被核销，已通知门店。"
        );
        let case =
            Case::of_platform(case_id, CaseKind::DealUnbound { source, platform_deal_id, title }, app.now());
        outbox::open_case(app, &Case { scope: Some(venue.scope()), ..case }).await?;
        return Err(Reason::VoucherNotValid.saying(cause).into());
    };
    let price_fen =
        price_fen.filter(|fen| (0..=nightdesk_domain::MAX_PRICE_FEN).contains(fen)).unwrap_or(deal.price_fen);
    Ok(Found {
        voucher: Voucher { source, way: VoucherWay::Platform, key, code, ticket, checked_at },
        deal: Deal { price_fen, ..deal.clone() },
    })
}

pub async fn unbound_case_id(
    tx: &Tx,
    venue_id: &Id,
    source: VoucherSource,
    platform_deal_id: &str,
) -> Result<Id> {
    cases::next_round(
        tx,
        &format!("deal-{}", imports::id_for(&format!("{venue_id} {source} {platform_deal_id}"))),
        tx.now(),
    )
    .await
}
