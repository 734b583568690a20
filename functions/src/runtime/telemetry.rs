//! Logs and metrics: one log line for each outcome, and a few metrics for the alarms.
//!
//! A line holds ids and fixed words. It never holds an input, which could be personal, a token or a door code.

use futures::FutureExt;
use futures::future::BoxFuture;
use nightdesk_domain::Reason;
use nightdesk_store::{Error, Result};
use tracing::field::Empty;
use tracing::{Instrument, Span};

use super::http::Response;

/// The `tracing` target of the line that ends each request, queue message and device event.
pub const OUTCOMES: &str = "outcomes";
pub(super) const METRICS: &str = "metrics";

/// CloudWatch charges for every one. The first three are read from the table by a sweep, so they count only
/// what is committed, and for as long as it is so.
#[derive(Clone, Copy, Debug)]
pub enum Metric {
    /// How long the most overdue effect has waited.
    OverdueSeconds,
    FailedRefunds,
    Mismatches,
    /// Failures of outside services. Callers get a 4xx for these, which an alarm on the API would miss.
    OutsideFailures,
}

impl Metric {
    pub const ALL: [Self; 4] =
        [Self::OverdueSeconds, Self::FailedRefunds, Self::Mismatches, Self::OutsideFailures];

    pub fn report(self, value: u64) {
        let unit = match self {
            Self::OverdueSeconds => "Seconds",
            Self::FailedRefunds | Self::Mismatches | Self::OutsideFailures => "Count",
        };
        tracing::info!(target: METRICS, metric = ?self, unit, value);
    }
}

pub fn outside_failure(cause: &dyn std::fmt::Display) {
    tracing::warn!(%cause, "an outside service failed");
    Metric::OutsideFailures.report(1);
}

/// Puts the order's id on every later line of this request, queue message or device event.
pub fn name_order(order_id: &str) {
    Span::current().record("order_id", order_id);
}

pub(super) fn name_refusal(reason: &str) {
    Span::current().record("reason", reason);
}

pub(super) fn request(
    path: &'static str,
    request_id: Option<&str>,
    answer: BoxFuture<'static, Response>,
) -> BoxFuture<'static, Response> {
    let span = tracing::info_span!("request", path, request_id, order_id = Empty, reason = Empty);
    let started = std::time::Instant::now();
    let logged = answer.inspect(move |response| {
        let status = response.status().as_u16();
        let duration_ms = started.elapsed().as_millis() as u64;
        tracing::info!(target: OUTCOMES, status, duration_ms, "request");
    });
    logged.instrument(span).boxed()
}

/// Ends a queue message or a device event, in its span.
pub fn finish(what: &str, outcome: &Result<()>) {
    match outcome {
        Ok(()) => tracing::info!(target: OUTCOMES, outcome = "done", "{what}"),
        Err(Error::Refused(refusal)) if refusal.reason != Reason::ProviderBusy => {
            tracing::info!(target: OUTCOMES, outcome = "refused", reason = refusal.reason.name(), "{what}");
        }
        Err(cause) => tracing::error!(outcome = "failed", %cause, "{what}"),
    }
}
