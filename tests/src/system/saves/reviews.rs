//! The clock stands still here, so each resubmission falls in the second of the one before.

use super::*;

/// Staff read, the author sends something else, and staff approve what they read.
async fn assert_only_what_was_read_is_approved(
    world: &World,
    (list, query): (&str, Value),
    (review, verdict): (&str, Value),
    resubmit: impl AsyncFnOnce(),
) {
    let as_read = async || {
        let asked_at = read(world, list, query.clone()).await["items"][0]["review"]["asked_at"].take();
        with(verdict.clone(), json!({"approve": true, "asked_at": text(&asked_at)}))
    };
    let stale = as_read().await;
    resubmit().await;
    world.staff_action(review, stale).await.refused(409, "WRONG_STATE");
    world.staff_action(review, as_read().await).await.ok();
}

#[tokio::test(flavor = "multi_thread")]
async fn a_merchants_application() {
    let world = World::new().await;
    let li = world.customer("li").await;
    let apply = async |name| {
        let form = json!({"name": name, "contact_name": "Li", "contact_phone": "13800138000", "licence_number": "1"});
        li.post("/api/merchant/apply", form).await.ok();
    };
    apply("Tea").await;
    let (list, review) =
        (("merchant/applications", json!({})), ("merchant/review", json!({"user_id": li.user_id})));
    assert_only_what_was_read_is_approved(&world, list, review, async || apply("Casino").await).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_workers_application() {
    let world = World::new().await;
    let li = world.customer("li").await;
    let apply = async |about| {
        let form = json!({"merchant_id": "merchant-a", "skills": ["housekeeping"], "about": about});
        li.post("/api/worker/apply", form).await.ok();
    };
    apply("Ten years").await;
    let list = ("worker/list", json!({"merchant_id": "merchant-a", "verdict": "pending"}));
    let review = ("worker/review", json!({"merchant_id": "merchant-a", "worker_id": li.user_id}));
    assert_only_what_was_read_is_approved(&world, list, review, async || apply("Ten days").await).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_real_name_that_a_colleague_rejected_meanwhile() {
    let world = World::new().await;
    let li = crate::support::steps::accounts::wechat_user(&world, "li").await;
    let ask = async |name| {
        li.post("/api/real-name/ask", json!({"name": name, "id_number": "11010519491231002X"})).await.ok();
    };
    ask("李小梅").await;
    let resubmit = async || {
        world.staff_action("real-name/review", json!({"user_id": li.user_id, "approve": false})).await.ok();
        ask("别人").await;
    };
    let (list, review) =
        (("real-name/list", json!({})), ("real-name/review", json!({"user_id": li.user_id})));
    assert_only_what_was_read_is_approved(&world, list, review, resubmit).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_product() {
    let world = World::new().await;
    let product = json!({"product_id": mop(&world).await["product_id"]});
    let rename = async |name| {
        let edit = json!({"merchant_id": "merchant-a", "listing": {"name": name}});
        save(&world, "product/save", with(edit, product.clone())).await.ok();
    };
    rename("Broom").await;
    let (list, review) =
        (("product/list", json!({"verdict": "pending"})), ("product/review", product.clone()));
    assert_only_what_was_read_is_approved(&world, list, review, async || rename("Knife").await).await;
}
