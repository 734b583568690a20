//! Two independent merchants with their own accounts at WeChat Pay, and the operator's privacy details.

use nightdesk_domain::Id;
use nightdesk_store::items;
use serde_json::{Value, json};

use super::Loader;
use super::mall::IMAGE;
use crate::wechat::ApplicationState;

/// A sole trader's, with one image for the licence and both sides of the card.
pub fn application_form(name: &str, image_id: &Value) -> Value {
    json!({
        "organisation_type": "sole_trader",
        "short_name": name,
        "licence": {"licence_number": "92310101MA1FP00000", "legal_name": name, "image_id": image_id},
        "id_card": {"holder_name": "示例", "id_number": "11010519491231002X", "valid_from": "2020-01-01",
            "front_image_id": image_id, "back_image_id": image_id},
        "contact_phone": "13000000000",
        "bank_account": {"is_corporate": false, "bank_name": "工商银行", "city_code": "310000",
            "account_name": "示例", "account_number": "6222 0000 0000 0000"},
        "store_url": "https://example.com/shop",
    })
}

impl Loader<'_> {
    pub(super) async fn sellers(&self) -> anyhow::Result<()> {
        let privacy = json!({"operator_name": "夜台娱乐（示例）", "privacy_contact": "021-5555 0100", "data_location": "中国"});
        self.admin.post("/api/admin/privacy/save", privacy).await?;
        self.shop(("merchant-tea", "shop-tea", "山间茶铺"), ("tea", "龙井", 6800, 50)).await?;
        self.shop(("merchant-nuts", "shop-nuts", "老街炒货"), ("nuts", "瓜子", 1200, 100)).await?;
        for (merchant_id, name) in
            [("platform", "夜台"), ("merchant-tea", "山间茶铺"), ("merchant-nuts", "老街炒货")]
        {
            self.give_account(merchant_id, name).await?;
        }
        Ok(())
    }

    async fn give_account(&self, merchant_id: &str, name: &str) -> anyhow::Result<()> {
        let stored = async || self.stack.app.store.get(items::onboarding(&Id::new(merchant_id))).await;
        if stored().await?.is_some() {
            return Ok(());
        }
        let image = json!({"media_type": "image/png", "is_document": true});
        let form = application_form(name, &self.admin.upload_with(image, IMAGE).await?);
        self.admin
            .post("/api/admin/onboarding/apply", json!({"merchant_id": merchant_id, "form": form}))
            .await?;
        if let Some(onboarding) = stored().await? {
            self.stack.simulator.decide_application(&onboarding.number, ApplicationState::Approved);
        }
        self.admin.post("/api/admin/onboarding/refresh", json!({"merchant_id": merchant_id})).await.map(drop)
    }
}
