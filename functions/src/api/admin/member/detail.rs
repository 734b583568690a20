use std::collections::BTreeMap;

use nightdesk_domain::classes::Pass;
use nightdesk_domain::registry::AnyOrder;
use nightdesk_domain::text::Phone;

use crate::prelude::*;
use crate::views::card::CardView;
use crate::workflows::accounts::{self, memberships};
use crate::workflows::cards;
use crate::workflows::classes::passes;
use crate::workflows::loyalty::points;
use crate::workflows::money::ledger;

pub fn endpoint() -> Function {
    let summary = "Find a member of this venue's chain, with their balance, passes and latest classes";
    Endpoint::get("/api/admin/member/detail", Access::Staff(Permission::Manage), summary)
        .open_to_accountants()
        .query(read)
}

/// Give `user_id` or `phone`.
#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    venue_id: Id,
    user_id: Option<Id>,
    phone: Option<Phone>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct MemberRecord {
    user_id: Id,
    /// Until they have bought a pass or booked a class themselves, only the name that you imported.
    name: Option<Name>,
    /// The last four digits of the number that you have for them.
    phone_ending: Option<String>,
    /// Their stored value, with the bonus.
    balance_fen: Fen,
    bonus_fen: Fen,
    /// The paid balance, less any bonus that it earned and that has been spent.
    most_pay_back_fen: Fen,
    /// Those that buy only this merchant's coupons.
    points: u64,
    passes: Vec<Pass>,
    /// Those that are good or frozen.
    cards: Vec<CardView>,
    /// What `pass/refund` would pay back now, by pass, for those that were sold and can be refunded.
    refunds_fen: BTreeMap<Id, Fen>,
    /// Oldest first.
    classes: Vec<ClassTaken>,
    /// From popular classes, under this venue's rules.
    barred_until: Option<Timestamp>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct ClassTaken {
    class_id: Id,
    ended_at: Timestamp,
    came: bool,
}

async fn read(tx: Tx, call: Call, input: Input) -> Result<MemberRecord> {
    let user = match (&input.user_id, &input.phone) {
        (Some(user_id), _) => tx.peek(items::user(user_id)).await?,
        (None, Some(phone)) => accounts::find(&tx, &phone.identity()).await?,
        (None, None) => {
            return Err(Refusal::invalid(
                "user_id",
                phrase!("give this or `phone`", "请选择会员或填写手机号"),
            )
            .into());
        }
    };
    let rules = crate::workflows::accounts::scopes::venue(&tx, &call, &input.venue_id).await?.class_rules;
    let user = user.ok_or_else(|| Refusal::not_found("member"))?;
    let (scope, mut member) = passes::managed_member(&tx, &call, &input.venue_id, &user.user_id).await?;
    member.passes.retain(|pass| pass.merchant_id == scope.merchant_id);
    let sold: Vec<_> =
        member.passes.iter().filter(|pass| pass.was_sold).map(|pass| items::order(&pass.pass_id)).collect();
    let refunds_fen = tx.peek_all(sold).await?.into_iter().filter_map(|order| {
        let AnyOrder::Pass(pass) = order else { return None };
        Some((pass.order.order_id.clone(), pass.unused_refund_fen(&member, tx.now())?))
    });
    let refunds_fen = refunds_fen.collect();
    tx.prefetch(items::points(&user.user_id));
    tx.prefetch(items::wallet(&user.user_id, Some(&scope.merchant_id)));
    let membership = memberships::of(&tx, &user.user_id, &scope.merchant_id).await?;
    let wallet = ledger::wallet(&tx, &user.user_id, Some(&scope.merchant_id)).await?;
    let points = points::of(&tx, &user.user_id).await?.at(&scope.merchant_id);
    let cards = cards::held_by(&tx, &user.user_id, Some(&scope.merchant_id)).await?;
    let record = member.record_at(&scope.merchant_id);
    Ok(MemberRecord {
        user_id: user.user_id,
        name: member.name_at(&scope.merchant_id, user.name).or(membership.name),
        phone_ending: membership.phone.map(|phone| phone.ending().to_owned()),
        balance_fen: wallet.balance_fen(),
        bonus_fen: wallet.bonus_fen,
        most_pay_back_fen: wallet.most_pay_back_fen(),
        points,
        classes: record
            .iter()
            .map(|class| ClassTaken {
                class_id: class.class_id.clone(),
                ended_at: class.at,
                came: class.came,
            })
            .collect(),
        barred_until: rules.barred_until(record, true).filter(|until| tx.now() < *until),
        passes: member.passes,
        cards: cards.iter().map(|card| CardView::of(card, tx.now())).collect(),
        refunds_fen,
    })
}
