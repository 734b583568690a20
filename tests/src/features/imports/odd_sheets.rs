//! Sheets with totals, odd cells and corrections.

use aws_sdk_dynamodb::types::AttributeValue;
use nightdesk_functions::workflows::imports::id_for;

use crate::harness::*;

const PHONE: &str = "13900000001";

async fn send(staff: &Caller, what: &str, file: &str, mut input: Value) -> Reply {
    if what == "products" {
        let image = staff.upload("image/png", "licence", json!({"merchant_id": "merchant-a"})).await;
        (input["merchant_id"], input["qualifications"]) = (json!("merchant-a"), json!([image]));
    } else {
        input["venue_id"] = json!("gym");
    }
    input["upload_id"] = json!(staff.upload("text/csv", file, json!({})).await);
    staff.post(&format!("/api/admin/import/{what}"), input).await
}

async fn preview(world: &World, what: &str, file: &str) -> Reply {
    send(&world.admin, what, file, json!({})).await
}

/// Rows of `credits,expires` for [`PHONE`].
fn sheet(rows: &[&str]) -> String {
    rows.iter().fold("phone,credits,expires\n".to_owned(), |file, row| format!("{file}{PHONE},{row}\n"))
}

async fn apply(world: &World, rows: &[&str]) -> Value {
    send(&world.admin, "members", &sheet(rows), json!({"apply": true})).await.ok()["rows"].take()
}

async fn member(world: &World) -> Value {
    world.admin.get("/api/admin/member/detail", json!({"venue_id": "gym", "phone": PHONE})).await.ok()
}

async fn credits_left(world: &World) -> Vec<Value> {
    each(&json!({"items": member(world).await["passes"]}), "/left")
}

