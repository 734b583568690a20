//! A merchant's application for its own account at WeChat Pay. What it says of people goes to WeChat, and is not kept.

use chrono::TimeDelta;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::Display;

use crate::language::Phrase;
use crate::text::{Name, Phone};
use crate::time::Date;
use crate::{Id, Reason, Refusal, Text, Timestamp, phrase};

/// Longer than a request can run, so an application that WeChat does not have by then never reached it.
const SENT_WITHIN: TimeDelta = TimeDelta::minutes(2);
const ASK_AGAIN: TimeDelta = TimeDelta::minutes(30);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum OnboardingState {
    Sending,
    NotSent,
    Reviewing,
    /// The legal representative must confirm the bank account.
    NeedsVerifying,
    NeedsSigning,
    Approved,
    Rejected,
}

impl OnboardingState {
    pub fn next_step(self) -> Phrase {
        match self {
            Self::Sending => {
                phrase!("The application is on its way to WeChat Pay.", "申请正在提交给微信支付。")
            }
            Self::NotSent => phrase!(
                "WeChat Pay did not take the application. Send it again.",
                "微信支付未受理申请，请重新提交。"
            ),
            Self::Reviewing => phrase!("WeChat Pay is reviewing the application.", "微信支付正在审核申请。"),
            Self::NeedsVerifying => phrase!(
                "The legal representative must scan the application's code in WeChat, to confirm the bank account.",
                "请法定代表人用微信扫描申请页的二维码，验证结算账户。"
            ),
            Self::NeedsSigning => phrase!(
                "The contact must scan the application's code in WeChat, and sign.",
                "请联系人用微信扫描申请页的二维码，完成签约。"
            ),
            Self::Approved => phrase!("WeChat Pay has opened the account.", "微信收款账户已开通。"),
            Self::Rejected => phrase!(
                "WeChat Pay has rejected the application. Correct it and send it again.",
                "微信支付驳回了申请，请按原因修改后重新提交。"
            ),
        }
    }
}

/// What WeChat says of an application.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct OnboardingStatus {
    pub state: OnboardingState,
    /// To be shown as a QR code, for verifying or signing.
    pub action_url: Option<String>,
    /// Why it was rejected, in WeChat's words.
    pub objections: Vec<String>,
    pub sub_merchant_id: Option<String>,
}

