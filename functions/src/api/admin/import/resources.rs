use std::collections::BTreeSet;

use nightdesk_domain::sheet;
use nightdesk_domain::sheet::{Column, Row, SizeLimit};
use nightdesk_domain::venues::{Resource, Venue};
use rust_decimal::Decimal;

use crate::prelude::*;
use crate::workflows::accounts::scopes;
use crate::workflows::imports::{self, Imported, LayoutChoice, Sheet, cell, optional, parsed, room_name_key};
use crate::workflows::venues::places;

pub fn endpoint() -> Function {
    let summary =
        "Preview or apply a sheet of rooms and tables. A name that the venue has already is left as it is";
    Endpoint::post("/api/admin/import/resources", Access::Staff(Permission::Manage), summary)
        .with_capability(Capability::Files)
        .handler(handle)
}

pub(super) const COLUMNS: [Column; 4] = [
    Column { names: &["name", "名称"], required: true },
    Column { names: &["capacity", "人数", "容量", "容纳人数", "people"], required: true },
    Column { names: &["type", "resource_type", "类型"], required: false },
    Column { names: &["price_coefficient", "价格系数", "price_factor"], required: false },
];

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    venue_id: Id,
    upload_id: Id,
    /// With it, even if empty, a missing column is among a preview's `problems`, and is not refused.
    layout: Option<LayoutChoice>,
    /// Without it, this is a preview.
    #[serde(default)]
    apply: bool,
}

#[derive(Serialize, JsonSchema)]
struct ResourceRow {
    line: u64,
    #[serde(flatten)]
    resource: Resource,
    is_new: bool,
}

async fn handle(call: Call, input: Input) -> Result<Reply<Imported<ResourceRow>>> {
    imports::repeating::once(&call, import(&call, &input)).await
}

async fn import(call: &Call, input: &Input) -> Result<Imported<ResourceRow>> {
    let (venue_id, tx) = (&input.venue_id, call.app.snapshot());
    scopes::venue(&tx, call, venue_id).await?;
    let sheet =
        Sheet::read(&tx, call, &input.upload_id, input.layout.as_ref(), &COLUMNS, SizeLimit::SMALL).await?;
    let (mut venue, existing) = places::venue_with_resources(&tx, venue_id).await?;
    let known_names = BTreeSet::from_iter(existing.iter().map(|known| room_name_key(&known.name)));
    let mut names = BTreeSet::new();
    let rows = sheet.rows.iter().map(|row| {
        let resource = read(row, &venue)?;
        let name = room_name_key(&resource.name);
        if !names.insert(name.clone()) {
            return Err(row.refuse(&COLUMNS[0], phrase!("an earlier row has it too", "与前面的行重复")));
        }
        let is_new = !known_names.contains(&name)
            && existing.iter().all(|known| known.resource_id != resource.resource_id);
        let new_type = resource.resource_type.as_ref().filter(|_| is_new);
        venue.resource_ids.extend(is_new.then(|| resource.resource_id.clone()));
        resource
            .validate(&venue)
            .and(venue.validate())
            .and(venue.prices.check_room_type(new_type))
            .map_err(|refusal| imports::broken_rule(row, &COLUMNS, refusal))?;
        Ok(ResourceRow { line: row.line, resource, is_new })
    });
    let preview = sheet.preview(call, input.apply, false, rows)?;
    let new: Vec<_> =
        preview.rows.iter().filter(|row| input.apply && row.is_new).map(|row| &row.resource).collect();
    for some in new.chunks(90) {
        call.app.commit(|tx| add(tx, call, venue_id, some)).await?;
    }
    Ok(preview)
}

fn read(row: &Row, venue: &Venue) -> Result<Resource, Refusal> {
    let name: Name = cell(row, &COLUMNS, 0, parsed)?;
    Ok(Resource {
        resource_id: imports::id_for(&format!("{} {name}", venue.venue_id)),
        venue_id: venue.venue_id.clone(),
        merchant_id: venue.merchant_id.clone(),
        name,
        capacity: cell(row, &COLUMNS, 1, sheet::whole_number)?,
        resource_type: cell(row, &COLUMNS, 2, optional(parsed))?,
        price_coefficient: cell(row, &COLUMNS, 3, optional(sheet::decimal))?
            .unwrap_or(Decimal::ONE)
            .normalize(),
        preset: None,
        policy: Default::default(),
        on_sale: true,
        devices: Vec::new(),
        photos: Vec::new(),
    })
}

async fn add(tx: Tx, call: &Call, venue_id: &Id, resources: &[&Resource]) -> Result<()> {
    let mut venue = tx.require(items::venue(venue_id)).await?;
    for resource in resources {
        if !venue.resource_ids.contains(&resource.resource_id) {
            venue.resource_ids.push(resource.resource_id.clone());
            tx.put(*resource)?;
        }
    }
    venue.validate()?;
    tx.put(&venue)?;
    call.audit(&tx, Some(&venue.scope()), venue_id, None)
}
