//! Sending a statement's payout, and following it until it is final.

use chrono::TimeDelta;
use nightdesk_domain::accounts::user::Platform;
use nightdesk_domain::cases::{Case, CaseKind};
use nightdesk_domain::effects::outbox::Outbox;
use nightdesk_domain::messaging::notice::Notice;
use nightdesk_domain::money::ledger::{Account, Cause, Entry};
use nightdesk_domain::money::payout::{Payout, PayoutState};
use nightdesk_domain::money::provider::Provider;
use nightdesk_domain::money::statement::{Earner, Statement};
use nightdesk_gateways::payments::{PaymentProvider, ProviderError, TransferReport, TransferRequest};

use crate::prelude::*;
use crate::workflows::{accounts, outbox, settings};

const ASK_AGAIN: TimeDelta = TimeDelta::minutes(5);
/// WeChat offers a transfer to its recipient within seconds, unless the account that pays is short.
const STALLED_AFTER: TimeDelta = TimeDelta::minutes(30);

/// Returns when to ask again.
pub async fn send_payout(app: &App, statement_id: &Id) -> Result<Option<Timestamp>> {
    let tx = app.snapshot();
    let statement = tx.require(items::statement(statement_id)).await?;
    let payout = statement.payout.as_ref().filter(|payout| payout.is_open());
    let (Some(number), Some(payout @ Payout { recipient_id: Some(recipient_id), .. })) =
        (statement.transfer_number(), payout)
    else {
        return Ok(None);
    };
    let provider = app.payment_provider(Provider::WechatPay)?;
    // Only the reply to the transfer itself has what the recipient needs, so it is sent again until one comes.
    let has_no_reply = |report: &TransferReport| {
        payout.package_info.is_none()
            && matches!(
                report,
                TransferReport::UnderWay | TransferReport::AwaitingRecipient { package_info: None }
            )
    };
    let outcome = match provider.query_transfer(&number).await {
        Ok(Some(report)) if !has_no_reply(&report) => Ok(report),
        Ok(_) => transfer(provider, &request(&tx, &statement, &number, recipient_id).await?).await,
        Err(error) => Err(error),
    };
    let report = match outcome {
        Err(error) if error.is_refusal() => return report_blocked(app, &statement, error.to_string()).await,
        reply => reply.map_err(unavailable)?,
    };
    let number = &number;
    let report = &report;
    app.commit(|tx| async move {
        let statement = tx.require(items::statement(statement_id)).await?;
        if statement.transfer_number().as_ref() == Some(number) {
            record_payout(&tx, statement, report.clone()).await
        } else {
            // Another run has gone on to the next transfer. It may die, so the effect must stay.
            Ok(statement.payout.as_ref().is_some_and(Payout::is_open).then(|| tx.now()))
        }
    })
    .await
}

async fn request(tx: &Tx, statement: &Statement, number: &Id, recipient_id: &Id) -> Result<TransferRequest> {
    tx.prefetch(items::settings());
    let recipient = tx.peek(items::user(&accounts::current_id(tx, recipient_id).await?)).await?;
    let open_id = recipient.as_ref().and_then(|user| user.subject_on(Platform::MiniProgram));
    Ok(TransferRequest {
        number: number.to_string(),
        scene_id: settings::load(tx).await?.transfer_scene_id.map(|id| id.to_string()).unwrap_or_default(),
        open_id: open_id.unwrap_or_default().to_owned(),
        recipient_name: statement
            .payout
            .as_ref()
            .and_then(|payout| Some(payout.recipient_name.as_ref()?.to_string())),
        amount_fen: statement.attempt_fen(),
    })
}

/// After a refusal it queries again, since a duplicate of this run may have sent the same transfer.
async fn transfer(
    provider: &dyn PaymentProvider,
    request: &TransferRequest,
) -> Result<TransferReport, ProviderError> {
    match provider.transfer(request).await {
        Err(refusal) if refusal.is_refusal() => {
            let known = provider.query_transfer(&request.number).await?;
            Ok(known.unwrap_or(TransferReport::Failed { cause: refusal.to_string() }))
        }
        reply => reply,
    }
}

