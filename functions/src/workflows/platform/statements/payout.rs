//! Sending a statement's payout, and following it until it is final.

use chrono::TimeDelta;
use nightdesk_domain::accounts::merchant::Merchant;
use nightdesk_domain::accounts::user::Platform;
use nightdesk_domain::cases::{Case, CaseKind};
use nightdesk_domain::effects::outbox::Outbox;
use nightdesk_domain::messaging::notice::Notice;
use nightdesk_domain::money::ledger::{Account, Cause, Entry};
use nightdesk_domain::money::provider::Provider;
use nightdesk_domain::money::statement::{Earner, Payout, PayoutState, Statement};
use nightdesk_gateways::payments::{PaymentProvider, ProviderError, TransferReport, TransferRequest};

use crate::prelude::*;
use crate::workflows::{accounts, outbox, settings};

const ASK_AGAIN: TimeDelta = TimeDelta::minutes(5);

/// Returns when to ask again.
pub async fn send_payout(app: &App, statement_id: &Id) -> Result<Option<Timestamp>> {
    let tx = app.snapshot();
    let statement = tx.require(items::statement(statement_id)).await?;
    let (
        Some(number),
        Some(Payout {
            state: PayoutState::Sending | PayoutState::AwaitingRecipient,
            recipient_id: Some(recipient_id),
            ..
        }),
    ) = (statement.transfer_number(), &statement.payout)
    else {
        return Ok(None);
    };
    let provider = app.payment_provider(Provider::WechatPay)?;
    // Asking first keeps a transfer whose reply was lost from being sent twice.
    let outcome = match provider.query_transfer(&number).await {
        Ok(Some(report)) => Ok(report),
        Ok(None) => {
            transfer(provider, &request(&tx, &number, recipient_id, statement.balance_fen()).await?).await
        }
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
            Ok(None)
        }
    })
    .await
}

async fn request(tx: &Tx, number: &Id, recipient_id: &Id, amount_fen: Fen) -> Result<TransferRequest> {
    tx.prefetch(items::settings());
    let recipient = tx.peek(items::user(&accounts::current_id(tx, recipient_id).await?)).await?;
    let open_id = recipient.as_ref().and_then(|user| user.subject_on(Platform::MiniProgram));
    Ok(TransferRequest {
        number: number.to_string(),
        scene_id: settings::load(tx).await?.transfer_scene_id.map(|id| id.to_string()).unwrap_or_default(),
        open_id: open_id.unwrap_or_default().to_owned(),
        amount_fen,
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
    let amount_fen = statement.balance_fen();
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
    let amount_fen = statement.balance_fen();
    let now = tx.now();
    let case_id = failure_case_id(&statement);
    let mut outbox = Outbox::new(tx.now());
    outbox.cleared_cases.push(blocked_case_id(&statement));
    let Some(payout) = statement
        .payout
        .as_mut()
        .filter(|payout| !matches!(payout.state, PayoutState::Paid | PayoutState::Failed))
    else {
        return Ok(None);
    };
    match report {
        TransferReport::UnderWay => {}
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
            (payout.state, payout.package_info) = (PayoutState::Failed, None);
            let case_kind =
                CaseKind::PayoutFailed { statement_id: statement.statement_id.clone(), amount_fen, cause };
            outbox.cases.push(Case::of_platform(case_id, case_kind, now));
        }
        TransferReport::Paid => {
            (payout.state, payout.package_info, payout.paid_at) = (PayoutState::Paid, None, Some(now));
            let entry = Entry::apart(
                &statement.statement_id,
                1,
                Cause::PaidOut,
                [(Account::PaidOut, amount_fen), (Account::Bank, -amount_fen)],
                now,
            );
            outbox.entries.push(match statement.earner.clone() {
                Earner::Merchant(merchant_id) => Entry { merchant_id, ..entry },
                Earner::Worker(worker_id) => {
                    Entry { merchant_id: Merchant::platform_id(), worker_id: Some(worker_id), ..entry }
                }
            });
        }
    }
    let is_open = matches!(payout.state, PayoutState::Sending | PayoutState::AwaitingRecipient);
    tx.put(&statement)?;
    outbox::save(tx, outbox).await?;
    Ok(is_open.then_some(now + ASK_AGAIN))
}

pub fn failure_case_id(statement: &Statement) -> Id {
    Id::new(format!(
        "payout-{}-{}",
        statement.statement_id,
        statement.payout.as_ref().map_or(0, |payout| payout.attempt)
    ))
}
