use aws_lambda_events::eventbridge::EventBridgeEvent;
use nightdesk_domain::cases::CaseKind;

use crate::prelude::*;
use crate::runtime::declaration::Trigger;
use crate::runtime::telemetry::Metric;
use crate::workflows::orchestration::effect_runner::QueueMessage;

pub fn function() -> Function {
    let summary = "Has the provider asked about every unresolved payment and refund, and counts those that need a person";
    let capabilities = [Capability::ReadTable, Capability::Queue];
    Function::on_event(
        "events-sweep-payments",
        summary,
        Trigger::Schedule { minutes: 10 },
        &capabilities,
        handle,
    )
}

/// Each order becomes a queue message, so that a slow provider cannot make the sweep run out of time.
async fn handle(app: App, _: EventBridgeEvent) -> Result<()> {
    let now = app.now();
    for shard in items::unresolved_orders() {
        let mut span = Span::first(500);
        loop {
            let page = app.store.positions(&shard, &span).await?;
            let orders = page.items.iter().filter_map(|(key, _)| items::order_id_in(key));
            let messages = orders
                .map(|order_id| QueueMessage::SyncProvider { order_id }.due(now, now))
                .collect::<Result<Vec<_>>>()?;
            app.queue()?.send(&messages).await.map_err(unavailable)?;
            span.cursor = page.next;
            if span.cursor.is_none() {
                break;
            }
        }
    }
    report_open_cases(&app).await
}

async fn report_open_cases(app: &App) -> Result<()> {
    let cases = app.store.all(&items::cases(None, true), Span::first(500)).await?;
    let count = |counts: fn(&CaseKind) -> bool| {
        cases.iter().filter(|case| case.resolution.is_none() && counts(&case.case_kind)).count() as u64
    };
    Metric::FailedRefunds.report(count(|case_kind| matches!(case_kind, CaseKind::RefundFailed { .. })));
    Metric::Mismatches.report(count(|case_kind| {
        matches!(
            case_kind,
            CaseKind::PaymentMismatch { .. } | CaseKind::BillDiffers { .. } | CaseKind::BillUnreadable { .. }
        )
    }));
    Ok(())
}