/// While the provider will not even say whether it has the transfer, paying another way could pay twice.
async fn report_blocked(app: &App, statement: &Statement, cause: String) -> Result<Option<Timestamp>> {
    let statement_id = statement.statement_id.clone();
    let amount_fen = statement.attempt_fen();
    let case = &Case::of_platform(
        blocked_case_id(statement),
        CaseKind::PayoutFailed { statement_id, amount_fen, cause },
        app.now(),
    );
    outbox::open_case(app, case).await?;
    Ok(Some(app.now() + ASK_AGAIN))
}

fn blocked_case_id(statement: &Statement) -> Id {
    Id::new(format!("{}-blocked", failure_case_id(statement)))
}

/// Records the state of a payout. A final state never changes.
pub async fn record_payout(
    tx: &Tx,
    mut statement: Statement,
    report: TransferReport,
) -> Result<Option<Timestamp>> {
    let amount_fen = statement.attempt_fen();
    let now = tx.now();
    let (statement_id, case_id) = (statement.statement_id.clone(), failure_case_id(&statement));
    let stalled_case_id = Id::new(format!("{case_id}-stalled"));
    let mut outbox = Outbox::new(now);
    outbox.cleared_cases.push(blocked_case_id(&statement));
    outbox.cleared_cases.extend((report != TransferReport::UnderWay).then(|| stalled_case_id.clone()));
    let Some(payout) = statement.payout.as_mut().filter(|payout| payout.is_open()) else { return Ok(None) };
    let mut again_at = now + ASK_AGAIN;
    match report {
        TransferReport::UnderWay => {
            if payout.state == PayoutState::Sending
                && payout.sent_at.is_none_or(|at| at + STALLED_AFTER <= now)
            {
                outbox.cases.push(Case::of_platform(
                    stalled_case_id,
                    CaseKind::PayoutStalled { statement_id, amount_fen },
                    now,
                ));
            }
        }
        TransferReport::AwaitingRecipient { package_info } => {
            if let Some(recipient_id) =
                payout.recipient_id.as_ref().filter(|_| payout.state == PayoutState::Sending)
            {
                outbox.notify(recipient_id, None, Notice::PayoutWaiting { amount_fen });
            }
            (payout.state, payout.package_info) =
                (PayoutState::AwaitingRecipient, package_info.or(payout.package_info.take()));
        }
        TransferReport::Failed { cause } => {
            payout.end(PayoutState::Failed);
            outbox.cases.push(Case::of_platform(
                case_id,
                CaseKind::PayoutFailed { statement_id, amount_fen, cause },
                now,
            ));
        }
        TransferReport::Paid => {
            outbox.entries.extend(arrival_entry(&statement, now));
            statement.record_arrival(now);
            again_at = now;
        }
    }
    let is_open = statement.payout.as_ref().is_some_and(Payout::is_open);
    tx.put(&statement)?;
    outbox::save(tx, outbox).await?;
    Ok(is_open.then_some(again_at))
}

/// `None` for what a merchant pays its worker, which is none of the platform's money.
fn arrival_entry(statement: &Statement, now: Timestamp) -> Option<Entry> {
    let (payout, amount_fen) = (statement.payout.as_ref()?, statement.attempt_fen());
    let postings = [(Account::PaidOut, amount_fen), (Account::Bank, -amount_fen)];
    let reference = statement.transfer_number().filter(|_| payout.recipient_id.is_some());
    let entry = Entry {
        provider_at: reference.is_some().then_some(now),
        reference,
        ..Entry::apart(&statement.statement_id, payout.attempt, Cause::PaidOut, postings, now)
    };
    match statement.earner.clone() {
        Earner::Merchant(merchant_id) => Some(Entry { merchant_id, ..entry }),
        Earner::Worker(worker_id) => Some(Entry { worker_id: Some(worker_id), ..entry }),
        Earner::Employee(_) => None,
    }
}

pub fn failure_case_id(statement: &Statement) -> Id {
    Id::new(format!(
        "payout-{}-{}",
        statement.statement_id,
        statement.payout.as_ref().map_or(0, |payout| payout.attempt)
    ))
}
