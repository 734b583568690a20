//! The staff actions that give something away. Each is taken by its own route, or by an owner who approves it.

use nightdesk_domain::MAX_PRICE_FEN;
use nightdesk_domain::accounts::approval::ApprovalRequest;
use nightdesk_domain::accounts::audit_log::AuditRecord;
use nightdesk_domain::accounts::limits::Concessions;
use nightdesk_domain::classes::{Member, Pass, PassOrder};
use nightdesk_domain::messaging::notice::Notice;
use nightdesk_domain::orders::{Actor, OrderChange};
use nightdesk_domain::refusal::{at_most, within};
use nightdesk_domain::registry::AnyOrder;
use nightdesk_domain::visits::Visit;

use super::any_order::staff_action;
use crate::prelude::*;
use crate::views::order::OrderView;
use crate::workflows::accounts::{limits, memberships};
use crate::workflows::cards;
use crate::workflows::classes::passes;
use crate::workflows::messaging::inbox;
use crate::workflows::money::ledger;
use crate::workflows::wallet::stored_value::{self, Changed, MemberBalance};
use crate::workflows::{orders, visits};

pub async fn carry_out(tx: &Tx, call: &Call, request: &ApprovalRequest, reason: Note) -> Result<()> {
    match request {
        ApprovalRequest::Refund { order_id, amount_fen } => {
            refund(tx, call, order_id, *amount_fen, reason).await.map(drop)
        }
        ApprovalRequest::Waive { order_id, amount_fen } => {
            waive(tx, call, order_id, *amount_fen, reason).await.map(drop)
        }
        ApprovalRequest::WriteOff { order_id } => write_off(tx, call, order_id, reason).await.map(drop),
        ApprovalRequest::Cancel { order_id } => cancel(tx, call, order_id, reason).await.map(drop),
        ApprovalRequest::GiveTime { order_id, minutes } => {
            give_time(tx, call, order_id, *minutes, None, reason).await.map(drop)
        }
        ApprovalRequest::ReturnMinutes { order_id } => {
            return_minutes(tx, call, order_id, reason).await.map(drop)
        }
        ApprovalRequest::LowerDamage { order_id, amount_fen } => {
            let visit = visits::managed(tx, call, order_id).await?;
            let damage = visit.order.damage().cloned().ok_or(Reason::WrongState)?;
            within("amount_fen", *amount_fen, 0..=damage.amount_fen)?;
            charge_damage(tx, call, visit, *amount_fen, damage.description, damage.photos).await.map(drop)
        }
        ApprovalRequest::GrantPass { venue_id, user_id, name, credits, valid_days, kinds } => {
            let (scope, member) = passes::managed_member(tx, call, venue_id, user_id).await?;
            let gift = PassGift {
                name: name.clone(),
                credits: *credits,
                valid_days: *valid_days,
                kinds: kinds.clone(),
            };
            grant_pass(tx, call, &scope, member, gift, reason).await.map(drop)
        }
        ApprovalRequest::RefundPass { venue_id, user_id, pass_id } => {
            refund_pass(tx, call, venue_id, user_id, pass_id, reason).await.map(drop)
        }
        ApprovalRequest::Adjust { venue_id, user_id, paid_change_fen, bonus_change_fen } => {
            adjust(tx, call, venue_id, user_id, [*paid_change_fen, *bonus_change_fen], reason).await.map(drop)
        }
        ApprovalRequest::PayBack { venue_id, user_id, amount_fen } => {
            pay_back(tx, call, venue_id, user_id, *amount_fen, reason).await.map(drop)
        }
    }
}

pub async fn refund(tx: &Tx, call: &Call, order_id: &Id, amount_fen: Fen, reason: Note) -> Result<OrderView> {
    within("amount_fen", amount_fen, 1..=MAX_PRICE_FEN)?;
    staff_action(tx, call, order_id, reason, OrderChange::Refund(amount_fen)).await
}

