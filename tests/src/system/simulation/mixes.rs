//! However a visit is paid for and changed, no fen and no minute is made or lost.

use std::sync::Arc;

use nightdesk::wechat::Trade;
use nightdesk_domain::money::voucher_source::VoucherSource;
use proptest::prelude::*;

use super::customer::{naming, with};
use super::{Person, offers, set_up};
use crate::cloud::{Cloud, HOUR, MINUTE, SECOND};
use crate::harness::{Value, at, instant, json, text};

const BALANCE_FEN: i64 = 20_000;

/// WeChat pays what these leave.
#[derive(Clone, Debug)]
struct Mix {
    voucher: Option<VoucherSource>,
    card: bool,
    coupon: bool,
    balance_fen: Option<i64>,
}

#[derive(Clone, Debug)]
enum Change {
    Wait(i64),
    Extend(u32, Mix),
    Move,
    Reschedule(usize, u32, Mix),
    Cancel,
    CancelByStaff,
    CheckOut,
}

fn mix() -> impl Strategy<Value = Mix> {
    let voucher = prop::option::of(prop::sample::select(VoucherSource::PLATFORMS.to_vec()));
    (voucher, any::<bool>(), any::<bool>(), prop::option::of(1..3000_i64))
        .prop_map(|(voucher, card, coupon, balance_fen)| Mix { voucher, card, coupon, balance_fen })
}

fn length() -> impl Strategy<Value = u32> {
    (1..8_u32).prop_map(|quarters| quarters * 15)
}

fn change() -> impl Strategy<Value = Change> {
    prop_oneof![
        4 => (1..40_i64).prop_map(Change::Wait),
        3 => (length(), mix()).prop_map(|(minutes, mix)| Change::Extend(minutes, mix)),
        2 => Just(Change::Move),
        2 => (0..6_usize, length(), mix()).prop_map(|(step, minutes, mix)| Change::Reschedule(step, minutes, mix)),
        1 => prop::sample::select(vec![Change::Cancel, Change::CancelByStaff, Change::CheckOut]),
    ]
}

struct Customer {
    me: Person,
    admin: Person,
    card_id: Value,
    coupon: Value,
}

impl Customer {
    async fn new(cloud: &Arc<Cloud>) -> Self {
        let admin = set_up::administrator(cloud).await;
        let policy = json!({"grid_minutes": 15, "free_cancel_before_seconds": 1200});
        for venue_id in ["ktv", "pool"] {
            set_up::venue(&admin, venue_id, "billiards", policy.clone()).await;
        }
        for table in ["pool-1", "pool-2"] {
            set_up::resource(&admin, table, &[]).await;
        }
        offers::sell_time(&admin).await;
        let coupon = json!({"name": "Offer", "benefit": {"type": "percentage", "rate": "0.33"}, "total": 1, "until": at("23:00")});
        let coupon = json!({"coupon_id": admin.must("admin/coupon/create", coupon).await["coupon_id"]});

        let me = admin.town.person(set_up::sign_in(cloud, json!({"name": "customer"})).await);
        me.must("coupon/claim", coupon.clone()).await;
        let top_up = me.must("wallet/top-up", json!({"amount_fen": BALANCE_FEN})).await;
        let card = me.must("card/buy", admin.town.recent("card", 1, 0).unwrap()).await;
        let customer = Self { me, admin, card_id: card["order_id"].clone(), coupon };
        for order in [top_up, card] {
            customer.pay_by_wechat(&order).await;
        }
        customer
    }

    async fn pay_by_wechat(&self, order: &Value) {
        let cloud = &self.me.town.cloud;
        if let Some(payment) =
            self.me.post("order/pay", with(order, json!({"channel": "mini_program"}))).await
        {
            assert!(cloud.provider.pay(&text(&payment["payment_id"])));
        }
        cloud.env.time.sleep(5 * SECOND).await;
    }

    async fn pay(&self, visit: &Value, mix: &Mix) {
        let me = &self.me;
        if let Some(source) = mix.voucher {
            let code = offers::buy_voucher(&me.town, source, "pool");
            me.post("voucher/redeem", with(visit, json!({"code": code}))).await;
        }
        if mix.card {
            me.post("card/apply", with(visit, json!({"card_id": self.card_id}))).await;
        }
        if mix.coupon {
            me.post("order/use-coupon", with(visit, self.coupon.clone())).await;
        }
        if let Some(amount_fen) = mix.balance_fen {
            me.post("order/pay-from-wallet", with(visit, json!({"amount_fen": amount_fen}))).await;
        }
        self.pay_by_wechat(visit).await;
    }

