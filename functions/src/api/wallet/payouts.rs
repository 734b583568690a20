use nightdesk_domain::accounts::role::Role;
use nightdesk_domain::money::statement::Earner;

use crate::prelude::*;
use crate::workflows::statements::StatementView;
use crate::workflows::{accounts, settings};

pub fn endpoint() -> Function {
    let summary =
        "List the statements that are paid to your WeChat, as a worker or a merchant's owner, newest first";
    Endpoint::get("/api/wallet/payouts", Access::User, summary).query(read)
}

async fn read(tx: Tx, call: Call, _: Empty) -> Result<Paged<StatementView>> {
    let user_id = call.user_id()?;
    tx.prefetch(items::settings());
    let roles = tx.peek_required(items::user(user_id)).await?.roles;
    let merchants = roles.into_iter().filter_map(|role| match role {
        Role::MerchantOwner { merchant_id } => Some(Earner::Merchant(merchant_id)),
        _ => None,
    });
    let earners: Vec<_> = merchants.chain([Earner::Worker(user_id.clone())]).collect();
    let mut statements = Vec::new();
    for earner in &earners {
        for statement in call.app.store.all(&items::statements(Some(earner)), Span::default()).await? {
            if let Some(recipient_id) =
                statement.payout.as_ref().and_then(|payout| payout.recipient_id.as_ref())
                && accounts::current_id(&tx, recipient_id).await? == *user_id
            {
                statements.push(statement);
            }
        }
    }
    statements.sort_by(|one, other| other.statement_id.cmp(&one.statement_id));
    let settings = settings::load(&tx).await?;
    Ok(statements.into_iter().map(|statement| StatementView::of(statement, &settings)).collect())
}
