//! The parts of a prepay request that every kind of payment has, and their rules.

use std::net::IpAddr;

use chrono::TimeDelta;
use nightdesk_domain::{Fen, Timestamp};
use serde::{Deserialize, Serialize};

use crate::wechat::account::Account;
use crate::wechat::keys::{APP_ID, MINI_PROGRAM_ID, OFFICIAL_ACCOUNT_ID};
use crate::wechat::platform::funds::Sharing;
use crate::wechat::records::Records;
use crate::wechat::sign_in::IssuedOpenId;
use crate::wechat::wire::{self, Refusal, check_length, require};

const SHORTEST_LIFE: TimeDelta = TimeDelta::minutes(1);
const DEFAULT_LIFE: TimeDelta = TimeDelta::days(7);
const LONGEST_LIFE: TimeDelta = TimeDelta::days(15);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Channel {
    Jsapi,
    App,
    H5,
    Native,
}

impl Channel {
    pub fn from_path(name: &str) -> Result<Self, Refusal> {
        match name {
            "jsapi" => Ok(Self::Jsapi),
            "app" => Ok(Self::App),
            "h5" => Ok(Self::H5),
            "native" => Ok(Self::Native),
            _ => Err(Refusal::new(404, "NOT_FOUND", "no such channel")),
        }
    }

    pub fn trade_type(self) -> String {
        match self {
            Self::Jsapi => "JSAPI",
            Self::App => "APP",
            Self::H5 => "MWEB",
            Self::Native => "NATIVE",
        }
        .to_owned()
    }

    pub fn check(self, open_id: Option<&str>, scene: Option<&SceneInfo>) -> Result<(), Refusal> {
        require(open_id.is_some() == (self == Self::Jsapi), "an open id goes with jsapi, and only there")?;
        check_length("openid", open_id, 1..=128)?;
        let has_h5_info = scene.is_some_and(|scene| scene.h5_info.is_some());
        require(has_h5_info == (self == Self::H5), "scene_info.h5_info goes with h5, and only there")
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Amount {
    pub total: Fen,
    pub currency: Option<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Payer {
    pub openid: String,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SceneInfo {
    payer_client_ip: IpAddr,
    #[serde(skip_serializing_if = "Option::is_none")]
    device_id: Option<String>,
    h5_info: Option<H5Info>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct H5Info {
    r#type: String,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SettleInfo {
    profit_sharing: bool,
    subsidy_amount: Fen,
}

impl SettleInfo {
    pub fn sharing(&self) -> Result<Sharing, Refusal> {
        require(self.subsidy_amount >= 0, "subsidy_amount cannot be negative")?;
        require(self.profit_sharing || self.subsidy_amount == 0, "subsidy_amount needs profit_sharing")?;
        Ok(Sharing {
            is_flagged: self.profit_sharing,
            declared_subsidy_fen: self.subsidy_amount,
            ..Sharing::default()
        })
    }
}

pub fn expiry(time_expire: Option<Timestamp>, now: Timestamp) -> Timestamp {
    now + time_expire.map_or(DEFAULT_LIFE, |expiry| expiry - now).clamp(SHORTEST_LIFE, LONGEST_LIFE)
}

pub fn check_merchant(account: Account, merchant_id: &str) -> Result<(), Refusal> {
    if merchant_id == account.id() {
        Ok(())
    } else {
        Err(Refusal::new(400, "MCH_NOT_EXISTS", "no such merchant"))
    }
}

/// Sellers have no apps of their own here, so any `sub_appid` is refused.
pub fn check_app(app_id: &str, sub_app_id: Option<&str>) -> Result<(), Refusal> {
    if [MINI_PROGRAM_ID, OFFICIAL_ACCOUNT_ID, APP_ID].contains(&app_id) && sub_app_id.is_none() {
        Ok(())
    } else {
        Err(Refusal::new(400, "APPID_MCHID_NOT_MATCH", "the app is not bound to this merchant"))
    }
}

/// Only an open id that a sign-in gave out can be known to belong to another app.
pub fn check_open_id(records: &Records, app_id: &str, open_id: Option<&str>) -> Result<(), Refusal> {
    let issued = open_id.map(|open_id| records.get::<IssuedOpenId>(open_id)).transpose()?.flatten();
    require(issued.is_none_or(|issued| issued.app_id == app_id), "the open id belongs to another app")
}

pub fn check_number(field: &str, number: &str) -> Result<(), Refusal> {
    check_length(field, Some(number), 6..=32)?;
    wire::check_alphabet(field, number, "_-*|")
}

pub fn check_goods(description: &str, attach: Option<&str>) -> Result<(), Refusal> {
    check_length("description", Some(description), 1..=127)?;
    check_length("attach", attach, 0..=128)
}

pub fn check_amount(fen: Fen, currency: Option<&str>) -> Result<(), Refusal> {
    require(fen >= 1, "the amount must be at least 1")?;
    require(currency.is_none_or(|code| code == "CNY"), "the currency must be CNY")
}