    async fn change(&self, visit: &Value, change: &Change) -> Option<Value> {
        let me = &self.me;
        match change {
            Change::Wait(minutes) => me.town.cloud.env.time.sleep(minutes * MINUTE).await,
            Change::Extend(minutes, mix) => {
                me.post("order/extend", with(visit, json!({"minutes": minutes}))).await?;
                self.pay(visit, mix).await;
            }
            Change::Reschedule(step, minutes, mix) => {
                let stay =
                    json!({"resource_id": "pool-2", "start": me.on_grid(15, *step), "minutes": minutes});
                me.post("reservation/reschedule", with(visit, stay)).await?;
                self.pay(visit, mix).await;
            }
            Change::Move => {
                return me.post("order/change-table", with(visit, json!({"resource_id": "pool-2"}))).await;
            }
            Change::Cancel => return me.post("order/cancel", naming(visit)).await,
            Change::CancelByStaff => {
                return self.admin.post("admin/order/cancel", with(visit, json!({"reason": "Closed"}))).await;
            }
            Change::CheckOut => return me.post("order/checkout", naming(visit)).await,
        }
        None
    }

    /// From what the customer, WeChat and the platforms have, and not from the ledger.
    async fn assert_even(&self, visit: &Value) {
        let (me, cloud) = (&self.me, &self.me.town.cloud);
        let number = |value: &Value| value.as_i64().unwrap();
        let visit = me.get("order/detail", naming(visit)).await.unwrap();
        let order = self.admin.get("admin/order/detail", naming(&visit)).await.unwrap();
        let is_for_it = |trade: &Trade| {
            order["payments"]
                .as_array()
                .unwrap()
                .iter()
                .any(|payment| payment["payment_id"] == *trade.payment_id)
        };
        let paid =
            cloud.provider.trades().into_iter().filter(|trade| trade.paid_at.is_some() && is_for_it(trade));
        let by_wechat: i64 = paid
            .map(|trade| trade.amount_fen - trade.refunds.iter().map(|refund| refund.amount_fen).sum::<i64>())
            .sum();
        let by_balance =
            BALANCE_FEN - number(&me.get("wallet/balance", json!({})).await.unwrap()["balance_fen"]);
        assert_eq!(by_wechat + by_balance + number(&visit["debt_fen"]), number(&visit["fee_fen"]), "{visit}");

        let spent = cloud.bought.platforms.sold();
        let spent = spent.iter().flat_map(|sold| sold.standing_uses(me.now().timestamp())).count() as i64;
        let cards = me.get("card/mine", json!({})).await.unwrap();
        let left: i64 =
            cards["items"].as_array().unwrap().iter().map(|card| number(&card["minutes_left"])).sum();
        let used = number(&visit["visit"]["card_minutes"]);
        assert_eq!(left + used, i64::from(offers::CARD_MINUTES) + 30 * spent, "{visit} {cards}");

        assert_eq!(
            Vec::from_iter(cloud.audit(&cloud.contents()).iter().map(|found| format!("{found:?}"))),
            [""; 0]
        );
        assert!(me.town.is_sound());
    }
}

proptest! {
    #![proptest_config(ProptestConfig { failure_persistence: None, max_shrink_iters: 30, ..cases() })]

    #[test]
    fn no_fen_and_no_minute_is_made_or_lost(
        step in prop::option::of(0..4_usize),
        minutes in length(),
        first in mix(),
        changes in prop::collection::vec(change(), 0..7),
    ) {
        // The evening's dearer band begins on the way.
        Cloud::run(1, instant(&at("17:00")), None, async |cloud| {
            let customer = Customer::new(&cloud).await;
            let (me, mut stay) = (&customer.me, json!({"resource_id": "pool-1", "minutes": minutes}));
            if let Some(step) = step {
                stay["start"] = json!(me.on_grid(15, step));
            }
            let visit = me.must(if step.is_some() { "reservation/create" } else { "order/create" }, stay).await;
            customer.pay(&visit, &first).await;
            for change in &changes {
                customer.change(&visit, change).await;
            }
            while !["settled", "cancelled", "expired"].contains(&&*text(&me.get("order/detail", naming(&visit)).await.unwrap()["state"])) {
                cloud.env.time.sleep(HOUR).await;
                me.post("order/checkout", naming(&visit)).await;
            }
            cloud.env.time.sleep(20 * MINUTE).await;
            customer.assert_even(&visit).await;
        });
    }
}

/// `PROPTEST_CASES` tries more.
fn cases() -> ProptestConfig {
    let default = ProptestConfig::default();
    if std::env::var_os("PROPTEST_CASES").is_some() {
        default
    } else {
        ProptestConfig { cases: 24, ..default }
    }
}
