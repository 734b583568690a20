//! What staff do to a member's stored value.

use nightdesk_domain::MAX_PRICE_FEN;
use nightdesk_domain::accounts::audit_log::Change;
use nightdesk_domain::language::yuan;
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
        &[[(Account::Cash, amount_fen), (Account::MerchantSubsidy, bonus_fen)]],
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
    change(tx, scope, user_id, Cause::Adjusted, &[parts.map(|fen| (Account::MerchantSubsidy, fen))]).await
}

/// Paying any of it back forfeits the whole bonus. What has been spent of that comes out of the paid balance.
pub async fn pay_back(tx: &Tx, scope: &Scope, user_id: &Id, amount_fen: Fen) -> Result<Changed> {
    within("amount_fen", amount_fen, 1..=Fen::MAX)?;
    let wallet = ledger::wallet(tx, user_id, Some(&scope.merchant_id)).await?;
    if amount_fen > wallet.most_pay_back_fen() {
        let (most, spent) = (yuan(wallet.most_pay_back_fen()), yuan(wallet.spent_bonus_fen()));
        return Err(Reason::LowBalance
            .saying(phrase!(
                "At most {most} can be paid back, after {spent} of bonus that was spent.",
                "扣除已使用的赠送金额 {spent} 后，最多可退回 {most}。"
            ))
            .into());
    }
    let paid = [(Account::Cash, -amount_fen), (Account::MerchantSubsidy, 0)];
    let forfeited = [wallet.spent_bonus_fen(), wallet.bonus_fen].map(|fen| (Account::MerchantSubsidy, -fen));
    change(tx, scope, user_id, Cause::PaidBack, &[paid, forfeited]).await
}

/// Each of `entries` has what goes to the paid balance and to the bonus.
async fn change(
    tx: &Tx,
    scope: &Scope,
    user_id: &Id,
    cause: Cause,
    entries: &[[(Account, Fen); 2]],
) -> Result<Changed> {
    let merchant_id = &scope.merchant_id;
    tx.prefetch(items::merchant(merchant_id));
    let before = ledger::wallet(tx, user_id, Some(merchant_id)).await?;
    let change_id = tx.new_id();
    let entries = (1..).zip(entries).map(|(number, parts)| Entry {
        number,
        venue_id: scope.venue_id.clone(),
        ..before.entry(&change_id, cause, *parts, tx.now())
    });
    ledger::post(tx, entries.filter(|entry| !entry.postings_fen.is_empty()).collect(), Vec::new()).await?;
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
