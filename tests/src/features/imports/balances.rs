//! Members with balances: totals, corrections, skipping, undoing, and large files.

use nightdesk_domain::Id;
use nightdesk_domain::registry::member_import::ImportState;
use nightdesk_functions::workflows::orchestration::member_imports;
use nightdesk_store::items;

use super::*;
use crate::support::steps::members::*;

const ADA: &str = "13900000001";

async fn held(world: &World, phone: &str) -> [Value; 3] {
    let mut member = member(world, phone).await;
    ["balance_fen", "bonus_fen", "points"].map(|field| member[field].take())
}

async fn undo(staff: &Caller, imported: &Value) -> Reply {
    staff.post("/api/admin/import/undo", json!({"import_id": imported["import"]["import_id"]})).await
}

async fn members_listed(world: &World) -> usize {
    each(
        &world.admin.get("/api/admin/member/list", json!({"venue_id": "ktv", "limit": 100})).await.ok(),
        "/name",
    )
    .len()
}

#[tokio::test(flavor = "multi_thread")]
async fn any_mix_is_read_and_a_repeat_or_a_correction_adds_only_the_difference() {
    let world = World::new().await;
    let owner = owner(&world).await;
    let file = format!(
        "*手机号码,余额（元）,赠送余额,积分,剩余次数,到期日\n{ADA},\"1,200.50\",80,30,0,2020-01-01\n13900000002,-,,,5,永久\n13900000003,,,,,\n合计,1200.5,80,30,5,\n"
    );
    let totals = json!({"members": 3, "cards": 0, "card_minutes": 0, "paid_fen": 120_050, "bonus_fen": 8000, "credits": 5, "points": 30});
    assert_has(
        &import(&owner, "members", &file, json!({})).await.ok(),
        json!({"totals": totals, "problems": []}),
    );
    import(&manager(&world, "ktv").await, "members", &file, json!({})).await.refused(403, "NOT_ALLOWED");

    import_members(&owner, &file).await;
    world.skip_days(1).await;
    for venue_id in ["ktv", "pool"] {
        let again = import(&owner, "members", &file, json!({"apply": true, "venue_id": venue_id})).await.ok();
        assert_eq!(each(&json!({"items": again["rows"]}), "/outcome"), ["unchanged"; 3]);
    }
    assert_eq!(held(&world, ADA).await, [128_050, 8000, 30]);

    let corrected = import_members(&owner, format!("phone,balance,bonus\n{ADA},1000,\n")).await;
    assert_has(
        &corrected["rows"][0],
        json!({"outcome": "corrected", "added": {"paid_fen": -20050, "bonus_fen": 0, "points": 0}}),
    );
    import(
        &owner,
        "members",
        format!("phone,balance\n{ADA},7\n"),
        json!({"apply": true, "venue_id": "pool"}),
    )
    .await
    .ok();
    assert_eq!(held(&world, ADA).await, [108_700, 8000, 30]);
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn bad_and_expired_rows_are_skipped_and_come_back_with_their_reasons() {
    let world = World::new().await;
    let owner = owner(&world).await.with("accept-language", "zh");
    let file = format!(
        "手机号,余额,剩余次数,到期日\n{ADA},10,5,2026-01-01\n{ADA},,3,2027-06-30\n=1+1,1,,\n13900000002,20,,\n13900000002,30,,\n13900000003,-5,,\n"
    );
    import(&owner, "members", &file, json!({"apply": true})).await.refused(400, "BAD_FILE");
    assert_eq!(members_listed(&world).await, 0);

    let done =
        import(&owner, "members", &file, json!({"apply": true, "skip_problems": true})).await.ok()["import"]
            .take();
    assert_has(&done, json!({"state": "done", "rows_done": 6, "skipped_count": 5}));
    assert_has(
        &done["totals"],
        json!({"members": 1, "cards": 0, "card_minutes": 0, "paid_fen": 1000, "credits": 3}),
    );
    let skipped = workbook_rows(&owner.fetch(&done["skipped_url"]).await);
    let causes = ["已过期", "=1+1", "同一会员", "请把合计写在一行", "¥0.00"];
    assert_eq!(skipped.len(), causes.len());
    for (row, cause) in skipped.iter().zip(causes) {
        assert!(text(&row["原因"]).contains(cause), "{row}");
    }
    assert_eq!(skipped[1]["手机号"], "=1+1");
    assert_eq!((members_listed(&world).await, held(&world, ADA).await[0].clone()), (1, json!(1000)));
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn an_import_is_undone_until_something_from_it_is_used() {
    let world = World::new().await;
    let owner = owner(&world).await;
    let file =
        |yuan| format!("phone,balance,bonus,points,credits\n13900000002,1,2,3,4\n{ADA},{yuan},10,5,{yuan}\n");
    let (first, second) = (import_members(&owner, file(300)).await, import_members(&owner, file(400)).await);
    assert!(undo(&owner, &first).await.refused(409, "WRONG_STATE").contains("line 3"));
    assert_eq!(undo(&owner, &second).await.ok()["state"], "undone");
    assert_eq!(
        (held(&world, ADA).await[0].clone(), member(&world, ADA).await["passes"][0]["left"].take()),
        (json!(31000), json!(300))
    );
    for _ in 0..2 {
        assert_eq!(undo(&owner, &first).await.ok()["state"], "undone");
    }
    assert_eq!(members_listed(&world).await, 0);

    let third = import_members(&owner, file(300)).await;
    let ada = claim(&world, "ada", ADA).await;
    let room = ada.reserve("ktv-101", "20:00", 60).await;
    room.act("/api/order/pay-from-wallet").await.ok();
    undo(&owner, &third).await.refused(409, "WRONG_STATE");
    assert_eq!(
        (stored_value(&ada).await, held(&world, "13900000002").await),
        ((19000, 0), [300, 200, 3].map(Value::from))
    );
    let too_low = import(&owner, "members", file(100), json!({})).await.ok();
    assert!(text(&too_low["problems"][0]).contains("only ¥190.00 is left"), "{too_low}");
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_member_whom_another_run_is_taking_back_is_not_counted_as_kept() {
    let world = World::new().await;
    let imported = import_members(&owner(&world).await, format!("phone,balance\n{ADA},300\n")).await;
    let (app, id) = (&world.stack.app, &Id::new(text(&imported["import"]["import_id"])));
    let user_id = Id::new(text(&member(&world, ADA).await["user_id"]));
    world.settle().await;
    let stored = async || app.snapshot().require(items::member_import(id)).await.unwrap();
    let mut undoing = stored().await;
    undoing.progress.state = ImportState::Undoing;
    let undoing = &undoing;
    let rewind = async || app.commit(|tx| async move { tx.overwrite(undoing) }).await.unwrap();
    rewind().await;

    // The other run dies before it has stored its progress.
    let other = async {
        member_imports::step(app, id).await.unwrap();
        rewind().await;
    };
    // The first read is for the list of members.
    let read = (items::imported_member(&user_id, id), 2);
    world.wire.tear_read(read, member_imports::step(app, id), other).await.unwrap();
    let progress = stored().await.progress;
    assert_eq!((progress.state, progress.kept_count), (ImportState::Undone, 0));
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_large_file_runs_in_the_background_and_survives_lost_replies() {
    let world = World::new().await;
    let owner = owner(&world).await;
    // Most rows are bad, which keeps the test short and the file past what a request does itself.
    let row = |number| if number < 450 { format!("139{number:08},1.01\n") } else { "none,1\n".to_owned() };
    let file = String::from_iter(["phone,balance\n".to_owned()].into_iter().chain((0..1001).map(row)));
    let input = json!({"apply": true, "skip_problems": true});
    world.wire.disturb_at_random(7, 20);
    let (one, twin) = tokio::join!(
        import(&owner, "members", &file, input.clone()),
        import(&owner, "members", &file, input.clone())
    );
    assert_has(&one.ok(), json!({"row_count": 1001, "problem_count": 551}));
    twin.ok();
    world.wait_minutes(10).await;
    assert!(world.wire.calm() > 0);

    for import in owner.get("/api/admin/import/list", json!({"venue_id": "ktv"})).await.ok()["items"]
        .as_array()
        .unwrap()
    {
        assert_has(import, json!({"state": "done", "rows_done": 1001, "skipped_count": 551}));
    }
    let day = json!({"merchant_id": "demo", "from": "2027-01-06", "through": "2027-01-06"});
    assert_eq!(
        owner.get("/api/admin/report/summary", day).await.ok()["total"]["postings_fen"]["stored_value"],
        -450 * 101
    );
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_file_adds_nothing_again_after_a_merge_a_new_number_or_a_deletion() {
    let world = World::new().await;
    let owner = owner(&world).await;
    let ada = world.customer("ada").await;
    ada.order(&ada.post("/api/wallet/top-up", json!({"merchant_id": "demo", "amount_fen": 100})).await.ok())
        .pay()
        .await;
    let file = format!("phone,balance\n{ADA},1000\n13900000002,5\n");
    import_members(&owner, &file).await;
    let ada = claim(&world, "ada", ADA).await;
    assert_eq!(
        each(&json!({"items": import_members(&owner, &file).await["rows"]}), "/outcome"),
        ["unchanged"; 2]
    );

    claim(&world, "ada", "13900000009").await;
    crate::support::steps::accounts::delete(&claim(&world, "bo", "13900000002").await).await.ok();
    let again = import(&owner, "members", &file, json!({"apply": true, "skip_problems": true})).await.ok();
    assert_has(&again["import"], json!({"skipped_count": 2}));
    assert_eq!((stored_value(&ada).await, members_listed(&world).await), ((100_100, 0), 1));
    world.assert_sound().await;
}
