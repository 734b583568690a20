use nightdesk_domain::accounts::membership::Membership;
use nightdesk_domain::text::Phone;
use nightdesk_domain::text::typing::half_width;
use nightdesk_store::Page;

use crate::prelude::*;
use crate::workflows::accounts::{self, scopes};
use crate::workflows::classes::passes;
use crate::workflows::loyalty::points;
use crate::workflows::money::ledger;

pub fn endpoint() -> Function {
    let summary =
        "List the members of this venue's chain by name, whether or not they have signed in, or find some";
    Endpoint::get("/api/admin/member/list", Access::Staff(Permission::Manage), summary)
        .open_to_accountants()
        .query(read)
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    venue_id: Id,
    /// The start of a name, a phone number, or its last four digits.
    search: Option<Name>,
    cursor: Option<String>,
    limit: Option<u32>,
}

#[derive(Serialize, JsonSchema)]
struct ListedMember {
    user_id: Id,
    name: Option<Name>,
    /// The last four digits.
    phone_ending: Option<String>,
    joined_at: Timestamp,
    /// Their stored value, with the bonus.
    balance_fen: Fen,
    bonus_fen: Fen,
    /// On passes that are neither frozen nor out of date.
    credits: u32,
    /// Those that buy only this merchant's coupons.
    points: u64,
}

async fn read(tx: Tx, call: Call, input: Input) -> Result<Paged<ListedMember>> {
    let merchant_id = &scopes::venue(&tx, &call, &input.venue_id).await?.merchant_id;
    let page = find(&tx, &call.app, merchant_id, input.search, page_span(input.cursor, input.limit)?).await?;
    for Membership { user_id, .. } in &page.items {
        tx.prefetch(items::wallet(user_id, Some(merchant_id)));
        tx.prefetch(items::member(user_id));
        tx.prefetch(items::points(user_id));
    }
    let mut members = Vec::new();
    for Membership { user_id, name, phone, joined_at, .. } in page.items {
        let wallet = ledger::wallet(&tx, &user_id, Some(merchant_id)).await?;
        members.push(ListedMember {
            name,
            phone_ending: phone.map(|phone| phone.ending().to_owned()),
            joined_at,
            balance_fen: wallet.balance_fen(),
            bonus_fen: wallet.bonus_fen,
            credits: passes::member(&tx, &user_id).await?.credits_at(merchant_id, tx.now()),
            points: points::of(&tx, &user_id).await?.at(merchant_id),
            user_id,
        });
    }
    Ok(Paged { items: members, next: page.next })
}

async fn find(
    tx: &Tx,
    app: &App,
    merchant_id: &Id,
    search: Option<Name>,
    span: Span,
) -> Result<Page<Membership>> {
    let span = Span { newest_first: false, ..span };
    let Some(typed) = search else { return app.store.page(&items::members(merchant_id), &span).await };
    if let Ok(phone) = Phone::try_from(typed.to_string()) {
        let user = accounts::find(tx, &phone.identity()).await?;
        let mut found = tx
            .peek_all(user.iter().map(|user| items::membership(&user.user_id, merchant_id)).collect())
            .await?;
        found.retain(|membership| membership.phone.as_ref() == Some(&phone));
        return Ok(Page { items: found, next: None });
    }
    let digits = Some(half_width(&typed)).filter(|digits| digits.bytes().all(|byte| byte.is_ascii_digit()));
    let (list, Span { from, through, .. }) =
        items::members_matching(merchant_id, digits.as_deref().unwrap_or(&typed));
    app.store.page(&list, &Span { from, through, ..span }).await
}
