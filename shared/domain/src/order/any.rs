use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Summary;
use crate::class::{PassOrder, SeatOrder};
use crate::job::Job;
use crate::mall::{MallOrder, SubOrderState};
use crate::partner::ShareOrder;
use crate::role::Scope;
use crate::visit::Visit;
use crate::wallet::TopUp;
use crate::{Fen, Id, Reason, Refusal, phrase};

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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum OrderKind {
    Visit,
    Seat,
    Pass,
    Job,
    Mall,
    TopUp,
    Share,
}

impl std::ops::Deref for AnyOrder {
    type Target = dyn Summary;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::Visit(visit) => &**visit,
            Self::Seat(seat) => seat,
            Self::Pass(pass) => pass,
            Self::Job(job) => &**job,
            Self::Mall(order) => order,
            Self::TopUp(top_up) => top_up,
            Self::Share(share) => share,
        }
    }
}

impl AnyOrder {
    pub fn kind(&self) -> OrderKind {
        match self {
            Self::Visit(_) => OrderKind::Visit,
            Self::Seat(_) => OrderKind::Seat,
            Self::Pass(_) => OrderKind::Pass,
            Self::Job(_) => OrderKind::Job,
            Self::Mall(_) => OrderKind::Mall,
            Self::TopUp(_) => OrderKind::TopUp,
            Self::Share(_) => OrderKind::Share,
        }
    }

    /// What counts toward a membership tier. A top-up counts as it is spent. Cash does not count, or a merchant
    /// could hand out the platform's rewards.
    pub fn spent_fen(&self) -> Fen {
        let order = self.order();
        if matches!(self, Self::TopUp(_)) {
            return 0;
        }
        (order.borne_fen() - order.debt_fen() - order.fee_in_cash_fen()).max(0)
    }

    /// Who invoices it, and for how much. A top-up is invoiced as it is spent.
    pub fn invoiceable(&self, shop_id: Option<&Id>) -> Result<(Scope, Fen), Refusal> {
        let order = self.order();
        let (scope, amount_fen) = match (self, shop_id) {
            (Self::Mall(mall), Some(shop_id)) => {
                let sub = mall.sub_order(shop_id)?;
                (
                    Scope::merchant(&sub.merchant_id),
                    if sub.state() == SubOrderState::Completed { sub.kept_fen() } else { 0 },
                )
            }
            (Self::Mall(_), None) => {
                return Err(Refusal::invalid(
                    "shop_id",
                    phrase!("each shop issues its own invoice", "各店铺分别开票"),
                ));
            }
            (_, Some(_)) => return Err(Refusal::not_found("order")),
            (Self::TopUp(_), None) => (order.scope.clone(), 0),
            _ => (order.scope.clone(), order.settled_fee_fen().map_or(0, |_| order.kept_fen())),
        };
        let refusal = || {
            Reason::WrongState.saying(phrase!(
                "An invoice is for what was paid on a completed order.",
                "订单完成且有实付金额后才能开票。"
            ))
        };
        if amount_fen > 0 { Ok((scope, amount_fen)) } else { Err(refusal()) }
    }

    pub fn into_visit(self) -> Option<Visit> {
        if let Self::Visit(visit) = self { Some(*visit) } else { None }
    }
}
