//! Days of trade in every business, played through the API as customers and staff would.

use anyhow::Context;
use chrono::{Datelike, NaiveDate, TimeDelta, Weekday};
use nightdesk_domain::time::Zone;
use nightdesk_domain::{Id, Reason, Timestamp};
use serde_json::{Value, json};

use super::MERCHANT;
use crate::client::{Client, Refused, text};
use crate::stack::Stack;

pub const MAX_HISTORY_DAYS: u32 = 60;

const CUSTOMERS: [&str; 8] = ["王磊", "李娜", "张伟", "陈静", "刘洋", "赵敏", "周杰", "孙悦"];
/// Their phones claim the balances in the app.
const MEMBERS: &str = "手机号,姓名,余额,赠送余额,积分,剩余次数
13800000001,吴敏,860,100,320,
13800000002,郑凯,45.5,,80,6
13800000003,何芳,,,,12
";
const ZONE: Zone = Zone::SHANGHAI;

#[derive(Clone, Copy)]
enum Trade {
    Pool,
    Ktv,
    Class,
    CheckIn,
    Job,
    Goods,
    Voucher,
    Gym,
}

/// The hour of each trade, and its chance in a hundred on a weekday. Weekends are busier.
const DAY: [(i64, Trade, u32); 15] = [
    (9, Trade::Job, 50),
    (11, Trade::Goods, 60),
    (12, Trade::Voucher, 50),
    (13, Trade::Pool, 40),
    (14, Trade::Ktv, 35),
    (15, Trade::Pool, 50),
    (16, Trade::Class, 100),
    (17, Trade::Gym, 70),
    (18, Trade::Ktv, 60),
    (18, Trade::Pool, 70),
    (19, Trade::CheckIn, 100),
    (19, Trade::Ktv, 75),
    (20, Trade::Pool, 80),
    (21, Trade::Ktv, 50),
    (22, Trade::Pool, 40),
];

/// Moves the clock on by `days`. The same dates give the same trade.
pub async fn play(stack: &Stack, days: u32) -> anyhow::Result<()> {
    let start = stack.app.now();
    let mut town = Town::gather(stack).await?;
    town.move_in().await?;
    super::load_offers(stack).await?;
    let end = start + TimeDelta::days(days.into());
    for date in ZONE.date_of(start).iter_days().take(days as usize + 1) {
        tracing::info!("playing {date}");
        town.dice.seed(date.num_days_from_ce().unsigned_abs().into());
        let weekend_bonus = if matches!(date.weekday(), Weekday::Sat | Weekday::Sun) { 40 } else { 0 };
        for (hour, trade, chance) in DAY {
            let at = ZONE.day(date).start + TimeDelta::hours(hour);
            if start <= at && at < end && town.dice.u32(..100) < chance + weekend_bonus {
                stack.advance(at - stack.app.now()).await?;
                town.trade(trade, date, at)
                    .await
                    .or_else(|error| if is_bad_luck(&error) { Ok(()) } else { Err(error) })?;
            }
        }
    }
    stack.advance(end - stack.app.now()).await
}

/// Such as a table that is taken. That customer goes elsewhere.
fn is_bad_luck(error: &anyhow::Error) -> bool {
    error.downcast_ref().is_some_and(|refused: &Refused| {
        Reason::ALL.iter().any(|reason| reason.name() == refused.reason && reason.http_status() == 409)
    })
}

struct Town<'a> {
    stack: &'a Stack,
    admin: Client,
    customers: Vec<Client>,
    dice: fastrand::Rng,
}

impl<'a> Town<'a> {
    async fn gather(stack: &'a Stack) -> anyhow::Result<Self> {
        let mut customers = Vec::new();
        for name in CUSTOMERS {
            customers.push(Client::sign_in(&stack.url, name, "customer").await?);
        }
        let admin = Client::sign_in(&stack.url, "demo admin", "admin").await?;
        Ok(Self { stack, admin, customers, dice: fastrand::Rng::new() })
    }

    /// Brings members over from another system, and offers a bonus for topping up.
    async fn move_in(&self) -> anyhow::Result<()> {
        let bonuses =
            json!([{"from_fen": 30000, "bonus_fen": 3000}, {"from_fen": 100_000, "bonus_fen": 20000}]);
        self.admin
            .post(
                "/api/admin/merchant/save-settings",
                json!({"merchant_id": MERCHANT, "top_up_bonuses": bonuses}),
            )
            .await?;
        let upload_id = self.admin.upload(MERCHANT, "text/csv", MEMBERS.as_bytes()).await?;
        self.admin
            .post(
                "/api/admin/import/members",
                json!({"venue_id": "ktv", "upload_id": upload_id, "apply": true}),
            )
            .await
            .map(drop)
    }

    async fn trade(&mut self, trade: Trade, date: NaiveDate, at: Timestamp) -> anyhow::Result<()> {
        let customer = &self.customers[self.dice.usize(..CUSTOMERS.len())].clone();
        match trade {
            Trade::Pool => {
                let request = json!({"resource_id": format!("pool-{}", self.dice.u32(1..=8)), "minutes": 30 * self.dice.u32(2..=6)});
                buy(customer, "/api/order/create", request).await.map(drop)
            }
            Trade::Ktv => {
                let room = format!("ktv-{}", self.dice.u32(101..=106));
                let request = json!({"resource_id": room, "start": at + TimeDelta::minutes(30), "minutes": 60 * self.dice.u32(1..=3)});
                buy(customer, "/api/reservation/create", request).await.map(drop)
            }
            Trade::Voucher => self.use_voucher(customer, at + TimeDelta::hours(1)).await,
            Trade::Gym => train(customer).await,
            Trade::Class => self.fill_class(date).await,
            Trade::CheckIn => self.check_in(date).await,
            Trade::Job => self.serve(customer).await,
            Trade::Goods => self.sell_goods(customer).await,
        }
    }

