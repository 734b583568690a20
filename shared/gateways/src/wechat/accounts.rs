//! Sign-in from the mini-program, the official account and the app.

use std::sync::Arc;

use async_trait::async_trait;
use nightdesk_domain::Timestamp;
use serde::Deserialize;
use serde_json::{Value, json};

use super::REQUEST_TIMEOUT;
use super::settings::{self, AppCredentials};
use super::tokens::TokenCache;
use crate::Unavailable;
use crate::clock::Clock;
use crate::identity::{IdentityProvider, SignInError, WechatIdentity};
use crate::push::PushError;
use crate::secrets::Secret;

const SERVICE: &str = "WeChat sign-in";

/// Where a code is exchanged, and what it is called there.
const MINI_PROGRAM: (&str, &str) = ("/sns/jscode2session", "js_code");
const OAUTH: (&str, &str) = ("/sns/oauth2/access_token", "code");
const PHONE_NUMBER: &str = "/wxa/business/getuserphonenumber";

pub struct WechatAccounts {
    http: reqwest::Client,
    settings: Arc<dyn Secret>,
    base_url: String,
    clock: Arc<dyn Clock>,
    token: TokenCache,
}

/// Only this much is read, so that sign-in works before payments are set up.
#[derive(Deserialize)]
struct SignInSettings {
    mini_program: AppCredentials,
    official_account: Option<AppCredentials>,
    app: Option<AppCredentials>,
}

/// Failures also come as HTTP 200. `errmsg` is left out, since it may echo the request.
#[derive(Deserialize)]
struct Session {
    #[serde(default)]
    errcode: i64,
    openid: Option<String>,
    unionid: Option<String>,
    /// 1 for the dummy that WeChat gives a page which it has opened as a preview.
    #[serde(default)]
    is_snapshotuser: u8,
}

impl WechatAccounts {
    pub fn new(
        http: reqwest::Client,
        clock: Arc<dyn Clock>,
        settings: Arc<dyn Secret>,
        base_url: String,
    ) -> Self {
        Self {
            http,
            settings,
            base_url: base_url.trim_end_matches('/').to_owned(),
            clock,
            token: TokenCache::default(),
        }
    }

    async fn settings(&self) -> Result<SignInSettings, Unavailable> {
        settings::parse(&self.settings.value().await?).map_err(unavailable)
    }

    pub(super) fn now(&self) -> Timestamp {
        self.clock.now()
    }

    /// Calls one of the mini-program's services, with the body that `body` makes from its app id.
    pub(super) async fn post(
        &self,
        path: &str,
        body: impl FnOnce(&str) -> Value,
    ) -> Result<Vec<u8>, PushError> {
        let app = self.settings().await?.mini_program;
        self.token
            .post_for_bytes(&self.http, &self.base_url, &app, self.now(), path, &body(&app.app_id))
            .await
    }

    async fn exchange(
        &self,
        (path, code_field): (&str, &str),
        app: Option<AppCredentials>,
        code: &str,
    ) -> Result<WechatIdentity, SignInError> {
        let app = app.ok_or(SignInError::NotSetUp)?;
        if code.is_empty() {
            return Err(SignInError::BadCode);
        }
        let query = [
            ("appid", app.app_id.as_str()),
            ("secret", &app.secret),
            (code_field, code),
            ("grant_type", "authorization_code"),
        ];
        let request = self.http.get(format!("{}{path}", self.base_url)).query(&query);
        let session =
            async { request.timeout(REQUEST_TIMEOUT).send().await?.error_for_status()?.json().await };
        // The URL holds the secret and the code.
        let session: Session =
            session.await.map_err(|error| Unavailable::new(SERVICE, error.without_url()))?;
        session.into_identity()
    }
}

#[async_trait]
impl IdentityProvider for WechatAccounts {
    async fn mini_program_identity(&self, code: &str) -> Result<WechatIdentity, SignInError> {
        self.exchange(MINI_PROGRAM, Some(self.settings().await?.mini_program), code).await
    }

    async fn official_account_identity(&self, code: &str) -> Result<WechatIdentity, SignInError> {
        self.exchange(OAUTH, self.settings().await?.official_account, code).await
    }

    async fn app_identity(&self, code: &str) -> Result<WechatIdentity, SignInError> {
        self.exchange(OAUTH, self.settings().await?.app, code).await
    }

    async fn phone_number(&self, code: &str, open_id: &str) -> Result<String, SignInError> {
        let app = self.settings().await?.mini_program;
        let body = json!({"code": code, "openid": open_id});
        let reply =
            self.token.post(&self.http, &self.base_url, &app, self.clock.now(), PHONE_NUMBER, &body).await;
        let reply = reply.map_err(|error| unavailable(error.to_string()))?;
        let info = &reply["phone_info"];
        match (reply["errcode"].as_i64().unwrap_or(0), info["purePhoneNumber"].as_str()) {
            (0, Some(number)) if info["watermark"]["appid"] == app.app_id => {
                // It comes as a number or as text.
                Ok(format!("+{}{number}", info["countryCode"].to_string().trim_matches('"')))
            }
            (40029 | 40163, _) => Err(SignInError::BadCode),
            (45009 | 45011, _) => Err(SignInError::RateLimited),
            (errcode, _) => Err(unavailable(format!("no phone number, errcode {errcode}")).into()),
        }
    }
}

impl Session {
    fn into_identity(self) -> Result<WechatIdentity, SignInError> {
        match (self.errcode, self.openid.filter(|open_id| !open_id.is_empty())) {
            (0, Some(_)) if self.is_snapshotuser == 1 => Err(SignInError::Preview),
            (0, Some(open_id)) => {
                Ok(WechatIdentity { open_id, union_id: self.unionid.filter(|id| !id.is_empty()) })
            }
            (40029 | 40163 | 42003, _) => Err(SignInError::BadCode),
            (45009 | 45011, _) => Err(SignInError::RateLimited),
            (errcode, _) => Err(unavailable(format!("no open id, errcode {errcode}")).into()),
        }
    }
}

fn unavailable(cause: String) -> Unavailable {
    Unavailable { service: SERVICE, cause }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn identity(reply: &str) -> Result<WechatIdentity, SignInError> {
        serde_json::from_str::<Session>(reply).unwrap().into_identity()
    }

    #[test]
    fn the_union_id_is_passed_on() {
        let identity = identity(r#"{"openid":"o1","unionid":"u1","session_key":"k"}"#).unwrap();
        assert_eq!(identity, WechatIdentity { open_id: "o1".into(), union_id: Some("u1".into()) });
    }

    #[test]
    fn failures_that_are_not_the_codes_fault_are_told_apart() {
        assert!(matches!(identity(r#"{"errcode":45011}"#), Err(SignInError::RateLimited)));
        assert!(matches!(identity(r#"{"errcode":-1}"#), Err(SignInError::Unavailable(_))));
        assert!(matches!(identity(r#"{"openid":""}"#), Err(SignInError::Unavailable(_))));
    }
}
