//! What staff do to a member's stored value.

use nightdesk_domain::MAX_PRICE_FEN;
use nightdesk_domain::accounts::audit_log::Change;
use nightdesk_domain::messaging::notice::Notice;
use nightdesk_domain::money::ledger::{Account, Cause, Entry};
use nightdesk_domain::refusal::within;

use crate::prelude::*;
use crate::workflows::messaging::inbox;
use crate::workflows::money::ledger;
use crate::workflows::settings;

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct MemberBalance {
    pub user_id: Id,
    /// With the bonus.
    pub balance_fen: Fen,
    pub bonus_fen: Fen,
}

/// A balance after a change, with what the audit log says of it.
pub struct Changed {
    pub balance: MemberBalance,
    pub changes: Vec<Change>,
}

pub async fn top_up_for_cash(tx: &Tx, scope: &Scope, user_id: &Id, amount_fen: Fen) -> Result<Changed> {
    tx.prefetch(items::settings());
    let merchant = settings::of_merchant(tx, &scope.merchant_id).await?;
    let bonus_fen = merchant.top_up_terms(&settings::load(tx).await?).bonus_fen(amount_fen)?;
    change(
        tx,
        scope,
        user_id,
        Cause::CashTopUp,
        [(Account::Cash, amount_fen), (Account::MerchantSubsidy, bonus_fen)],
    )
    .await
}

pub async fn adjust(
    tx: &Tx,
    scope: &Scope,
    user_id: &Id,
    paid_change_fen: Fen,
    bonus_change_fen: Fen,
) -> Result<Changed> {
    within("paid_change_fen", paid_change_fen, -MAX_PRICE_FEN..=MAX_PRICE_FEN)?;
    within("bonus_change_fen", bonus_change_fen, -MAX_PRICE_FEN..=MAX_PRICE_FEN)?;
    let parts = [paid_change_fen, bonus_change_fen];
    if parts == [0, 0] {
        return Err(Refusal::invalid(
            "paid_change_fen",
            phrase!("give this or `bonus_change_fen`", "请填写要调整的金额"),
        )
        .into());
    }
    change(tx, scope, user_id, Cause::Adjusted, parts.map(|fen| (Account::MerchantSubsidy, fen))).await
}

/// Paying any of it back forfeits the whole bonus, or topping up and asking for the money back would earn one.
pub async fn pay_back(tx: &Tx, scope: &Scope, user_id: &Id, amount_fen: Fen) -> Result<Changed> {
    within("amount_fen", amount_fen, 1..=Fen::MAX)?;
    let bonus_fen = ledger::wallet(tx, user_id, Some(&scope.merchant_id)).await?.bonus_fen;
    change(
        tx,
        scope,
        user_id,
        Cause::PaidBack,
        [(Account::Cash, -amount_fen), (Account::MerchantSubsidy, -bonus_fen)],
    )
    .await
}

async fn change(
    tx: &Tx,
    scope: &Scope,
    user_id: &Id,
    cause: Cause,
    parts: [(Account, Fen); 2],
) -> Result<Changed> {
    let merchant_id = &scope.merchant_id;
    tx.prefetch(items::merchant(merchant_id));
    let before = ledger::wallet(tx, user_id, Some(merchant_id)).await?;
    let entry =
        Entry { venue_id: scope.venue_id.clone(), ..before.entry(&tx.new_id(), cause, parts, tx.now()) };
    ledger::post(tx, vec![entry], Vec::new()).await?;
    let after = ledger::wallet(tx, user_id, Some(merchant_id)).await?;
    let balance_fen = after.balance_fen();
    let merchant = tx
        .peek(items::merchant(merchant_id))
        .await?
        .map(|merchant| merchant.name.to_string())
        .unwrap_or_default();
    let change_fen = balance_fen - before.balance_fen();
    inbox::notify(
        tx,
        user_id,
        Notice::BalanceChanged { merchant_id: merchant_id.clone(), merchant, change_fen, balance_fen },
    )
    .await?;
    let changes = [
        Change::of("paid_fen", before.paid_fen, after.paid_fen),
        Change::of("bonus_fen", before.bonus_fen, after.bonus_fen),
    ];
    Ok(Changed {
        balance: MemberBalance { user_id: user_id.clone(), balance_fen, bonus_fen: after.bonus_fen },
        changes: changes.into_iter().flatten().collect(),
    })
}
