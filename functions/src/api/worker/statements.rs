use nightdesk_domain::money::statement::Earner;

use crate::prelude::*;
use crate::workflows::home_services::workers;
use crate::workflows::settings;
use crate::workflows::statements::StatementView;

pub fn endpoint() -> Function {
    Endpoint::get(
        "/api/worker/statements",
        Access::Worker,
        "List your statements and their payouts, newest first",
    )
    .query(read)
}

async fn read(tx: Tx, call: Call, input: PageInput) -> Result<Paged<StatementView>> {
    tx.prefetch(items::settings());
    let earner = Earner::Worker(workers::calling(&tx, &call).await?.worker_id);
    let page = call
        .app
        .store
        .page(&items::statements(Some(&earner)), &page_span(input.cursor, input.limit)?)
        .await?;
    let settings = settings::load(&tx).await?;
    let employers = page.items.iter().filter_map(|statement| statement.earner.employer_id());
    let employers = tx.peek_all(employers.map(items::merchant).collect()).await?;
    Ok(Paged::of(page, |statement| {
        let employer =
            employers.iter().find(|merchant| Some(&merchant.merchant_id) == statement.earner.employer_id());
        StatementView {
            payer: employer.map(|merchant| merchant.name.clone()),
            ..StatementView::of(statement, &settings)
        }
    }))
}
