//! The files that follow from the code. CI fails when one is stale.

use std::fmt::Write;
use std::fs;
use std::path::Path;

use anyhow::ensure;
use nightdesk_domain::Reason;
use nightdesk_domain::cards::CardState;
use nightdesk_domain::classes::{PassState, SeatState};
use nightdesk_domain::games::{GameState, ShareState};
use nightdesk_domain::home_services::{JobRules, JobState};
use nightdesk_domain::mall::{ClaimState, MallState, SubOrderState};
use nightdesk_domain::state_machine::diagram;
use nightdesk_domain::venues::policy::Policy;
use nightdesk_domain::visits::VisitState;
use nightdesk_domain::wallet::TopUpState;
use nightdesk_functions::catalogue;
use nightdesk_functions::runtime::declaration::Access;
use nightdesk_functions::runtime::openapi;
use nightdesk_store::items;

/// Writes the files under `root`, or with `check` only says which are stale.
pub fn run(root: &Path, check: bool) -> anyhow::Result<()> {
    ensure!(root.join("functions").is_dir(), "run this in the root of a Nightdesk checkout");
    let mut stale = Vec::new();
    for (path, content) in files()? {
        let file = root.join(&path);
        if fs::read_to_string(&file).is_ok_and(|old| old == content) {
            continue;
        }
        if check {
            stale.push(path);
        } else {
            fs::create_dir_all(file.parent().unwrap_or(root))?;
            fs::write(file, content)?;
        }
    }
    ensure!(stale.is_empty(), "stale; run `make generate`: {}", stale.join(", "));
    Ok(())
}

fn files() -> anyhow::Result<Vec<(String, String)>> {
    let openapi = serde_json::to_string_pretty(&openapi::document(&catalogue::functions()))? + "\n";
    let states = [
        ("visit", diagram::<VisitState>()),
        ("seat", diagram::<SeatState>()),
        ("pass", diagram::<PassState>()),
        ("card", diagram::<CardState>()),
        ("job", diagram::<JobState>()),
        ("mall", diagram::<MallState>()),
        ("sub_orders", diagram::<SubOrderState>()),
        ("claims", diagram::<ClaimState>()),
        ("top_up", diagram::<TopUpState>()),
        ("share", diagram::<ShareState>()),
        ("games", diagram::<GameState>()),
    ];
    let states =
        states.map(|(kind, diagram)| format!("## `{kind}`\n\n```mermaid\n{diagram}```\n")).join("\n");
    let docs = [
        ("docs/openapi.json".to_owned(), openapi),
        page("routes", "Routes", &routes()),
        page("refusals", "Refusals", &refusals()),
        page("policy", "Policy settings", &policy()),
        page("job-rules", "Job rules", &table(["Rule", "Default", "Range", "Meaning"], JobRules::settings())),
        page("items", "Stored items", &stored_items()),
        page("states", "Order states", &states),
    ];
    Ok(docs.into_iter().chain(crate::templates::files()).collect())
}

fn page(name: &str, title: &str, body: &str) -> (String, String) {
    (
        format!("docs/reference/{name}.md"),
        format!("<!-- Written by `make generate`. -->\n# {title}\n\n{body}"),
    )
}

fn table<const N: usize>(head: [&str; N], rows: impl IntoIterator<Item = [String; N]>) -> String {
    let head = format!("| {} |\n|{}\n", head.join(" | "), "---|".repeat(N));
    rows.into_iter().fold(head, |mut table, row| {
        let _ = writeln!(table, "| {} |", row.join(" | "));
        table
    })
}

fn routes() -> String {
    let functions = catalogue::functions();
    let rows = functions.iter().filter_map(|function| {
        let route = function.route()?;
        let caller = match route.access {
            Access::Staff(permission) if route.is_open_to_accountants => {
                format!("staff: {permission}, or an accountant")
            }
            Access::Staff(permission) => format!("staff: {permission}"),
            other => other.to_string(),
        };
        Some([format!("{} `{}`", route.method, route.path), caller, function.summary.to_owned()])
    });
    table(["Route", "Caller", "What it does"], rows)
}

fn refusals() -> String {
    let row = |reason: &Reason| {
        [
            reason.http_status().to_string(),
            reason.code().to_string(),
            format!("`{}`", reason.name()),
            reason.message().en,
        ]
    };
    table(["Status", "`code`", "`reason`", "Meaning"], Reason::ALL.iter().map(row))
}

fn policy() -> String {
    let rows = Policy::settings().into_iter();
    let rows = rows.map(|row| {
        [format!("`{}`", row.name), row.ktv, row.billiards, row.gym, row.range, row.meaning.to_owned()]
    });
    table(["Setting", "`ktv`", "`billiards`", "`gym`", "Range", "Meaning"], rows)
}

fn stored_items() -> String {
    let rows = items::kinds().into_iter().map(|kind| {
        [
            format!("`{}`", kind.name),
            kind.format.to_string(),
            format!("`{}`", kind.keys),
            kind.lists.to_owned(),
            kind.kept.to_owned(),
        ]
    });
    table(["`item_kind`", "`item_format`", "`pk` / `sk`", "Listed", "Kept"], rows)
}
