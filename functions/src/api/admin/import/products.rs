use std::collections::{BTreeMap, BTreeSet};

use nightdesk_domain::accounts::review::Review;
use nightdesk_domain::mall::{Listing, Product, ProductCategory, ProductKind, Variant};
use nightdesk_domain::messaging::notice::{Notice, ReviewSubject};
use nightdesk_domain::sheet;
use nightdesk_domain::sheet::{Column, Row, SizeLimit};
use nightdesk_domain::text::typing::{clean, half_width};

use crate::prelude::*;
use crate::workflows::accounts::scopes;
use crate::workflows::imports::{self, Imported, LayoutChoice, Sheet, cell, optional, parsed, uploads};
use crate::workflows::messaging::inbox;

pub fn endpoint() -> Function {
    let summary = "Preview or apply a sheet of goods, a row for each variant. They then wait for review";
    Endpoint::post("/api/admin/import/products", Access::Staff(Permission::Own), summary)
        .with_capability(Capability::Files)
        .handler(handle)
}

pub(super) const COLUMNS: [Column; 6] = [
    Column { names: &["name", "商品名称", "名称"], required: true },
    Column { names: &["category", "类目", "分类"], required: true },
    Column { names: &["sku", "variant_id", "编码", "货号"], required: true },
    Column { names: &["price", "价格", "售价"], required: true },
    Column { names: &["variant", "规格"], required: false },
    Column { names: &["description", "描述"], required: false },
];

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    merchant_id: Id,
    upload_id: Id,
    /// Upload ids of the images that qualify all of these products.
    qualifications: Vec<Id>,
    /// With it, even if empty, a missing column is among a preview's `problems`, and is not refused.
    layout: Option<LayoutChoice>,
    /// Without it, this is a preview.
    #[serde(default)]
    apply: bool,
}

#[derive(Serialize, JsonSchema)]
struct ProductRow {
    line: u64,
    name: Name,
    category_id: Id,
    description: Option<Note>,
    variant: Variant,
}

async fn handle(call: Call, input: Input) -> Result<Reply<Imported<ProductRow>>> {
    imports::repeating::once(&call, import(&call, &input)).await
}

async fn import(call: &Call, input: &Input) -> Result<Imported<ProductRow>> {
    let tx = call.app.snapshot();
    let scope = &scopes::merchant(&tx, call, &input.merchant_id).await?;
    let sheet =
        Sheet::read(&tx, call, &input.upload_id, input.layout.as_ref(), &COLUMNS, SizeLimit::SMALL).await?;
    nightdesk_domain::refusal::within("number of qualifications", input.qualifications.len(), 1..=9)?;
    uploads::check_images(&tx, call, &input.qualifications).await?;
    let categories = call.app.store.all(&items::product_categories(), Span::default()).await?;

    let (mut listings, mut codes) = (BTreeMap::<Name, Listing>::new(), BTreeSet::new());
    let rows = sheet.rows.iter().map(|row| {
        let (read, category) = read(row, &categories)?;
        if !codes.insert(read.variant.variant_id.clone()) {
            return Err(row.refuse(&COLUMNS[2], phrase!("an earlier row has it too", "与前面的行重复")));
        }
        let mut listing = listings.get(&read.name).cloned().unwrap_or(Listing {
            name: read.name.clone(),
            description: read.description.clone(),
            category_id: read.category_id.clone(),
            kind: ProductKind::Goods,
            variants: Vec::new(),
            images: Vec::new(),
            qualifications: input.qualifications.clone(),
        });
        if listing.category_id != read.category_id {
            return Err(row.refuse(
                &COLUMNS[1],
                phrase!("an earlier row gives this product another", "与该商品前面行的类目不一致"),
            ));
        }
        listing.variants.push(read.variant.clone());
        listing.validate(category).map_err(|refusal| imports::broken_rule(row, &COLUMNS, refusal))?;
        listings.insert(read.name.clone(), listing);
        Ok(read)
    });
    let preview = sheet.preview(call, input.apply, false, rows)?;
    for some in Vec::from_iter(listings.into_values().filter(|_| input.apply)).chunks(90) {
        call.app.commit(|tx| add(tx, call, scope, some)).await?;
    }
    Ok(preview)
}

fn read<'a>(
    row: &Row,
    categories: &'a [ProductCategory],
) -> Result<(ProductRow, &'a ProductCategory), Refusal> {
    let plain = |name: &str| half_width(&clean(name, false)).to_lowercase();
    let category = cell(row, &COLUMNS, 1, |cell| {
        let names = |category: &ProductCategory| {
            [&*category.category_id, &category.name.en, &category.name.zh].map(plain)
        };
        let found = categories.iter().find(|category| names(category).contains(&plain(cell)));
        let cell = sheet::excerpt(cell);
        found.ok_or_else(|| phrase!("there is no category `{cell}`", "没有类目「{cell}」"))
    })?;
    let variant = Variant {
        variant_id: cell(row, &COLUMNS, 2, |cell| parsed(&half_width(&clean(cell, false))))?,
        price_fen: cell(row, &COLUMNS, 3, sheet::fen)?,
        name: cell(row, &COLUMNS, 4, optional(parsed))?,
    };
    let name = cell(row, &COLUMNS, 0, parsed)?;
    let description = cell(row, &COLUMNS, 5, optional(parsed))?;
    Ok((
        ProductRow { line: row.line, name, category_id: category.category_id.clone(), description, variant },
        category,
    ))
}

/// A product that an earlier import made is left as it is, since its merchant may have edited it.
async fn add(tx: Tx, call: &Call, scope: &Scope, listings: &[Listing]) -> Result<()> {
    let id_of =
        |listing: &Listing| imports::id_for(&format!("product {} {}", scope.merchant_id, listing.name));
    listings.iter().for_each(|listing| tx.prefetch(items::product(&id_of(listing))));
    for listing in listings {
        if tx.peek(items::product(&id_of(listing))).await?.is_none() {
            let merchant_id = scope.merchant_id.clone();
            let review = Review::pending(tx.now());
            tx.put(&Product {
                product_id: id_of(listing),
                merchant_id,
                listing: listing.clone(),
                review,
                on_sale: true,
            })?;
        }
    }
    if !tx.has_writes() {
        return Ok(());
    }
    inbox::tell_staff(&tx, None, Notice::ReviewWaiting { subject: ReviewSubject::Product })?;
    call.audit(&tx, Some(scope), &scope.merchant_id, None)
}
