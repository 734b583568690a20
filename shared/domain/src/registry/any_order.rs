//! An order of any kind.

use serde::{Deserialize, Serialize};

use crate::accounts::role::Scope;
use crate::cards::Card;
use crate::classes::{PassOrder, SeatOrder};
use crate::games::ShareOrder;
use crate::home_services::Job;
use crate::mall::{MallOrder, SubOrder, SubOrderState};
use crate::orders::{DamageState, OrderSummary, Trade, allocate};
use crate::visits::Visit;
use crate::wallet::TopUp;
use crate::{Fen, Id, Reason, Refusal, Timestamp, phrase};

/// An order as it is stored.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum AnyOrder {
    Visit(Box<Visit>),
    Seat(SeatOrder),
    Pass(PassOrder),
    Job(Box<Job>),
    Mall(MallOrder),
    TopUp(TopUp),
    Share(ShareOrder),
    Card(Box<Card>),
}

impl std::ops::Deref for AnyOrder {
    type Target = dyn OrderSummary;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::Visit(visit) => &**visit,
            Self::Seat(seat) => seat,
            Self::Pass(pass) => pass,
            Self::Job(job) => &**job,
            Self::Mall(order) => order,
            Self::TopUp(top_up) => top_up,
            Self::Share(share) => share,
            Self::Card(card) => &**card,
        }
    }
}

impl AnyOrder {
    /// What counts toward a membership tier. A top-up counts as it is spent. Cash does not count, or a merchant
    /// could hand out the platform's rewards.
    pub fn spent_fen(&self) -> Fen {
        let order = self.order();
        if matches!(self, Self::TopUp(_)) {
            return 0;
        }
        (order.net_fee_fen() - order.debt_fen() - order.fee_in_cash_fen()).max(0)
    }

    /// What each invoice would be for now: one for each shop of a mall order, and one with no shop for any other.
    ///
    /// Only the customer's own money on what is completed counts. A top-up is invoiced as it is spent, and its
    /// bonus never.
    pub fn invoice_amounts(&self) -> Vec<(Option<&Id>, Fen)> {
        let order = self.order();
        let bonus_fen = order.kept_through_fen(|method| !method.is_invoiceable());
        match self {
            Self::Mall(mall) => {
                let kept: Vec<_> = mall.sub_orders.iter().map(SubOrder::kept_fen).collect();
                let bonuses = allocate(bonus_fen.min(kept.iter().sum()), &kept);
                let amounts = mall.sub_orders.iter().zip(bonuses).map(|(sub, bonus_fen)| {
                    let is_completed = sub.state() == SubOrderState::Completed;
                    (Some(&sub.shop_id), if is_completed { sub.kept_fen() - bonus_fen } else { 0 })
                });
                amounts.collect()
            }
            Self::TopUp(_) => vec![(None, 0)],
            _ => vec![(None, order.settled_fee_fen().map_or(0, |_| order.kept_fen() - bonus_fen))],
        }
    }

    pub fn invoiceable_fen(&self, shop_id: Option<&Id>) -> Fen {
        self.invoice_amounts().into_iter().find(|(shop, _)| *shop == shop_id).map_or(0, |(_, fen)| fen)
    }

    /// Who invoices it, and for how much.
    pub fn invoiceable(&self, shop_id: Option<&Id>) -> Result<(Scope, Fen), Refusal> {
        let scope = match (self, shop_id) {
            (Self::Mall(mall), Some(shop_id)) => Scope::merchant(&mall.sub_order(shop_id)?.merchant_id),
            (Self::Mall(_), None) => {
                return Err(Refusal::invalid(
                    "shop_id",
                    phrase!("each shop issues its own invoice", "各店铺分别开票"),
                ));
            }
            (_, Some(_)) => return Err(Refusal::not_found("order")),
            (_, None) => self.order().scope.clone(),
        };
        match self.invoiceable_fen(shop_id) {
            0 => Err(Reason::WrongState.saying(phrase!(
                "An invoice is for your own money on a completed order, and not for what a bonus paid.",
                "订单完成且有实付金额后才能开票，赠送余额支付的部分不开票。"
            ))),
            amount_fen => Ok((scope, amount_fen)),
        }
    }

    /// When there is next something to share with each merchant that has collected for it.
    pub fn sharing_due(&self, job_claim_days: u32) -> Vec<(&Id, Timestamp)> {
        let order = self.order();
        let due = |id| Some((id, order.sharing_due_at(id, self.claims_end(id, job_claim_days))?));
        order.seller_ids().into_iter().filter_map(due).collect()
    }

    /// Whether its customer has asked for money back, and waits for the decision.
    pub fn has_open_claim(&self) -> bool {
        match self {
            Self::Visit(visit) => visit.order.is_damage(DamageState::Disputed),
            Self::Job(job) => job.order().is_frozen(),
            Self::Mall(mall) => mall.sub_orders.iter().any(|sub| sub.open_claim().is_some()),
            _ => false,
        }
    }

    /// A seller in a cart must not learn what was bought from the others.
    pub fn description_for(&self, trade: Option<&Trade>) -> String {
        match (self, trade) {
            (Self::Mall(mall), Some(trade)) => {
                mall.description_of(|shop_id| trade.shop_ids.contains(shop_id))
            }
            _ => self.description(),
        }
    }

    pub fn into_card(self) -> Option<Card> {
        if let Self::Card(card) = self { Some(*card) } else { None }
    }

    pub fn into_visit(self) -> Option<Visit> {
        if let Self::Visit(visit) = self { Some(*visit) } else { None }
    }
}
