//! Signing in by name alone.

use std::sync::Arc;

use chrono::TimeDelta;
use nightdesk_domain::Id;
use nightdesk_domain::language::Language;
use nightdesk_domain::role::Role;
use nightdesk_domain::text::Name;
use nightdesk_domain::user::{Identity, Platform, Session};
use nightdesk_functions::workflows::{accounts, sessions, staff};
use nightdesk_store::{Result, Tx, items};
use serde::Deserialize;
use serde_json::{Value, json};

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
}

pub async fn login(stack: Arc<Stack>, input: Login) -> Result<Value> {
    let session = stack.app.commit(|tx| sign_in(tx, &input)).await?;
    let token = stack.app.signer().await?.access_token(&session, stack.app.now() + LIFE)?;
    Ok(json!({"token": token, "user_id": session.user_id}))
}

async fn sign_in(tx: Tx, input: &Login) -> Result<Session> {
    let identity = Identity { platform: Platform::MiniProgram, subject: open_id_for(&input.name) };
    let mut user = accounts::find_or_create(&tx, &identity, Language::default()).await?;
    user.name.get_or_insert(input.name.clone());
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
