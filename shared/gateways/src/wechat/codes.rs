//! Mini-program codes.

use serde_json::json;

use super::{WechatAccounts, tokens};
use crate::Unavailable;
use crate::push::PushError;

impl WechatAccounts {
    pub(super) async fn make_code(&self, scene: &str) -> Result<Vec<u8>, PushError> {
        // Without the check, codes can be printed before the mini-program is released.
        let body = json!({"scene": scene, "page": "pages/home", "check_path": false, "env_version": "release", "width": 430});
        let reply = self.post("/wxa/getwxacodeunlimit", |_| body).await?;
        match tokens::errcode(&reply) {
            None => Ok(reply),
            Some(errcode @ (-1 | 45009)) => {
                Err(Unavailable { service: "WeChat codes", cause: format!("errcode {errcode}") }.into())
            }
            Some(errcode) => Err(PushError::Refused(format!("errcode {errcode}"))),
        }
    }
}
