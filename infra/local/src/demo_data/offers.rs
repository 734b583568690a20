//! What the demo venues sell besides hours at list price.

use nightdesk_domain::money::voucher_source::VoucherSource;
use serde_json::{Value, json};

use super::{Loader, MERCHANT};
use crate::client::text;
use crate::stack::loopback_client;
use crate::vouchers::credentials;

/// The platforms' ids for the demo's deals.
pub const AFTERNOON_DEAL: u64 = 1001;
pub const OVERNIGHT_DEAL: u64 = 2001;

impl Loader<'_> {
    pub(super) async fn offers(&self) -> anyhow::Result<()> {
        if !self.is_empty("card/products", ("venue_id", "ktv")).await? {
            return Ok(());
        }
        let afternoon = json!({"name": "下午任选 3 小时", "from": "10:00", "to": "18:00", "minutes": 180, "price_fen": 9900});
        let overnight = json!({"name": "通宵场", "from": "23:00", "to": "08:00", "price_fen": 19900});
        self.save(
            "venue/set-prices",
            json!({"venue_id": "ktv", "prices": {"packages": [afternoon, overnight]}}),
        )
        .await?;
        self.cards().await?;
        self.deal(VoucherSource::Meituan, AFTERNOON_DEAL, "【美团】下午 3 小时", 8800, afternoon).await?;
        self.deal(VoucherSource::Douyin, OVERNIGHT_DEAL, "【抖音】通宵欢唱", 16800, overnight).await?;

        self.add_lock(json!({"venue_id": "gym", "kind": "door", "name": "大门"})).await?;
        self.add_lock(json!({"venue_id": "ktv", "kind": "door", "name": "饮料柜", "is_cabinet": true}))
            .await?;
        self.shop((MERCHANT, "bar", "夜台小卖部"), ("cola", "可乐", 500, 200)).await?;
        self.add_goods((MERCHANT, "bar"), ("crisps", "薯片", 800, 60)).await?;
        for (venue_id, handover) in [("ktv", "cabinet"), ("pool", "staff")] {
            self.save(
                "venue/update",
                json!({"venue_id": venue_id, "drinks": {"shop_id": "bar", "handover": handover}}),
            )
            .await?;
        }
        Ok(())
    }

    async fn save(&self, route: &str, input: Value) -> anyhow::Result<Value> {
        self.admin.post(&format!("/api/admin/{route}"), input).await
    }

    async fn cards(&self) -> anyhow::Result<()> {
        let gym = json!({"venue_ids": ["gym"]});
        for mut card in [
            json!({"name": "台球 10 小时卡", "kind": "hours", "minutes": 600, "valid_days": 180, "price_fen": 22000, "limits": {"venue_ids": ["pool"]}}),
            json!({"name": "白天欢唱 10 小时卡", "kind": "hours", "minutes": 600, "valid_days": 180, "price_fen": 29900,
                "limits": {"venue_ids": ["ktv"], "times": [{"from": "10:00", "to": "18:00"}]}}),
            json!({"name": "健身月卡", "kind": "month", "price_fen": 19900, "freeze_days": 7, "daily_entries": 2, "limits": gym}),
            json!({"name": "健身单日票", "kind": "day", "price_fen": 2900, "limits": gym}),
        ] {
            card["merchant_id"] = json!(MERCHANT);
            self.save("card/save-product", card).await?;
        }
        Ok(())
    }

    async fn deal(
        &self,
        source: VoucherSource,
        id: u64,
        name: &str,
        price_fen: i64,
        package: Value,
    ) -> anyhow::Result<()> {
        let mut shop = credentials(source);
        shop["venue_id"] = json!("ktv");
        if source == VoucherSource::Meituan {
            let page = self.save("voucher/authorise", shop.clone()).await?;
            shop["code"] = json!(loopback_client()?.get(text(&page["url"])?).send().await?.text().await?);
        }
        shop["source"] = json!(source);
        self.save("voucher/connect", shop).await?;
        let deal = json!({"venue_id": "ktv", "name": name, "source": source, "platform_deal_id": id.to_string(), "price_fen": price_fen, "package": package});
        self.save("voucher/save-deal", deal).await.map(drop)
    }

    async fn add_lock(&self, lock: Value) -> anyhow::Result<()> {
        let device_id = self.save("device/enrol", lock).await?["device_id"].take();
        self.admin.post("/dev/device/plug-in", json!({"device_id": device_id})).await.map(drop)
    }
}
