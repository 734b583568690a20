use nightdesk_domain::messaging::chat::Thread;

use crate::prelude::*;
use crate::workflows::accounts::scopes;

pub fn endpoint() -> Function {
    Endpoint::get(
        "/api/admin/thread/list",
        Access::Staff(Permission::Manage),
        "List customers' threads, newest first",
    )
    .query(read)
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    merchant_id: Option<Id>,
    venue_id: Option<Id>,
    /// Lists the answered ones, instead of those that wait.
    #[serde(default)]
    answered: bool,
    cursor: Option<String>,
    limit: Option<u32>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct CustomerThread {
    #[serde(flatten)]
    thread: Thread,
    name: Option<Name>,
}

async fn read(tx: Tx, call: Call, input: Input) -> Result<Paged<CustomerThread>> {
    let scope = scopes::chosen(&tx, &call, input.merchant_id.as_ref(), input.venue_id.as_ref()).await?;
    let span = page_span(input.cursor, input.limit)?;
    let page = call.app.store.page(&items::threads(scope.as_ref(), !input.answered), &span).await?;
    page.items.iter().for_each(|thread| tx.prefetch(items::user(&thread.user_id)));
    let mut threads = Vec::new();
    for thread in page.items {
        let user = tx.peek(items::user(&thread.user_id)).await?;
        threads.extend(user.map(|user| CustomerThread { thread, name: user.name }));
    }
    Ok(Paged { items: threads, next: page.next })
}
