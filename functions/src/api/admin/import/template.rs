use nightdesk_domain::sheet::Column;

use super::codes;
use super::{products, resources};
use crate::prelude::*;
use crate::workflows::imports::files;
use crate::workflows::orchestration::member_imports::rows::{self, EXPORTED_AS};
use crate::workflows::visits::booking_sheet;

pub fn endpoint() -> Function {
    let summary = "Get a link to an empty workbook with an import's headings, in your language";
    Endpoint::get("/api/admin/import/template", Access::Staff(Permission::Manage), summary)
        .with_capability(Capability::Files)
        .query(read)
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
enum ImportSubject {
    Members,
    Bookings,
    Resources,
    Products,
    Codes,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    subject: ImportSubject,
}

#[derive(Serialize, JsonSchema)]
struct Template {
    /// It works for 15 minutes.
    url: String,
}

/// It has no example row, which would be imported along with the real ones.
async fn read(_: Tx, call: Call, input: Input) -> Result<Template> {
    let (name, columns): (_, &[Column]) = match input.subject {
        ImportSubject::Members => ("members", &rows::COLUMNS[..EXPORTED_AS]),
        ImportSubject::Bookings => ("bookings", &booking_sheet::COLUMNS[..booking_sheet::MINUTES]),
        ImportSubject::Resources => ("resources", &resources::COLUMNS),
        ImportSubject::Codes => ("codes", &codes::COLUMNS),
        ImportSubject::Products => ("products", &products::COLUMNS),
    };
    let name = format!("{name}-template-{:?}", call.language).to_lowercase();
    let header = Vec::from_iter(columns.iter().map(|column| column.heading(call.language)));
    files::write_workbook(&call.app, &name, &header, Vec::new()).await?;
    Ok(Template { url: files::workbook_url(&call.app, &name).await? })
}