pub async fn waive(tx: &Tx, call: &Call, order_id: &Id, amount_fen: Fen, reason: Note) -> Result<OrderView> {
    within("amount_fen", amount_fen, 1..=MAX_PRICE_FEN)?;
    staff_action(tx, call, order_id, reason, OrderChange::Waive(amount_fen)).await
}

pub async fn write_off(tx: &Tx, call: &Call, order_id: &Id, reason: Note) -> Result<OrderView> {
    staff_action(tx, call, order_id, reason, OrderChange::Amend(&|order, outbox| order.write_off(outbox)))
        .await
}

pub async fn cancel(tx: &Tx, call: &Call, order_id: &Id, reason: Note) -> Result<OrderView> {
    staff_action(tx, call, order_id, reason, OrderChange::Cancel(Actor::Venue)).await
}

pub async fn give_time(
    tx: &Tx,
    call: &Call,
    order_id: &Id,
    minutes: u32,
    expected_end: Option<Timestamp>,
    reason: Note,
) -> Result<OrderView> {
    let mut visit = visits::managed(tx, call, order_id).await?;
    let before = visit.clone();
    visits::sell_more(tx, &mut visit, |visit, listing, context| {
        visit.check_end(expected_end)?;
        visit.extend(minutes, Actor::Venue, listing, context)
    })
    .await?;
    let given = Concessions { gift_minutes: minutes, ..Concessions::default() };
    limits::record(
        tx,
        call,
        AuditRecord { given, ..visits::audit_record(tx, call, &before, &visit, reason)? },
    )
    .await?;
    Ok(OrderView::of_visit(&visit, tx.now()))
}

pub async fn return_minutes(tx: &Tx, call: &Call, order_id: &Id, reason: Note) -> Result<OrderView> {
    let mut visit = visits::managed(tx, call, order_id).await?;
    let minutes = visits::change(tx, &mut visit, |visit, _| Ok(visit.give_minutes_back())).await?;
    if minutes.is_empty() {
        let cause = phrase!(
            "This visit has used no minutes of a card, or is not over.",
            "该订单未结束，或没有使用卡内时长。"
        );
        return Err(Reason::WrongState.saying(cause).into());
    }
    let mut record = call.audit_record(tx, Some(&visit.order.scope), order_id, Some(reason))?;
    record.given.gift_minutes = minutes.values().sum();
    cards::replace(tx, minutes).await?;
    limits::record(tx, call, record).await?;
    Ok(OrderView::of_visit(&visit, tx.now()))
}

/// Only lowering a charge gives anything away.
pub async fn charge_damage(
    tx: &Tx,
    call: &Call,
    mut visit: Visit,
    amount_fen: Fen,
    description: Note,
    photos: Vec<Id>,
) -> Result<OrderView> {
    let before = visit.clone();
    visits::change(tx, &mut visit, |visit, context| {
        visit.charge_damage(amount_fen, description.clone(), photos, context)
    })
    .await?;
    let mut record = visits::audit_record(tx, call, &before, &visit, description)?;
    let lowered_fen = before.order.damage_fen() - amount_fen;
    record.given = Concessions::of_lowering(lowered_fen, before.order.kept_fen() - visit.order.kept_fen());
    limits::record(tx, call, record).await?;
    Ok(OrderView::of_visit(&visit, tx.now()))
}

pub struct PassGift {
    pub name: Name,
    pub credits: u32,
    pub valid_days: u32,
    pub kinds: Vec<Name>,
}