    async fn use_voucher(&mut self, customer: &Client, start: Timestamp) -> anyhow::Result<()> {
        let room = format!("ktv-{}", self.dice.u32(101..=104));
        let order = customer
            .post("/api/reservation/create", json!({"resource_id": room, "start": start, "minutes": 180}))
            .await?;
        let sale = json!({"source": "meituan", "platform_deal_id": super::offers::AFTERNOON_DEAL, "price_fen": 8800});
        let code = customer.post("/dev/voucher/sell", sale).await?["code"].take();
        customer
            .post("/api/voucher/redeem", json!({"order_id": order["order_id"], "code": code}))
            .await
            .map(drop)
    }

    async fn class_on(&self, date: NaiveDate) -> anyhow::Result<Value> {
        let classes =
            self.admin.get("/api/class/list", &[("venue_id", "gym"), ("date", &date.to_string())]).await?;
        Ok(classes["items"][0]["class_id"].clone())
    }

    async fn fill_class(&mut self, date: NaiveDate) -> anyhow::Result<()> {
        let class = json!({"class_id": self.class_on(date).await?});
        for member in &self.customers[..self.dice.usize(1..=3)] {
            if member.get("/api/pass/balance", &[]).await?["credits"] == 0 {
                let passes = member.get("/api/pass/products", &[("venue_id", "gym")]).await?;
                buy(
                    member,
                    "/api/pass/buy",
                    json!({"venue_id": "gym", "product_id": passes["items"][0]["product_id"]}),
                )
                .await?;
            }
            member.post("/api/class/book", class.clone()).await?;
        }
        Ok(())
    }

    async fn check_in(&self, date: NaiveDate) -> anyhow::Result<()> {
        let class_id = self.class_on(date).await?;
        for member in &self.customers[..3] {
            let booking =
                nightdesk_store::items::booking(&Id::new(text(&class_id)?), &Id::new(&member.user_id));
            if self.stack.app.store.get(booking).await?.is_none() {
                break;
            }
            self.admin
                .post("/api/admin/class/check-in", json!({"class_id": class_id, "user_id": member.user_id}))
                .await?;
        }
        Ok(())
    }

    async fn serve(&self, customer: &Client) -> anyhow::Result<()> {
        let worker = Client::sign_in(&self.stack.url, "吴师傅", "worker").await?;
        let job =
            buy(customer, "/api/job/create", json!({"category": "housekeeping", "minutes": 60})).await?;
        worker.post("/api/job/grab", job.clone()).await?;
        let progress = customer.get("/api/job/progress", &[("order_id", &text(&job["order_id"])?)]).await?;
        let arrival = json!({"order_id": job["order_id"], "code": progress["arrival_code"]});
        worker.post("/api/job/arrive", arrival).await?;
        worker.post("/api/job/finish", job.clone()).await?;
        customer.post("/api/job/accept", json!({"order_id": job["order_id"], "stars": 5})).await?;
        worker.post("/api/worker/offline", json!({})).await.map(drop)
    }

    /// The shop restocks what it sells, so the demo's stock stays as it was.
    async fn sell_goods(&mut self, customer: &Client) -> anyhow::Result<()> {
        let (shop_id, variant_id) = if self.dice.bool() { ("shop-a", "mop") } else { ("shop-b", "soap") };
        let quantity = self.dice.u32(1..=4);
        let shelf = self
            .stack
            .app
            .store
            .get(nightdesk_store::items::shop_variant(&Id::new(shop_id), &Id::new(variant_id)))
            .await?;
        let product_id = shelf.context("the demo's shop has no shelf")?.product_id;
        let lines = json!([{"shop_id": shop_id, "variant_id": variant_id, "quantity": quantity}]);
        let order = buy(customer, "/api/mall/checkout", json!({"lines": lines})).await?;
        let supply = json!({"shop_id": shop_id, "product_id": product_id, "variant_id": variant_id, "change": quantity});
        self.admin.post("/api/admin/stock/supply", supply).await?;
        let tracking = json!({"carrier": "顺丰", "number": format!("SF{}", self.dice.u32(100_000_000..))});
        let parcel = json!({"order_id": order["order_id"], "shop_id": shop_id, "tracking": tracking});
        self.admin.post("/api/admin/shop-order/ship", parcel).await?;
        customer
            .post("/api/mall/receive", json!({"order_id": order["order_id"], "shop_id": shop_id}))
            .await
            .map(drop)
    }
}

/// Whoever has no card buys one for a month.
async fn train(member: &Client) -> anyhow::Result<()> {
    let gym = [("venue_id", "gym")];
    if member.get("/api/gym/status", &gym).await?["admission"].is_null() {
        let cards = member.get("/api/card/products", &gym).await?;
        let month = cards["items"].as_array().into_iter().flatten().find(|card| card["kind"] == "month");
        let product_id = &month.context("the demo's gym has no month card")?["product_id"];
        buy(member, "/api/card/buy", json!({"venue_id": "gym", "product_id": product_id})).await?;
    }
    member.post("/api/gym/enter", json!({"venue_id": "gym"})).await.map(drop)
}

/// Orders and pays. Gives the input that names the order.
async fn buy(customer: &Client, path: &str, request: Value) -> anyhow::Result<Value> {
    let order_id = customer.post(path, request).await?["order_id"].take();
    let payment =
        customer.post("/api/order/pay", json!({"order_id": order_id, "channel": "mini_program"})).await?;
    customer.post("/dev/pay", json!({"payment_id": payment["payment_id"]})).await?;
    Ok(json!({"order_id": order_id}))
}
