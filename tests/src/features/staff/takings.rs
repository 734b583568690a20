//! What an owner's group and the cleaners are told.

use super::*;
use crate::support::steps::accounts::sent;

#[tokio::test(flavor = "multi_thread")]
async fn the_group_hears_of_each_sale_once_and_of_each_day() {
    let world = World::new().await;
    let owner = owner(&world).await;
    let hook = json!({"url": "https://merchant.example/send", "format": "wecom", "language": "zh"});
    owner.post("/api/admin/webhook/set", hook).await.ok();
    world.two_hours_of_pool().await;
    assert_eq!(sent(&world, "webhook").await, [""; 0]);

    owner.post("/api/admin/webhook/set", json!({"sales": true, "daily_summary": true})).await.ok();
    world.customer("ada").await.reserve("ktv-101", "13:00", 60).await.pay_notifying(3).await;
    world.wait_minutes(150).await;
    world.skip_days(1).await;
    owner.post("/api/admin/webhook/set", json!({"daily_summary": false})).await.ok();
    world.skip_days(1).await;
    let mut texts = each(&json!({"items": sent(&world, "webhook").await}), "/body/text/content");
    texts.retain(|line| !text(line).contains("事件编号"));
    assert_eq!(
        texts,
        [
            "收款 ¥60.00：夜台 KTV · 包厢 101 2027-01-06 13:00",
            "2027-01-06 营业汇总：营业额 ¥116.00，实收 ¥116.00，场地订单 2 单，上课 0 人次。"
        ]
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn cleaners_hear_of_a_task_attach_a_photo_and_have_a_count() {
    let world = World::new().await;
    let mut cleaners = Vec::new();
    for (name, venue_id) in [("mei", "pool"), ("lan", "pool"), ("far", "ktv")] {
        cleaners.push(
            world
                .anyone
                .signed_in(&dev_login(&world, name, json!({"role": "cleaner", "venue_id": venue_id})).await),
        );
    }
    let order = world.two_hours_of_pool().await;
    world.wait_minutes(30).await;
    order.act("/api/order/checkout").await.ok();
    world.settle().await;
    for (cleaner, told) in cleaners.iter().zip([1, 1, 0]) {
        assert_eq!(cleaner.notices().await, vec!["cleaning_waiting"; told]);
    }

    let mei = &cleaners[0];
    let link = mei
        .post(
            "/api/admin/cleaning/upload",
            json!({"venue_id": "pool", "media_type": "image/png", "bytes": 4}),
        )
        .await
        .ok();
    let done = json!({"resource_id": "pool-1", "photo_id": mei.put(&link, "image/png", b"tidy").await});
    for _ in 0..2 {
        mei.post("/api/admin/cleaning/finish", done.clone()).await.ok();
    }
    let month = async |staff: &Caller, date| {
        staff.get("/api/admin/cleaning/month", json!({"venue_id": "pool", "date": date})).await.ok()
    };
    let january = month(&world.admin, "2027-01-31").await;
    assert_eq!(january["counts"], json!({&mei.user_id: 1}));
    assert_eq!(mei.fetch(&january["latest"][0]["photo_url"]).await, b"tidy");
    assert_eq!(
        [&month(&cleaners[1], "2027-01-06").await["counts"], &month(mei, "2027-02-01").await["counts"]],
        [&json!({}); 2]
    );
}
