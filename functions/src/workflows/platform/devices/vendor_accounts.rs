//! Using a merchant's account at a vendor: keeping its token fresh, and opening a case when it stops working.

use nightdesk_domain::cases::{Case, CaseKind};
use nightdesk_domain::devices::Device;
use nightdesk_domain::devices::drivers::{DeviceError, Driver, Failure};
use nightdesk_domain::devices::vendor_account::{AccountProblem, VendorAccount};
use nightdesk_gateways::devices;
use nightdesk_gateways::devices::vendor::{Found, Session, Vendor};

use crate::prelude::*;
use crate::workflows::{cases, imports};

pub fn vendor(app: &App, driver: Driver) -> Result<Box<dyn Vendor>> {
    let cause = || phrase!("expected `ttlock`, `tuya` or `tjbrhk`", "只有通通锁、涂鸦和云音箱需要绑定账号");
    Ok(app.devices()?.vendor(driver).ok_or_else(|| Refusal::invalid("driver", cause()))?)
}

/// For staff who are waiting on the vendor.
pub fn refusal(error: DeviceError) -> Error {
    let reason =
        if error.failure == Failure::Unavailable { Reason::ProviderBusy } else { Reason::VendorRefused };
    reason.saying(error.explanation()).into()
}

pub async fn linked(tx: &Tx, merchant_id: &Id, driver: Driver) -> Result<VendorAccount> {
    tx.require(items::vendor_account(merchant_id, driver)).await
}

/// A device no longer uses its merchant's account.
pub async fn release(tx: &Tx, device: &Device) -> Result<()> {
    let mut account = linked(tx, &device.merchant_id, device.driver()).await?;
    account.device_count = account.device_count.saturating_sub(1);
    account.problem_found_by.take_if(|device_id| *device_id == device.device_id);
    tx.put(&account)
}

/// `None` if the vendor has no list.
pub async fn discover(app: &App, merchant_id: &Id, driver: Driver) -> Result<Option<Vec<Found>>> {
    let vendor = &vendor(app, driver)?;
    linked(&app.snapshot(), merchant_id, driver).await?;
    let ask = || {
        with_session(app, merchant_id, driver, None, |session| async move { vendor.discover(&session).await })
    };
    match ask().await? {
        Err(error) if error.failure == Failure::Token => ask().await?,
        found => found,
    }
    .map_err(refusal)
}

/// A token that is refused is replaced on the next call.
pub async fn with_session<T, F: Future<Output = devices::Result<T>>>(
    app: &App,
    merchant_id: &Id,
    driver: Driver,
    device_id: Option<&Id>,
    act: impl FnOnce(Session) -> F,
) -> Result<devices::Result<T>> {
    let Some(mut account) = app.store.get(items::vendor_account(merchant_id, driver)).await? else {
        return Ok(Err(DeviceError::new(Failure::Credentials, "no account")));
    };
    let mut renewal_failure = None;
    let outcome = match app
        .devices()?
        .vault
        .open::<Session>(&VendorAccount::owner(merchant_id, driver), &account.sealed)
        .await
    {
        Err(cause) => Err(cause.into()),
        Ok(None) => Err(DeviceError::new(Failure::Credentials, "sealed under another key")),
        Ok(Some(mut session)) => {
            if account.needs_new_token(app.now()) {
                // The old token may well work for weeks yet.
                match vendor(app, driver)?.renew(session.clone()).await {
                    Ok(renewed) => session = store_token(app, &mut account, renewed).await?,
                    Err(error) => renewal_failure = Some(error.failure),
                }
            }
            act(session).await
        }
    };
    let failure = outcome.as_ref().err().map(|error| error.failure);
    let is_unknown = [failure, renewal_failure]
        .iter()
        .any(|failure| matches!(failure, Some(Failure::Unavailable | Failure::Token)));
    let found = [failure, renewal_failure].into_iter().flatten().find_map(AccountProblem::of);
    // A vendor can refuse its locks' calls while it takes its switches', so only the same device shows that it is over.
    let is_anothers = account.problem_found_by.as_ref().is_some_and(|finder| Some(finder) != device_id);
    let problem = found.or(account.problem.filter(|_| is_unknown || is_anothers));
    let is_token_refused = failure == Some(Failure::Token) && !account.needs_new_token(app.now());
    if problem != account.problem || is_token_refused {
        let account = &account;
        app.commit(|tx| async move {
            let Some(mut stored) = unchanged(&tx, account).await? else { return Ok(()) };
            stored.renew_at = if is_token_refused { Some(tx.now()) } else { stored.renew_at };
            if problem != stored.problem {
                stored.problem_found_by = problem.and(device_id.cloned());
            }
            set_problem(&tx, &mut stored, problem).await?;
            tx.put(&stored)
        })
        .await?;
    }
    Ok(outcome)
}

/// The stored account, unless it has been given other credentials since `account` was read.
async fn unchanged(tx: &Tx, account: &VendorAccount) -> Result<Option<VendorAccount>> {
    let stored = tx.get(items::vendor_account(&account.merchant_id, account.driver)).await?;
    Ok(stored.filter(|stored| stored.sealed == account.sealed))
}

async fn store_token(app: &App, account: &mut VendorAccount, session: Session) -> Result<Session> {
    let vault = &app.devices()?.vault;
    let sealed = vault
        .seal(&VendorAccount::owner(&account.merchant_id, account.driver), &session)
        .await
        .map_err(unavailable)?;
    let renewed = |account| VendorAccount { sealed: sealed.clone(), renew_at: session.renew_at, ..account };
    let before = &*account;
    app.commit(|tx| async move {
        unchanged(&tx, before).await?.map_or(Ok(()), |stored| tx.put(&renewed(stored)))
    })
    .await?;
    *account = renewed(account.clone());
    Ok(session)
}

pub async fn set_problem(
    tx: &Tx,
    account: &mut VendorAccount,
    problem: Option<AccountProblem>,
) -> Result<()> {
    let name = |problem| {
        let short = if problem == AccountProblem::Quota { "quota" } else { "login" };
        format!("{}-{short}-{}", account.driver, imports::id_for(&account.merchant_id))
    };
    if let Some(past) = account.problem.filter(|past| Some(*past) != problem) {
        cases::clear(tx, vec![cases::next_round(tx, &name(past), tx.now()).await?]).await?;
    }
    if let Some(problem) = problem.filter(|new| Some(*new) != account.problem) {
        let case_id = cases::next_round(tx, &name(problem), tx.now()).await?;
        let case =
            Case::of_platform(case_id, CaseKind::VendorAccount { driver: account.driver, problem }, tx.now());
        cases::open(tx, Case { scope: Some(Scope::merchant(&account.merchant_id)), ..case }).await?;
    }
    account.problem = problem;
    Ok(())
}
