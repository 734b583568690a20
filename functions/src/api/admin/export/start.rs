use nightdesk_domain::effects::Action;
use nightdesk_domain::refusal::within;
use nightdesk_domain::registry::export::{Export, ExportSource, ExportSubject};
use nightdesk_domain::time::Date;

use crate::prelude::*;
use crate::workflows::accounts::scopes;
use crate::workflows::{effects, settings};

pub fn endpoint() -> Function {
    let summary =
        "Start making workbooks of a merchant's orders, members, balances or passes, in your language";
    Endpoint::post("/api/admin/export/start", Access::Staff(Permission::Own), summary)
        .open_to_accountants()
        .command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    subject: ExportSubject,
    merchant_id: Option<Id>,
    /// Narrows orders to one venue. Members are the whole merchant's.
    venue_id: Option<Id>,
    /// For orders, the business days on which they start, or were made if they have no start.
    from: Option<Date>,
    through: Option<Date>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct ExportStarted {
    /// Ask `export/detail` for it until it is done.
    export_id: Id,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<ExportStarted> {
    let needed = |field| Refusal::invalid(field, phrase!("it is needed", "不能为空"));
    let scope = scopes::chosen(&tx, &call, input.merchant_id.as_ref(), input.venue_id.as_ref()).await?;
    let scope = scope.ok_or_else(|| needed("merchant_id"))?;
    let mut sources = vec![ExportSource::Members];
    if input.subject == ExportSubject::Orders {
        let (from, through) =
            (input.from.ok_or_else(|| needed("from"))?, input.through.ok_or_else(|| needed("through"))?);
        within("days from `from` through `through`", (through.0 - from.0).num_days() + 1, 1..=3660)?;
        sources =
            order_sources(&call.app, &scope, settings::load(&tx).await?.business_days(from, through)).await?;
    }
    let export_id = tx.new_id();
    call.audit(&tx, Some(&scope), &export_id, None)?;
    tx.put(&Export {
        export_id: export_id.clone(),
        has_whole_phones: call.owns(&scope),
        scope,
        staff_id: call.user_id()?.clone(),
        subject: input.subject,
        language: call.language,
        started_at: tx.now(),
        sources,
        cursor: None,
        row_count: 0,
        pages: 0,
        pages_gathered: 0,
        rows_gathered: 0,
        workbooks: 0,
        is_done: false,
    })?;
    effects::schedule(&tx, Action::RunExport { export_id: export_id.clone() }, tx.now())?;
    Ok(ExportStarted { export_id })
}

async fn order_sources(app: &App, scope: &Scope, period: Interval) -> Result<Vec<ExportSource>> {
    let at = |venue_id| ExportSource::VenueOrders { venue_id, period };
    if let Some(venue_id) = &scope.venue_id {
        return Ok(vec![at(venue_id.clone())]);
    }
    let venues = app.store.all(&items::venues(Some(&scope.merchant_id)), Span::default()).await?;
    let elsewhere = [ExportSource::ShopOrders { period }, ExportSource::Jobs { period }];
    Ok(elsewhere.into_iter().chain(venues.into_iter().map(|venue| at(venue.venue_id))).collect())
}
