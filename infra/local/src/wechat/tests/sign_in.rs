use nightdesk_gateways::identity::{IdentityProvider, SignInError};
use nightdesk_gateways::wechat::WechatAccounts;

use super::*;

fn accounts(rig: &Rig, base_url: &str) -> WechatAccounts {
    WechatAccounts::new(loopback_client().unwrap(), rig.clock.clone(), rig.settings.clone(), base_url.into())
}

#[tokio::test]
async fn a_code_signs_in_the_person_it_names() {
    let rig = Rig::start().await;
    let accounts = accounts(&rig, &rig.base_url);
    for code in ["梅", "梅", "梅:1", "梅:2&3"] {
        assert_eq!(accounts.mini_program_identity(code).await.unwrap().open_id, open_id_for("梅"));
    }
    assert_ne!(open_id_for("梅"), open_id_for("兰"));
    for code in ["梅:1", "bad-code", ""] {
        assert_is!(accounts.mini_program_identity(code).await, Err(SignInError::BadCode));
    }
}

#[tokio::test]
async fn failures_reveal_neither_the_secret_nor_the_code() {
    let rig = Rig::start().await;
    rig.edit_settings(|settings| settings.mini_program.secret = "hunter2".into());
    let broken = serve(Router::new().fallback(async || StatusCode::BAD_GATEWAY)).await;
    for (base_url, cause) in [(&rig.base_url, "40125"), (&broken, "502")] {
        let error = accounts(&rig, base_url).mini_program_identity("swordfish").await.unwrap_err();
        let text = format!("{error} {error:?}");
        assert!(text.contains(cause) && !text.contains("hunter2") && !text.contains("swordfish"), "{text}");
    }
}
