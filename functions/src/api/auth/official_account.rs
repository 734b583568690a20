use crate::prelude::*;
use crate::workflows::orchestration::sign_in::{self, WechatApp};

pub fn endpoint() -> Function {
    Endpoint::post("/api/auth/official-account", Access::Public, "Sign in from a page opened in WeChat")
        .with_capability(Capability::Wechat)
        .throttled(50)
        .handler(|call, input| sign_in::with_wechat(call, WechatApp::OfficialAccount, input))
}
