//! Importing a workbook of members, each with a balance, a bonus, points and a pass.

use std::time::{Duration, Instant};

use nightdesk_domain::accounts::upload::MediaType;
use nightdesk_domain::sheet::{self, Cell};
use nightdesk_tests::harness::*;

use crate::resident_kib;

fn workbook(members: usize) -> Vec<u8> {
    let header = ["手机号", "姓名", "余额", "赠送余额", "积分", "剩余次数", "到期日"].map(String::from);
    let row = |number: usize| {
        let [phone, name] = [format!("139{number:08}"), format!("会员{number}")].map(Cell::text);
        vec![
            phone,
            name,
            Cell::yuan(12345),
            Cell::yuan(500),
            Cell::text(20),
            Cell::text(8),
            Cell::text("2027-06-30"),
        ]
    };
    sheet::write_workbook(&header, (0..members).map(row)).unwrap()
}

/// How long `work` takes, and the most memory that it adds, in MiB.
async fn measure<T>(work: impl Future<Output = T>) -> (T, Duration, u64) {
    let (before, start) = (resident_kib(), Instant::now());
    let mut peak = before;
    let watch = async {
        loop {
            peak = peak.max(resident_kib());
            tokio::time::sleep(Duration::from_millis(5)).await;
        }
    };
    let outcome = tokio::select! { outcome = work => outcome, _ = watch => unreachable!() };
    (outcome, start.elapsed(), (peak - before) / 1024)
}

pub async fn members() {
    println!("| Members | File | Preview | Its memory | Import | Its memory |\n|---|---|---|---|---|---|");
    for members in [5000, 50_000] {
        let (world, file) = (World::unwatched().await, workbook(members));
        let mut input = json!({"venue_id": "ktv", "upload_id": world.admin.upload(MediaType::Xlsx.name(), &file, json!({})).await});
        let (preview, preview_time, preview_mib) =
            measure(world.admin.post("/api/admin/import/members", input.clone())).await;
        assert_eq!(preview.ok()["totals"]["paid_fen"], members * 12345);
        input["apply"] = json!(true);
        let (imported, time, mib) = measure(async {
            world.admin.post("/api/admin/import/members", input).await.ok();
            loop {
                tokio::time::sleep(Duration::from_millis(250)).await;
                let import = world.admin.get("/api/admin/import/list", json!({"venue_id": "ktv"})).await.ok()
                    ["items"][0]
                    .take();
                if import["state"] == "done" {
                    return import;
                }
            }
        })
        .await;
        assert_has(&imported, json!({"rows_done": members, "skipped_count": 0}));
        world.settle().await;
        let day = json!({"venue_id": "ktv", "from": "2027-01-06", "through": "2027-01-06"});
        let report = world.admin.get("/api/admin/report/summary", day).await.ok();
        assert_eq!(report["total"]["postings_fen"]["opening_balance"], members * 12845);
        println!(
            "| {members} | {} kB | {preview_time:.1?} | {preview_mib} MiB | {time:.0?} | {mib} MiB |",
            file.len() / 1000
        );
    }
}
