//! Two shops of two merchants.

use serde_json::json;

use super::Loader;

/// One grey pixel, for a qualification.
pub(super) const IMAGE: &[u8] = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01\0\0\0\x01\x08\0\0\0\0:~\x9bU\0\0\0\nIDATx\x9cch\0\0\0\x82\0\x81w\xcdr\xb6\0\0\0\0IEND\xaeB`\x82";

impl Loader<'_> {
    pub(super) async fn mall(&self) -> anyhow::Result<()> {
        let category = json!({"category_id": "household", "name": {"en": "Household", "zh": "家居日用"}, "min_price_fen": 1, "max_price_fen": 1_000_000, "commission": "0.1"});
        self.admin.post("/api/admin/product/save-category", category).await?;
        self.shop(("merchant-a", "shop-a", "好邻居百货"), ("mop", "拖把", 1000, 10)).await?;
        self.shop(("merchant-b", "shop-b", "清爽日化"), ("soap", "香皂", 500, 100)).await
    }

    pub(super) async fn shop(
        &self,
        (merchant_id, shop_id, name): (&str, &str, &str),
        goods: (&str, &str, i64, u32),
    ) -> anyhow::Result<()> {
        self.create("merchant", json!({"merchant_id": merchant_id, "name": name})).await?;
        self.create("shop", json!({"shop_id": shop_id, "merchant_id": merchant_id, "name": name})).await?;
        if !self.is_empty("stock/list", ("shop_id", shop_id)).await? {
            return Ok(());
        }
        self.add_goods((merchant_id, shop_id), goods).await
    }

    pub(super) async fn add_goods(
        &self,
        (merchant_id, shop_id): (&str, &str),
        (variant_id, ware, price_fen, count): (&str, &str, i64, u32),
    ) -> anyhow::Result<()> {
        let licence_id = self.admin.upload(merchant_id, "image/png", IMAGE).await?;
        let variants = json!([{"variant_id": variant_id, "price_fen": price_fen}]);
        let listing = json!({"name": ware, "category_id": "household", "kind": "goods", "variants": variants, "qualifications": [licence_id]});
        let product_id = &self
            .admin
            .post("/api/admin/product/save", json!({"merchant_id": merchant_id, "listing": listing}))
            .await?["product_id"];
        self.admin
            .post(
                "/api/admin/product/review",
                json!({"product_id": product_id, "approve": true, "reason": "资质齐全"}),
            )
            .await?;
        let supply =
            json!({"shop_id": shop_id, "product_id": product_id, "variant_id": variant_id, "change": count});
        self.admin.post("/api/admin/stock/supply", supply).await.map(drop)
    }
}
