use nightdesk_domain::home_services::Category;

use crate::prelude::*;
use crate::workflows::home_services::job_orders;

pub fn endpoint() -> Function {
    Endpoint::get(
        "/api/admin/category/list",
        Access::Staff(Permission::Own),
        "List all service categories, with their rates and rules",
    )
    .query(read)
}

async fn read(_: Tx, call: Call, _: Empty) -> Result<Paged<Revised<Category>>> {
    Ok(job_orders::categories(&call.app).await?.into_iter().map(Revised::from).collect())
}
