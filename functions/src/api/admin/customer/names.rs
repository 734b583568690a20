use nightdesk_domain::refusal::at_most;

use crate::prelude::*;
use crate::workflows::money::customer_links::{self, Customer};

pub fn endpoint() -> Function {
    let summary = "Name some users. Those who are neither your customers nor your colleagues are left out";
    Endpoint::get("/api/admin/customer/names", Access::Staff(Permission::Manage), summary)
        .open_to_accountants()
        .query(read)
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    /// Up to 100, separated by commas.
    user_ids: String,
}

async fn read(tx: Tx, call: Call, input: Input) -> Result<Paged<Customer>> {
    let user_ids = input.user_ids.split(',').map(str::parse).collect::<Result<Vec<Id>, _>>();
    let user_ids = user_ids.map_err(|cause| Refusal::unreadable("user_ids", cause))?;
    at_most("user_ids", &user_ids, 100)?;
    Ok(customer_links::known(&tx, &call, &user_ids).await?.into_iter().map(Customer::from).collect())
}
