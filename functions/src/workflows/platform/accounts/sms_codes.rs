//! The codes that prove a phone number. Only keyed digests of a number and its code are stored.

use chrono::TimeDelta;
use nightdesk_domain::accounts::user::SmsCode;
use nightdesk_domain::messaging::push_targets::PushChannel;
use nightdesk_domain::text::Phone;
use nightdesk_gateways::push::{Content, PushError};

use super::Proof;
use crate::prelude::*;
use crate::runtime::signer::Signer;
use crate::workflows::accounts;
use crate::workflows::messaging::alerts;

const PER_PHONE: [(u32, TimeDelta); 3] =
    [(1, TimeDelta::minutes(1)), (5, TimeDelta::hours(1)), (10, TimeDelta::days(1))];
/// Loose enough for a venue's shared Wi-Fi.
const PER_ADDRESS: (u32, TimeDelta) = (30, TimeDelta::hours(1));

/// Sends it at once and not through an effect, which would have to hold the code.
pub async fn send(call: &Call, phone: &Phone) -> Result<Timestamp> {
    let app = &call.app;
    let number = &phone.identity().subject;
    let signer = &app.signer().await?;
    let code = &random_code()?;
    let by_phone = PER_PHONE.map(|limit| (number.clone(), limit));
    let limits: &Vec<_> = &(by_phone.into_iter().chain([(call.source_ip(), PER_ADDRESS)]))
        .map(|(who, (most, window))| (signer.digest("sms tries", &format!("{who} {window}")), most, window))
        .collect();
    let issue = |tx: Tx| async move {
        limits.iter().for_each(|(digest, ..)| tx.prefetch(items::tries(digest)));
        for (digest, most, window) in limits {
            accounts::count_try(&tx, digest, *most, *window).await?;
        }
        let (phone_digest, code_digest) = digests(signer, number, code);
        let expires_at = tx.now() + SmsCode::LIFE;
        tx.overwrite(&SmsCode { phone_digest, code_digest, guesses_left: SmsCode::GUESSES, expires_at })?;
        Ok(expires_at)
    };
    let expires_at = call.command(issue).await?;

    let values = [("code".to_owned(), code.clone())].into();
    let content = Content { template: "sign_in_code".to_owned(), language: call.language, values };
    match app.messengers()?.sms.send(number, &content).await {
        Ok(()) => Ok(expires_at),
        Err(PushError::NotSetUp) => Err(Reason::SignInNotSetUp.into()),
        Err(PushError::RateLimited) => Err(Reason::RateLimited.into()),
        Err(PushError::Unreachable) => {
            Err(Refusal::invalid("phone", phrase!("it cannot receive an SMS", "该号码无法接收短信")).into())
        }
        Err(PushError::Blocked(cause)) => {
            alerts::report_blocked(app, PushChannel::Sms, &cause).await?;
            Err(unavailable(cause))
        }
        Err(error) => Err(unavailable(error)),
    }
}

/// Spends the code. A wrong guess is `None` and not a refusal, so that its count is committed.
pub async fn redeem(tx: &Tx, signer: &Signer, phone: &Phone, code: &str) -> Result<Option<Proof>> {
    let identity = phone.identity();
    let (phone_digest, code_digest) = digests(signer, &identity.subject, code);
    let sent = tx.get(items::sms_code(&phone_digest)).await?;
    let sent = sent.filter(|sent| tx.now() < sent.expires_at && sent.guesses_left > 0);
    let sent = sent.ok_or_else(|| {
        let cause = phrase!("The code has expired; ask for another.", "验证码已失效，请重新获取。");
        Reason::BadCredentials.saying(cause).at("code")
    })?;
    if sent.code_digest != code_digest {
        tx.put(&SmsCode { guesses_left: sent.guesses_left - 1, ..sent })?;
        return Ok(None);
    }
    tx.delete(items::sms_code(&phone_digest));
    Ok(Some(Proof { identity, union: None }))
}

pub fn wrong_code() -> Refusal {
    Reason::BadCredentials.saying(phrase!("The code is wrong.", "验证码不正确。")).at("code")
}

fn digests(signer: &Signer, number: &str, code: &str) -> (String, String) {
    (signer.digest("sms phone", number), signer.digest("sms code", &format!("{number} {code}")))
}

fn random_code() -> Result<String> {
    let mut bytes = [0; 8];
    aws_lc_rs::rand::fill(&mut bytes).map_err(Error::fault)?;
    Ok(format!("{:06}", u64::from_le_bytes(bytes) % 1_000_000))
}
