use aws_lambda_events::eventbridge::EventBridgeEvent;
use nightdesk_domain::cases::Matter;

use crate::prelude::*;
use crate::runtime::declaration::Trigger;
use crate::runtime::telemetry::Metric;
use crate::workflows::orchestration::effect_runner::Errand;

pub fn function() -> Function {
    let summary = "Has the provider asked about every unresolved payment and refund, and counts those that need a person";
    let touches = [Touch::ReadTable, Touch::Queue];
    Function::on_event("events-sweep-payments", summary, Trigger::Schedule { minutes: 10 }, &touches, handle)
}

/// Each order becomes a queue message, so that a slow provider cannot make the sweep run out of time.
async fn handle(app: App, _: EventBridgeEvent) -> Result<()> {
    let now = app.now();
    for lane in items::unresolved_orders() {
        let mut span = Span::first(500);
        loop {
            let page = app.store.positions(&lane, &span).await?;
            let orders = page.items.iter().filter_map(|(key, _)| items::order_id_in(key));
            let messages = orders
                .map(|order_id| Errand::SyncProvider { order_id }.due(now, now))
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
    let count = |counts: fn(&Matter) -> bool| {
        cases.iter().filter(|case| case.resolution.is_none() && counts(&case.matter)).count() as u64
    };
    Metric::FailedRefunds.report(count(|matter| matches!(matter, Matter::RefundFailed { .. })));
    Metric::Mismatches.report(count(|matter| {
        matches!(
            matter,
            Matter::PaymentMismatch { .. } | Matter::BillDiffers { .. } | Matter::BillUnreadable { .. }
        )
    }));
    Ok(())
}
