use nightdesk_domain::money::ledger::{Account, Cause, Entry};
use nightdesk_domain::money::statement::Earner;

use crate::prelude::*;
use crate::workflows::money::ledger;
use crate::workflows::settings;
use crate::workflows::statements::StatementView;

pub fn endpoint() -> Function {
    let summary =
        "Record that a merchant has paid the platform its latest statement's balance, which was below zero";
    Endpoint::post("/api/admin/statement/record-repayment", Access::Staff(Permission::Administer), summary)
        .command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    statement_id: Id,
    /// The bank's reference.
    reason: Note,
}

async fn decide(tx: Tx, call: Call, Input { statement_id, reason }: Input) -> Result<StatementView> {
    tx.prefetch(items::settings());
    let mut statement = tx.require(items::statement(&statement_id)).await?;
    let Earner::Merchant(merchant_id) = statement.earner.clone() else {
        return Err(Reason::NothingDue.into());
    };
    if statement.record_repayment(reason.clone(), tx.now())? {
        if tx.require(items::last_statement(&statement.earner)).await?.statement_id != statement_id {
            let cause = phrase!(
                "A later statement has taken this balance over.",
                "该余额已结转到之后的结算单，请在最新一期登记。"
            );
            return Err(Reason::WrongState.saying(cause).into());
        }
        let postings =
            [(Account::PaidOut, statement.balance_fen()), (Account::Bank, -statement.balance_fen())];
        call.audit(&tx, Some(&Scope::merchant(&merchant_id)), &statement_id, Some(reason))?;
        let entry =
            Entry { merchant_id, ..Entry::apart(&statement_id, 1, Cause::PaidOut, postings, tx.now()) };
        ledger::post(&tx, vec![entry], Vec::new()).await?;
        tx.put(&statement)?;
    }
    Ok(StatementView::of(statement, &settings::load(&tx).await?))
}
