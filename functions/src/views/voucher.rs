use nightdesk_domain::language::Language;
use nightdesk_domain::money::voucher_source::VoucherSource;
use nightdesk_domain::vouchers::{Redemption, RedemptionState, VoucherWay};

use crate::prelude::*;

#[derive(Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "Redemption")]
pub struct RedemptionView {
    /// Once it is redeemed, also the id of the card or pass that it has bought, and of that one's order.
    pub redemption_id: Id,
    pub state: RedemptionState,
    pub source: VoucherSource,
    pub way: VoucherWay,
    /// The last four characters of its code.
    pub code_ending: String,
    pub deal_id: Id,
    pub deal: Name,
    pub price_fen: Fen,
    pub customer_id: Id,
    /// The visit that it is for.
    pub order_id: Option<Id>,
    pub created_at: Timestamp,
    /// Set if it is `refused`.
    pub refusal: Option<String>,
}

impl RedemptionView {
    pub fn of(redemption: Redemption, language: Language) -> Self {
        Self {
            refusal: redemption.refusal().map(|refusal| refusal.message.into_language(language)),
            code_ending: redemption.voucher.ending().to_owned(),
            redemption_id: redemption.redemption_id,
            state: redemption.state,
            source: redemption.voucher.source,
            way: redemption.voucher.way,
            deal_id: redemption.deal.deal_id,
            deal: redemption.deal.name,
            price_fen: redemption.deal.price_fen,
            customer_id: redemption.customer_id,
            order_id: redemption.visit_id,
            created_at: redemption.created_at,
        }
    }
}