async fn change_stored_pass(world: &World, field: &str, value: AttributeValue) {
    let kind = format!("member {}", text(&member(world).await["user_id"]));
    world.damage(&kind, Some((&format!("passes[0].{field}"), value))).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_changed_row_corrects_its_pass() {
    let world = World::new().await;
    assert_has(&apply(&world, &["80,2027-06-30"]).await[0], json!({"outcome": "new", "before": null}));
    assert_has(
        &preview(&world, "members", &sheet(&["8,2027-06-30"])).await.ok()["rows"][0],
        json!({"outcome": "corrected", "credits": 8, "left": 8, "before": {"credits": 80, "expires": "2027-06-30"}}),
    );
    assert_eq!(credits_left(&world).await, [80]);

    for (row, outcome, left) in [
        ("8,2027-06-30", "corrected", 8),
        ("8,2027-06-30", "unchanged", 8),
        ("12,2027-09-30", "corrected", 12),
    ] {
        assert_eq!(apply(&world, &[row]).await[0]["outcome"], outcome);
        assert_eq!(credits_left(&world).await, [left]);
    }
    assert_eq!(member(&world).await["passes"][0]["expires_at"], "2027-09-30T16:00:00Z");
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_correction_leaves_booked_and_used_credits_spent() {
    let world = World::new().await;
    apply(&world, &["10,2027-06-30"]).await;
    let course = json!({"name": "Spin", "minutes": 60, "capacity": 5, "credits": 3});
    let class = json!({"venue_id": "gym", "start": at("15:00"), "course": course});
    let class_id = world.admin.post("/api/admin/class/create", class).await.ok()["class_id"].take();
    let seat = json!({"class_id": class_id, "user_id": member(&world).await["user_id"]});
    world.staff_action("class/add-member", seat).await.ok();

    assert_eq!(apply(&world, &["12,2027-06-30"]).await[0]["left"], 9);
    let too_few = preview(&world, "members", &sheet(&["2,2027-06-30"])).await.ok();
    assert!(text(&too_few["problems"][0]).contains("cancel the bookings"), "{too_few}");

    world.wait_until("17:00").await;
    for (row, left) in [("2,2027-06-30", 0), ("5,2027-06-30", 2)] {
        apply(&world, &[row]).await;
        assert_eq!(credits_left(&world).await, [left]);
    }
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_member_gets_a_second_pass_only_when_the_sheet_or_staff_say_so() {
    let world = World::new().await;
    apply(&world, &["10,2027-06-30", "5,2027-12-31"]).await;
    apply(&world, &["6,2027-12-31", "10,2027-07-31"]).await;
    assert_eq!(credits_left(&world).await, [10, 6]);

    let renewal = sheet(&["20,2028-06-30"]);
    let unclear = send(&world.admin, "members", &renewal, json!({"apply": true})).await;
    assert!(unclear.refused(400, "BAD_FILE").contains("not clear which"));
    for _ in 0..2 {
        send(&world.admin, "members", &renewal, json!({"apply": true, "as_new_passes": true})).await.ok();
        assert_eq!(credits_left(&world).await, [10, 6, 20]);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_pass_that_the_first_release_imported_is_corrected_and_a_gift_is_not() {
    let world = World::new().await;
    let gift = json!({"venue_id": "gym", "phone": PHONE, "name": "Trial", "credits": 80, "valid_days": 30});
    for _ in 0..2 {
        world.staff_action("pass/grant", gift.clone()).await.ok();
    }
    // The first is made what that release stored for `80,2027-06-30`, after ten days of being frozen.
    let merchant_id = text(&member(&world).await["passes"][0]["merchant_id"]);
    let pass_id = id_for(&format!("{merchant_id} {PHONE} 80 2027-06-30")).to_string();
    change_stored_pass(&world, "pass_id", AttributeValue::S(pass_id)).await;
    change_stored_pass(&world, "expires_at", AttributeValue::S("2027-07-10T16:00:00Z".into())).await;

    assert_eq!(apply(&world, &["80,2027-06-30"]).await[0]["outcome"], "unchanged");
    assert_eq!(apply(&world, &["8,2027-06-30"]).await[0]["outcome"], "corrected");
    assert_eq!(credits_left(&world).await, [8, 80]);
    assert_eq!(member(&world).await["passes"][0]["expires_at"], "2027-07-10T16:00:00Z");
}

const HEADERS: [(&str, &str); 3] = [
    ("resources", "name,capacity,type,price_coefficient\n"),
    ("members", "name,phone,credits,expires\n"),
    ("products", "name,category,sku,price\n"),
];

#[tokio::test(flavor = "multi_thread")]
async fn a_row_of_totals_is_left_out_and_a_name_like_it_is_not() {
    let world = World::new().await;
    let bodies = [
        "Total Fitness,24,,\nTotal,24,,3.75\n合计：,24 人,,\n",
        "Sum,13900000001,8,2027-06-30\n,合计,8,\nTOTAL (1),,8,\n",
        "Total,household,oil,9.9\nGrand total,,,9.9\n总 计,,,¥9.90\n",
    ];
    for ((what, header), body) in HEADERS.into_iter().zip(bodies) {
        let done = send(&world.admin, what, &format!("{header}{body}"), json!({"apply": true})).await.ok();
        assert_eq!(each(&json!({"items": done["rows"]}), "/line"), [2], "{what}");
        let notes = [3, 4].map(|line| format!("Line {line} is a row of totals, and is left out."));
        assert_eq!(done["notes"], json!(notes));
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn names_are_cleaned_and_phones_are_read_if_every_digit_is_there() {
    let world = World::new().await;
    let rests = [",6,,\n", ",13900000001,8,2027-06-30\n", ",household,oil,9.9\n"];
    for ((what, header), rest) in HEADERS.into_iter().zip(rests) {
        let read = preview(&world, what, &format!("{header}\"\u{202e}大\n包\t厢\"{rest}")).await.ok();
        assert_eq!(read["rows"][0]["name"], "大 包 厢", "{what}");
        let unnamed = preview(&world, what, &format!("{header}\u{200b}{rest}")).await.ok();
        match what {
            "members" => assert_has(&unnamed["rows"][0], json!({"phone": PHONE, "name": null})),
            _ => assert_eq!(unnamed["problems"], json!(["Line 2, `name`: it is empty"])),
        }
    }
    let wide = "name,category,sku,price\nOil,ＨＯＵＳＥＨＯＬＤ,ｏｉｌ－１,９.９\n";
    let read = preview(&world, "products", wide).await.ok();
    assert_eq!(read["rows"][0]["variant"], json!({"variant_id": "oil-1", "name": null, "price_fen": 990}));
    for phone in ["１３９０００００００１", "1.3900000001E+10"] {
        let read = preview(&world, "members", &sheet(&["8,2027-06-30"]).replace(PHONE, phone)).await.ok();
        assert_eq!(read["rows"][0]["phone"], PHONE);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn no_row_is_lost_among_bare_carriage_returns() {
    let world = World::new().await;
    let file = sheet(&["many,2027-06-30", "8,2027-06-30", "5,2027-12-31"]);
    let read = preview(&world, "members", &file.replace('\n', "\r")).await.ok();
    assert_eq!(each(&json!({"items": read["rows"]}), "/line"), [3, 4]);
    let mixed = preview(&world, "members", &file.replace("30\n", "30\r")).await.ok();
    assert_eq!((mixed["rows"].as_array().unwrap().len(), &mixed["problem_count"]), (2, &json!(1)));
}

#[tokio::test(flavor = "multi_thread")]
async fn an_empty_a_wide_and_a_wholly_bad_sheet_get_short_answers() {
    let world = World::new().await;
    let (commas, bad_row) = (",".repeat(1_000_000), format!("{0},{0},{0},{0}\n", "\u{1}x".repeat(120)));
    for (what, header) in HEADERS {
        for file in [header.to_owned(), format!("{header}{commas}\n"), format!("{commas}\n{header}")] {
            assert!(preview(&world, what, &file).await.refused(400, "BAD_FILE").contains("no rows"));
        }
        let bad = preview(&world, what, &format!("{header}{}", bad_row.repeat(1000))).await.ok();
        assert_eq!((bad["problems"].as_array().unwrap().len(), &bad["problem_count"]), (100, &json!(1000)));
        assert!(bad.to_string().len() < 30_000);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_problem_in_chinese_names_the_column_as_the_sheet_would() {
    let world = World::new().await;
    let admin = world.admin.with("accept-language", "zh");
    let rooms = send(&admin, "resources", "名称,人数\n大包,0\n小包,很多\n", json!({})).await.ok();
    assert_eq!(
        rooms["problems"],
        json!(["第 2 行「人数」：应在 1 到 1000 之间", "第 3 行「人数」：应为数字，而不是「很多」"])
    );
    let headless = send(&admin, "members", "姓名,次数\n张伟,3\n", json!({})).await;
    assert_eq!(headless.refused(400, "BAD_FILE"), "文件缺少「手机号」列。");
}