impl From<OnboardingState> for OnboardingStatus {
    fn from(state: OnboardingState) -> Self {
        Self { state, action_url: None, objections: Vec::new(), sub_merchant_id: None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Onboarding {
    pub merchant_id: Id,
    /// What WeChat knows it by. A corrected application keeps it.
    pub number: Id,
    pub sent_at: Timestamp,
    pub status: OnboardingStatus,
}

impl Onboarding {
    pub fn begin(
        merchant_id: Id,
        earlier: Option<Self>,
        number: Id,
        now: Timestamp,
    ) -> Result<Self, Refusal> {
        if let Some(state) = earlier.as_ref().map(|earlier| earlier.status.state)
            && !matches!(state, OnboardingState::NotSent | OnboardingState::Rejected)
        {
            return Err(Reason::WrongState.saying(state.next_step()));
        }
        let number = earlier.map_or(number, |earlier| earlier.number);
        Ok(Self { merchant_id, number, sent_at: now, status: OnboardingState::Sending.into() })
    }

    /// `None` means that WeChat has no such application.
    pub fn record(&mut self, status: Option<OnboardingStatus>, now: Timestamp) {
        let status = status.unwrap_or(OnboardingState::NotSent.into());
        // While it is on its way, WeChat still tells of the one before.
        let may_be_stale = self.status.state == OnboardingState::Sending
            && now < self.sent_at + SENT_WITHIN
            && matches!(status.state, OnboardingState::NotSent | OnboardingState::Rejected);
        if !may_be_stale && self.status.state != OnboardingState::Approved {
            self.status = status;
        }
    }

    pub fn ask_again_at(&self, now: Timestamp) -> Option<Timestamp> {
        match self.status.state {
            OnboardingState::Sending => Some(self.sent_at + SENT_WITHIN),
            OnboardingState::NotSent | OnboardingState::Approved | OnboardingState::Rejected => None,
            _ => Some(now + ASK_AGAIN),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum OrganisationType {
    Company,
    SoleTrader,
    /// 小微商户, which has no licence.
    Micro,
}

/// Nothing here implements `Debug` or `Serialize`, so nothing here can be logged or stored.
#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct OnboardingForm {
    pub organisation_type: OrganisationType,
    /// What payers see.
    pub short_name: Text<20>,
    /// For all but a micro merchant.
    pub licence: Option<Licence>,
    /// The legal representative's, or the proprietor's. They are the account's contact too.
    pub id_card: IdCard,
    pub contact_phone: Phone,
    pub contact_email: Option<Text<100>>,
    pub bank_account: BankAccount,
    /// A page on which WeChat's reviewers can see what the merchant sells.
    pub store_url: Text<200>,
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Licence {
    /// The unified social credit code.
    pub licence_number: Text<18>,
    pub legal_name: Name,
    /// An upload with `is_document`, as are the two of the ID card.
    pub image_id: Id,
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct IdCard {
    pub holder_name: Name,
    pub id_number: Text<18>,
    /// A company must give it.
    pub home_address: Option<Text<60>>,
    pub valid_from: Date,
    /// Null if it never expires.
    pub valid_through: Option<Date>,
    pub front_image_id: Id,
    pub back_image_id: Id,
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct BankAccount {
    /// False for a person's card.
    pub is_corporate: bool,
    /// As WeChat spells it, such as 工商银行.
    pub bank_name: Name,
    /// For a bank that WeChat does not list.
    pub branch_name: Option<Name>,
    /// The six-digit code of the bank's city, such as 310000.
    pub city_code: Text<6>,
    pub account_name: Name,
    pub account_number: Text<40>,
}

impl OnboardingForm {
    pub fn validate(&self, today: Date) -> Result<(), Refusal> {
        let is_company = self.organisation_type == OrganisationType::Company;
        let is_micro = self.organisation_type == OrganisationType::Micro;
        let is_digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit() || byte == b' ');
        let check = |holds: bool, field: &str, cause| {
            if holds { Ok(()) } else { Err(Refusal::invalid(field, cause)) }
        };
        check(self.licence.is_some() || is_micro, "licence", phrase!("it is needed", "不能为空"))?;
        check(
            self.licence.is_none() || !is_micro,
            "licence",
            phrase!("a micro merchant has none", "小微商户无需填写"),
        )?;
        check(
            self.id_card.id_number.len() == 18,
            "id_card.id_number",
            phrase!("expected 18 characters", "应为 18 位"),
        )?;
        check(
            self.id_card.home_address.is_some() || !is_company,
            "id_card.home_address",
            phrase!("a company must give it", "企业须填写"),
        )?;
        check(
            self.id_card.valid_from <= today,
            "id_card.valid_from",
            phrase!("that day has not come", "该日期尚未到来"),
        )?;
        check(
            self.id_card.valid_through.is_none_or(|last| today <= last),
            "id_card.valid_through",
            phrase!("the card has expired", "证件已过期"),
        )?;
        check(
            self.bank_account.is_corporate || !is_company,
            "bank_account.is_corporate",
            phrase!("a company needs a corporate account", "企业须使用对公账户"),
        )?;
        check(
            !self.bank_account.is_corporate || !is_micro,
            "bank_account.is_corporate",
            phrase!("a micro merchant needs a personal card", "小微商户须使用个人银行卡"),
        )?;
        let BankAccount { city_code, account_number, .. } = &self.bank_account;
        check(
            city_code.len() == 6 && is_digits(city_code),
            "bank_account.city_code",
            phrase!("expected 6 digits", "应为 6 位数字"),
        )?;
        check(
            is_digits(account_number),
            "bank_account.account_number",
            phrase!("expected digits", "应为数字"),
        )
    }
}
