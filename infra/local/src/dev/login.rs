//! Signing in by name alone.

use std::sync::Arc;

use chrono::TimeDelta;
use nightdesk_domain::Id;
use nightdesk_domain::accounts::address::AddressBook;
use nightdesk_domain::accounts::review::{Review, Verdict};
use nightdesk_domain::accounts::role::Role;
use nightdesk_domain::accounts::user::{Identity, Platform, Session, User};
use nightdesk_domain::classes::{Member, Pass};
use nightdesk_domain::games::RealName;
use nightdesk_domain::geo::{CoordinateSystem, Position};
use nightdesk_domain::home_services::{Worker, WorkerApplication};
use nightdesk_domain::language::Language;
use nightdesk_domain::refusal::within;
use nightdesk_domain::text::Name;
use nightdesk_functions::runtime::app::App;
use nightdesk_functions::workflows::accounts::{self, agreements, sessions, staff};
use nightdesk_functions::workflows::home_services::{job_orders, workers};
use nightdesk_store::{Error, Result, Tx, items};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::demo_data;
use crate::stack::Stack;
use crate::wechat::open_id_for;

/// The token must outlast any moving of the clock.
const LIFE: TimeDelta = TimeDelta::days(36_500);

const HOME: Position = Position { latitude: 31.2304, longitude: 121.4737, system: CoordinateSystem::Gcj02 };
const ROUND_THE_CORNER: Position = Position { latitude: 31.2349, ..HOME };

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum DevRole {
    Customer,
    Admin,
    Worker,
}

#[derive(Deserialize)]
pub struct Login {
    name: Name,
    role: Option<DevRole>,
    /// Any staff role.
    grant: Option<Role>,
    /// Given when the user is made.
    credits: Option<u32>,
    /// A new user has a verified real name unless this is set.
    #[serde(default)]
    unverified: bool,
    /// The user agrees to the privacy policy and terms unless this is set.
    #[serde(default)]
    has_not_agreed: bool,
}

pub(super) async fn route(stack: Arc<Stack>, input: Login) -> Result<Value> {
    login(&stack.app, input).await
}

pub async fn login(app: &App, input: Login) -> Result<Value> {
    let skills: Vec<_> = match input.role {
        Some(DevRole::Worker) => {
            job_orders::categories(app).await?.into_iter().map(|category| category.category_id).collect()
        }
        _ => Vec::new(),
    };
    let session = app.commit(|tx| sign_in(tx, &input, &skills)).await?;
    let token = app.signer().await?.access_token(&session, app.now() + LIFE)?;
    Ok(json!({"token": token, "user_id": session.user_id}))
}

async fn sign_in(tx: Tx, input: &Login, skills: &[Id]) -> Result<Session> {
    let identity = Identity { platform: Platform::MiniProgram, subject: open_id_for(&input.name) };
    let mut user = match accounts::find(&tx, &identity).await? {
        Some(user) => user,
        None => {
            // Ids that rise with time break ties the same way in every run.
            let mut user = User::new(tx.new_id(), Language::default(), tx.now());
            accounts::link(&tx, &mut user, &identity)?;
            user
        }
    };
    if user.name.is_none() {
        user.name = Some(input.name.clone());
        give_credits(&tx, &user.user_id, input.credits.unwrap_or(0))?;
        give_address(&tx, &user.user_id, &input.name)?;
        if !input.unverified {
            tx.overwrite(&RealName::decided(&user.user_id, true, None, tx.now()))?;
        }
    }
    if user.subject_on(Platform::OfficialAccount).is_none() {
        accounts::link(&tx, &mut user, &Identity { platform: Platform::OfficialAccount, ..identity })?;
    }
    if input.role == Some(DevRole::Admin) {
        staff::grant(&tx, &mut user, Role::PlatformAdmin).await?;
    }
    if let Some(role) = input.grant.clone() {
        staff::grant(&tx, &mut user, role).await?;
    }
    if input.role == Some(DevRole::Worker) {
        put_to_work(&tx, &mut user, skills).await?;
    }
    tx.put(&user)?;
    if !input.has_not_agreed {
        agreements::agree(&tx, &user.user_id, &agreements::current(&tx).await?).await?;
    }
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

fn give_address(tx: &Tx, user_id: &Id, name: &Name) -> Result<()> {
    let address = json!({
     "address_id": tx.new_id(), "name": name, "phone": "13000000000",
     "district": "黄浦区", "line": "人民大道 200 号 3 栋 501", "position": HOME,
    });
    tx.put(&AddressBook {
        user_id: user_id.clone(),
        addresses: vec![serde_json::from_value(address).map_err(Error::fault)?],
    })
}

async fn put_to_work(tx: &Tx, user: &mut User, skills: &[Id]) -> Result<()> {
    let worker_id = user.user_id.clone();
    let merchant_id = Id::new(demo_data::MERCHANT);
    tx.prefetch(items::worker(&worker_id));
    tx.prefetch(items::merchant(&merchant_id));
    tx.get(items::application(&worker_id, &merchant_id)).await?;
    staff::grant(tx, user, Role::Worker { merchant_id: merchant_id.clone() }).await?;
    let review = Review { verdict: Verdict::Approved, ..Review::pending(tx.now()) };
    workers::save_application(
        tx,
        &WorkerApplication { worker_id, merchant_id, skills: skills.to_vec(), about: None, review },
    )
    .await?;
    tx.put(&Worker {
        position: Some(ROUND_THE_CORNER),
        active_at: tx.now(),
        // Nothing reports this position, so it too must outlast any moving of the clock.
        lapses_at: Some(tx.now() + LIFE),
        ..tx.require(items::worker(&user.user_id)).await?
    })
}
