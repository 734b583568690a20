//! `nightdesk doctor`: names what is wrong with a settings file or a deployment, and how to mend it.

mod aws;
mod deployment;
mod table;
#[cfg(test)]
mod tests;

use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, ensure};
use nightdesk_functions::events::doctor::check_settings;
use nightdesk_gateways::clock::SystemClock;
use nightdesk_gateways::finding::{Finding, Verdict};
use nightdesk_gateways::wechat::{WechatCheckup, http_client};

pub use deployment::check as check_deployment;

pub async fn check_file(file: &Path, pay_url: String, accounts_url: String) -> anyhow::Result<Vec<Finding>> {
    let json = std::fs::read_to_string(file).with_context(|| format!("reading {}", file.display()))?;
    let checkup = WechatCheckup { http: http_client(), clock: Arc::new(SystemClock), pay_url, accounts_url };
    Ok(check_settings(&json, &checkup).await)
}

/// Prints the findings, and fails if one is a problem.
pub fn report(findings: &[Finding]) -> anyhow::Result<()> {
    for Finding { verdict, subject, detail, remedy } in findings {
        let word = match verdict {
            Verdict::Ok => "ok",
            Verdict::Warning => "warning",
            Verdict::Problem => "PROBLEM",
        };
        println!("{word:8} {subject}: {detail}");
        if let Some(remedy) = remedy {
            println!("{:8} {remedy}", "");
        }
    }
    let problems = findings.iter().filter(|finding| finding.verdict == Verdict::Problem).count();
    ensure!(problems == 0, "{problems} of {} checks found a problem", findings.len());
    Ok(())
}
