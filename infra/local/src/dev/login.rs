//! Signing in by name alone.

use std::sync::Arc;

use chrono::TimeDelta;
use nightdesk_domain::Id;
use nightdesk_domain::class::{Member, Pass};
use nightdesk_domain::language::Language;
use nightdesk_domain::refusal::within;
use nightdesk_domain::role::Role;
use nightdesk_domain::text::Name;
use nightdesk_domain::user::{Identity, Platform, Session};
use nightdesk_functions::workflows::{accounts, sessions, staff};
use nightdesk_store::{Error, Result, Tx, items};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::demo_data;
use crate::stack::Stack;
use crate::wechat::open_id_for;

/// The token must outlast any moving of the clock.
const LIFE: TimeDelta = TimeDelta::days(36_500);

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum DevRole {
    Customer,
    Admin,
}

#[derive(Deserialize)]
pub struct Login {
    name: Name,
    role: Option<DevRole>,
    /// Given when the user is made.
    credits: Option<u32>,
}

pub async fn login(stack: Arc<Stack>, input: Login) -> Result<Value> {
    let session = stack.app.commit(|tx| sign_in(tx, &input)).await?;
    let token = stack.app.signer().await?.access_token(&session, stack.app.now() + LIFE)?;
    Ok(json!({"token": token, "user_id": session.user_id}))
}

async fn sign_in(tx: Tx, input: &Login) -> Result<Session> {
    let identity = Identity { platform: Platform::MiniProgram, subject: open_id_for(&input.name) };
    let mut user = accounts::find_or_create(&tx, &identity, Language::default()).await?;
    if user.name.is_none() {
        user.name = Some(input.name.clone());
        give_credits(&tx, &user.user_id, input.credits.unwrap_or(0))?;
    }
    if user.subject_on(Platform::OfficialAccount).is_none() {
        accounts::link(&tx, &mut user, &Identity { platform: Platform::OfficialAccount, ..identity })?;
    }
    if input.role == Some(DevRole::Admin) {
        staff::grant(&tx, &mut user, Role::PlatformAdmin).await?;
    }
    tx.put(&user)?;

    let device_id = Id::new("dev");
    if let Some(session) = tx.get(items::session(&user.user_id, &device_id)).await? {
        return Ok(session);
    }
    let session = Session { expires_at: tx.now() + LIFE, ..sessions::start(&tx, &user.user_id, &device_id)? };
    tx.put(&session)?;
    Ok(session)
}

fn give_credits(tx: &Tx, user_id: &Id, credits: u32) -> Result<()> {
    within("credits", credits, 0..=Pass::MAX_CREDITS)?;
    if credits == 0 {
        return Ok(());
    }
    let name = "体验卡".parse().map_err(Error::fault)?;
    let pass = Pass::new(tx.new_id(), &Id::new(demo_data::MERCHANT), name, credits, Pass::MAX_DAYS, tx.now());
    tx.put(&Member { passes: vec![pass], ..Member::new(user_id) })
}
