//! What the operator must have set up in the console before going live.

use nightdesk_domain::accounts::merchant::Merchant;
use nightdesk_gateways::finding::Finding;

use crate::prelude::*;
use crate::workflows::accounts::agreements;

pub async fn check(app: &App, has_partner: bool) -> Result<Vec<Finding>> {
    let tx = &app.snapshot();
    let mut findings = check_staff(tx).await?;
    findings.push(match agreements::privacy_settings(tx).await?.is_complete() {
        true => Finding::ok("privacy policy", "names the operator, a contact, and where the data is"),
        false => Finding::warning(
            "privacy policy",
            "lacks the operator's name, a contact or where the data is, so WeChat may reject the mini-program",
            "Give them in the console, or with /api/admin/privacy/save.",
        ),
    });
    findings
        .extend(check_merchants(&app.store.all(&items::merchants(), Span::default()).await?, has_partner));
    Ok(findings)
}

async fn check_staff(tx: &Tx) -> Result<Vec<Finding>> {
    Ok(vec![
        match tx.peek(items::first_admin()).await? {
            Some(_) => Finding::ok("first administrator", "exists"),
            None => Finding::problem("first administrator", "there is none", "Run `nightdesk first-admin`."),
        },
        match tx.peek(items::webhook(None)).await? {
            Some(_) => Finding::ok("staff webhook", "is set for the platform"),
            None => Finding::problem(
                "staff webhook",
                "the platform has none, so nobody hears of its cases",
                "Set one in the console, or with /api/admin/webhook/set.",
            ),
        },
    ])
}

fn check_merchants(merchants: &[Merchant], has_partner: bool) -> Vec<Finding> {
    const SUBJECT: &str = "merchants";
    let names = |is_meant: fn(&Merchant) -> bool| {
        Vec::from_iter(merchants.iter().filter(|merchant| is_meant(merchant)).map(|merchant| &*merchant.name))
    };
    let direct = names(|merchant| !merchant.is_independent());
    let waiting = names(|merchant| merchant.require_ready_to_sell().is_err());
    let mut findings = Vec::new();
    if !has_partner && direct.len() < merchants.len() {
        let detail = "some are independent, and the settings have no `partner` to take their payments";
        findings.push(Finding::problem(
            SUBJECT,
            detail,
            "Apply to WeChat Pay for a platform's number (docs/going-live.md).",
        ));
    }
    if !waiting.is_empty() {
        let detail = format!("these cannot sell until they have their own accounts: {}", waiting.join(", "));
        findings.push(Finding::warning(SUBJECT, detail, "Their owners apply in the console."));
    }
    if direct.len() > 1 {
        let detail = format!("the operator collects for each of these: {}", direct.join(", "));
        let remedy = "That is lawful only for those that it owns. Any other needs its own account (docs/collecting.md).";
        findings.push(Finding::warning(SUBJECT, detail, remedy));
    }
    findings
}