pub async fn grant_pass(
    tx: &Tx,
    call: &Call,
    scope: &Scope,
    mut member: Member,
    gift: PassGift,
    reason: Note,
) -> Result<Pass> {
    within("credits", gift.credits, 1..=Pass::MAX_CREDITS)?;
    within("valid_days", gift.valid_days, 1..=Pass::MAX_DAYS)?;
    at_most("kinds", &gift.kinds, 10)?;
    let pass = Pass::new(tx.new_id(), &scope.merchant_id, gift.name, gift.credits, gift.valid_days, tx.now());
    let pass = Pass { kinds: gift.kinds, ..pass };
    tx.put(&memberships::of(tx, &member.user_id, &scope.merchant_id).await?)?;
    member.add_pass(pass.clone(), tx.now())?;
    passes::save_member(tx, &member).await?;
    let mut record = call.audit_record(tx, Some(scope), &pass.pass_id, Some(reason))?;
    record.given.gift_credits = pass.credits;
    limits::record(tx, call, record).await?;
    Ok(pass)
}

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct PassRefund {
    credits: u32,
    /// Nothing for a pass that was a gift.
    refund_fen: Fen,
}

pub async fn refund_pass(
    tx: &Tx,
    call: &Call,
    venue_id: &Id,
    user_id: &Id,
    pass_id: &Id,
    reason: Note,
) -> Result<PassRefund> {
    let (scope, mut member) = passes::managed_member(tx, call, venue_id, user_id).await?;
    let pass = member.pass_mut(pass_id).filter(|pass| pass.merchant_id == scope.merchant_id);
    let pass = pass.ok_or_else(|| Refusal::not_found("pass"))?;
    let credits = pass.give_up();
    if credits > 0 {
        inbox::notify(tx, user_id, Notice::PassTakenBack { pass: pass.name.to_string(), credits }).await?;
    }
    let mut record = call.audit_record(tx, Some(&scope), pass_id, Some(reason))?;
    if pass.was_sold
        && let AnyOrder::Pass(mut order) = orders::managed(tx, call, pass_id).await?
    {
        let kept_fen = order.order.kept_fen();
        passes::change_order(tx, &mut order, PassOrder::refund_unused).await?;
        record.given.refunds_fen = kept_fen - order.order.kept_fen();
    } else {
        passes::save_member(tx, &member).await?;
    }
    let refund_fen = record.given.refunds_fen;
    limits::record(tx, call, record).await?;
    Ok(PassRefund { credits, refund_fen })
}

/// `change_fen` is for the paid balance and for the bonus.
pub async fn adjust(
    tx: &Tx,
    call: &Call,
    venue_id: &Id,
    user_id: &Id,
    change_fen: [Fen; 2],
    reason: Note,
) -> Result<MemberBalance> {
    let (scope, _) = memberships::managed(tx, call, venue_id, user_id).await?;
    let Changed { balance, changes } =
        stored_value::adjust(tx, &scope, user_id, change_fen[0], change_fen[1]).await?;
    let given = Concessions {
        adjustments_fen: change_fen.iter().map(|fen| fen.abs()).sum(),
        ..Concessions::default()
    };
    limits::record(
        tx,
        call,
        AuditRecord { changes, given, ..call.audit_record(tx, Some(&scope), user_id, Some(reason))? },
    )
    .await?;
    Ok(balance)
}

pub async fn pay_back(
    tx: &Tx,
    call: &Call,
    venue_id: &Id,
    user_id: &Id,
    amount_fen: Fen,
    reason: Note,
) -> Result<MemberBalance> {
    let (scope, _) = memberships::managed(tx, call, venue_id, user_id).await?;
    let before = ledger::wallet(tx, user_id, Some(&scope.merchant_id)).await?;
    let Changed { balance, changes } = stored_value::pay_back(tx, &scope, user_id, amount_fen).await?;
    // A member who stays loses their bonus for the sake of what may be a single fen.
    let adjustments_fen = if balance.balance_fen > 0 { before.bonus_fen } else { 0 };
    let given = Concessions { refunds_fen: amount_fen, adjustments_fen, ..Concessions::default() };
    limits::record(
        tx,
        call,
        AuditRecord { changes, given, ..call.audit_record(tx, Some(&scope), user_id, Some(reason))? },
    )
    .await?;
    Ok(balance)
}
