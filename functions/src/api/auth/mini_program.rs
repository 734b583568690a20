use crate::prelude::*;
use crate::workflows::orchestration::sign_in::{self, WechatApp};

pub fn endpoint() -> Function {
    Endpoint::post("/api/auth/mini-program", Access::Public, "Sign in from the WeChat mini-program")
        .with_capability(Capability::Wechat)
        .throttled(50)
        .handler(|call, input| sign_in::with_wechat(call, WechatApp::MiniProgram, input))
}
