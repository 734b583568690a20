use super::*;

async fn import(world: &World, what: &str, file: &str, apply: bool) -> Reply {
    let mut input = match what {
        "products" => {
            let image =
                world.admin.upload("image/png", "licence", json!({"merchant_id": "merchant-a"})).await;
            json!({"merchant_id": "merchant-a", "qualifications": [image]})
        }
        _ => json!({"venue_id": "gym"}),
    };
    (input["upload_id"], input["apply"]) =
        (json!(world.admin.upload("text/csv", file, json!({})).await), json!(apply));
    world.admin.post(&format!("/api/admin/import/{what}"), input).await
}

const SHEETS: [(&str, &str); 3] = [
    ("resources", "name,capacity,price_coefficient\n瑜伽室,12,1.5\nStudio B,8,\n"),
    ("members", "phone,credits,expires,name\n13800138001,10,2027-06-30,张伟\n13800138002,3,2027-06-30,\n"),
    (
        "products",
        "name,category,sku,price,variant\nTowel,household,towel-s,9.9,S\nTowel,家居日用,towel-l,12.5,L\n",
    ),
];

async fn rows(world: &World, what: &str, file: &str) -> Value {
    let mut preview = import(world, what, file, false).await.ok();
    assert_has(&preview, json!({"problems": [], "applied": false}));
    preview["rows"].as_array_mut().unwrap().iter_mut().for_each(|row| drop(row["line"].take()));
    preview["rows"].take()
}

/// How many resources, credits and products there are.
async fn counts(world: &World) -> [usize; 3] {
    let list = async |what, query| {
        world.admin.get(&format!("/api/admin/{what}/list"), query).await.ok()["items"]
            .as_array()
            .unwrap()
            .len()
    };
    let member =
        world.admin.get("/api/admin/member/detail", json!({"venue_id": "gym", "phone": "13800138001"})).await;
    let passes = member.body["data"]["passes"].as_array().cloned().unwrap_or_default();
    [
        list("resource", json!({"venue_id": "gym"})).await,
        passes.iter().map(|pass| pass["left"].as_u64().unwrap() as usize).sum(),
        list("product", json!({"merchant_id": "merchant-a", "verdict": "pending"})).await,
    ]
}

#[tokio::test(flavor = "multi_thread")]
async fn a_sheet_reads_the_same_however_it_was_saved() {
    let world = World::new().await;
    for (what, clean) in SHEETS {
        let (expected, (header, body)) = (rows(&world, what, clean).await, clean.split_once('\n').unwrap());
        assert_eq!(expected.as_array().unwrap().len(), 2);
        for file in [
            format!("\u{feff}{}", clean.replace('\n', "\r\n")),
            clean.replace(',', ";").replace('.', ",").replace("2027-06-30", "30.06.2027"),
            clean.replace(',', "\t").replace("2027-06-30", "2027年6月30日"),
            format!("Our list,,\n,,\n{}\n\n{body},,\n", header.to_uppercase()),
        ] {
            assert_eq!(rows(&world, what, &file).await, expected, "{file}");
        }
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_preview_or_a_bad_row_applies_nothing_and_a_good_sheet_applies_once() {
    let world = World::new().await;
    let before = counts(&world).await;
    let bad_rows = [
        ("Hall,many,", "`capacity`"),
        ("1.38001E+10,3,2027-06-30,", "scientific notation"),
        ("Cup,toys,cup,5,", "no category `toys`"),
    ];
    for ((what, clean), (bad_row, cause)) in SHEETS.into_iter().zip(bad_rows) {
        rows(&world, what, clean).await;
        let file = format!("{clean}{bad_row}\n");
        let problem = text(&import(&world, what, &file, false).await.ok()["problems"][0]);
        assert!(problem.starts_with("Line 4") && problem.contains(cause), "{problem}");
        assert_eq!(import(&world, what, &file, true).await.refused(400, "BAD_FILE"), problem);
    }
    assert_eq!(counts(&world).await, before);

    for (what, clean) in [SHEETS, SHEETS].concat() {
        assert_eq!(import(&world, what, clean, true).await.ok()["applied"], true);
    }
    assert_eq!(counts(&world).await, [before[0] + 2, 10, before[2] + 1]);
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_date_that_reads_two_ways_and_a_sheet_past_the_limit_are_refused() {
    let world = World::new().await;
    let header = "phone,credits,expires\n";
    let two_ways = import(&world, "members", &format!("{header}13800138001,1,03/04/2027\n"), true).await;
    assert!(two_ways.refused(400, "BAD_FILE").contains("more than one order"));
    let too_long = import(&world, "members", &(header.to_owned() + &"1,1,1\n".repeat(50_001)), false).await;
    assert!(too_long.refused(400, "BAD_FILE").contains("50000 rows"));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_repeated_import_gets_its_first_answer() {
    let world = World::new().await;
    let owner = world.admin.with("idempotency-key", "once");
    for (what, file) in [
        ("resources", "name,capacity\nNew room,4\n"),
        ("bookings", "phone,room,start,minutes\n13900000001,New room,2027-01-06 20:00,60\n"),
    ] {
        let upload_id = world.admin.upload("text/csv", file, json!({"venue_id": "ktv"})).await;
        let (path, input) = (
            format!("/api/admin/import/{what}"),
            json!({"venue_id": "ktv", "upload_id": upload_id, "apply": true}),
        );
        let first = owner.post(&path, input.clone()).await.ok();
        assert_eq!(first["rows"][0]["is_new"], true);
        assert_eq!(owner.post(&path, input.clone()).await.ok(), first);
        assert_eq!(world.admin.post(&path, input).await.ok()["rows"][0]["is_new"], false);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn rooms_take_the_consoles_headings_and_a_name_without_its_space_is_not_new() {
    let world = World::new().await;
    import(&world, "resources", "name,capacity\n包厢 101,6\n", true).await.ok();
    let file = "Name,People,Price factor\n包厢101,6,1\n包厢 301,8,1.5\n";
    let preview = import(&world, "resources", file, false).await.ok();
    assert_eq!(preview["rows"][0]["is_new"], false);
    assert_has(&preview["rows"][1], json!({"is_new": true, "capacity": 8, "price_coefficient": "1.5"}));
}
