use nightdesk_domain::home_services::{FormField, Pricing};
use nightdesk_domain::language::Label;

use crate::prelude::*;
use crate::workflows::home_services::job_orders;

pub fn endpoint() -> Function {
    Endpoint::get(
        "/api/service/categories",
        Access::Public,
        "List the services that are on sale, with their prices and forms",
    )
    .query(read)
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct Service {
    category_id: Id,
    name: Label,
    minutes: u32,
    pricing: Pricing,
    form: Vec<FormField>,
    /// Of the price, for cancelling late or once a worker is on the way.
    cancel_fee_rate: rust_decimal::Decimal,
    free_cancel_before_seconds: u32,
}

async fn read(_: Tx, call: Call, _: Empty) -> Result<Paged<Service>> {
    let on_sale = job_orders::categories(&call.app).await?.into_iter().filter(|category| category.on_sale);
    let services = on_sale.map(|category| Service {
        category_id: category.category_id,
        name: category.name,
        minutes: category.minutes,
        pricing: category.pricing,
        form: category.form,
        cancel_fee_rate: category.rules.cancel_fee_rate,
        free_cancel_before_seconds: category.rules.free_cancel_before_seconds,
    });
    Ok(services.collect())
}
