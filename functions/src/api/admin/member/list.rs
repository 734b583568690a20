use nightdesk_domain::accounts::membership::Membership;
use nightdesk_domain::text::Phone;
use nightdesk_domain::text::typing::half_width;

use crate::prelude::*;
use crate::workflows::accounts::scopes;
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
    /// The start of a name, or the end of a phone number.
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
    let (list, Span { from, through, .. }) = match &input.search {
        Some(typed) => items::members_matching(merchant_id, &as_stored(typed)),
        None => (items::members(merchant_id), Span::default()),
    };
    let span = Span { from, through, newest_first: false, ..page_span(input.cursor, input.limit)? };
    let page = call.app.store.page(&list, &span).await?;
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

/// Digits can be typed full-width or in groups.
fn as_stored(typed: &str) -> String {
    let digits = half_width(typed).replace([' ', '-'], "");
    match Phone::try_from(typed.to_owned()) {
        Ok(phone) => phone.digits().to_owned(),
        Err(_) if !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()) => digits,
        Err(_) => typed.to_owned(),
    }
}
