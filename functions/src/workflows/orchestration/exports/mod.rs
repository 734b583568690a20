//! Making an export page by page. Each step is stored with the effect that runs it.

mod members;
mod orders;

use nightdesk_domain::registry::export::{Export, ExportSource, ExportSubject};
use nightdesk_domain::sheet::{Cell, SizeLimit};
use nightdesk_domain::text::Phone;
use nightdesk_store::Page;

use crate::prelude::*;
use crate::workflows::imports::files;

const ITEMS_PER_STEP: u32 = 500;
/// So that each workbook can be imported again.
const ROWS_PER_WORKBOOK: usize = SizeLimit::LARGE.rows;

type Rows = Page<Vec<Cell>>;

/// Returns when to go on, if there is more to do.
pub async fn step(app: &App, tx: &Tx, export_id: &Id) -> Result<Option<Timestamp>> {
    let Some(mut export) = tx.get(items::export(export_id)).await?.filter(|export| !export.is_done) else {
        return Ok(None);
    };
    if let Some(source) = export.sources.last() {
        let span = Span { cursor: export.cursor.clone(), ..Span::first(ITEMS_PER_STEP) };
        let page = match source {
            ExportSource::Members => members::page(app, &export, &span).await?,
            source => orders::page(app, &export, source, span).await?,
        };
        if export.row_count - export.rows_gathered + page.items.len() > ROWS_PER_WORKBOOK {
            gather(app, &mut export).await?;
        }
        add(app, &mut export, page).await?;
    } else {
        gather(app, &mut export).await?;
        export.is_done = true;
    }
    tx.put(&export)?;
    Ok((!export.is_done).then(|| app.now()))
}

async fn add(app: &App, export: &mut Export, page: Rows) -> Result<()> {
    if !page.items.is_empty() {
        files::write(app, &page_name(export, export.pages), &page.items).await?;
        export.pages += 1;
        export.row_count += page.items.len();
    }
    if page.next.is_none() {
        export.sources.pop();
    }
    export.cursor = page.next;
    Ok(())
}

async fn gather(app: &App, export: &mut Export) -> Result<()> {
    let rows = files::read_all(
        app,
        (export.pages_gathered..export.pages).map(|page| page_name(export, page)).collect(),
    )
    .await?;
    let header = match export.subject {
        ExportSubject::Orders => orders::header(export.language),
        subject => members::header(subject, export.language),
    };
    files::write_workbook(app, &workbook_name(export, export.workbooks), &header, rows).await?;
    export.workbooks += 1;
    (export.pages_gathered, export.rows_gathered) = (export.pages, export.row_count);
    Ok(())
}

fn page_name(export: &Export, page: u32) -> String {
    format!("{}-page-{page}", export.export_id)
}

pub fn workbook_name(export: &Export, number: u32) -> String {
    format!("{}-{}", export.export_id, number + 1)
}

fn phone_cell(export: &Export, phone: Option<&Phone>) -> Cell {
    Cell::optional(phone.map(|phone| {
        if export.has_whole_phones { phone.digits().to_owned() } else { masked(phone.ending()) }
    }))
}

fn masked(ending: &str) -> String {
    format!("*******{ending}")
}
