//! 平台收付通 and shipping information: what each seller's account holds, and when WeChat lets it be shared.

use std::collections::BTreeMap;

use async_trait::async_trait;
use chrono::{NaiveDate, TimeDelta};
use nightdesk_domain::accounts::onboarding::{OnboardingState, OnboardingStatus};
use nightdesk_domain::money::provider::{Channel, Contract, MovementKind, RefundStatus};
use nightdesk_domain::orders::{Movement, MovementReport, Order, Trade};
use nightdesk_domain::{Fen, Id, Timestamp};
use nightdesk_gateways::clock::Clock;
use nightdesk_gateways::complaints::{ComplaintMessage, Complaints, PayerComplaint};
use nightdesk_gateways::mini_program::{MiniProgram, ShippingOutcome, ShippingReport};
use nightdesk_gateways::payments::{Prepay, ProviderError};
use nightdesk_gateways::push::PushError;
use nightdesk_gateways::sellers::{Application, SellerAccounts};

use super::{Books, Provider, WECHAT_MS, bill, refused};
use crate::cloud::{Bug, Fault, HOUR, MINUTE};

const HELD_FOR: TimeDelta = TimeDelta::days(180);

#[derive(Default)]
pub(super) struct Sellers {
    /// Each application's account. All are approved.
    accounts: BTreeMap<String, String>,
    terms: BTreeMap<String, Terms>,
    pub movements: BTreeMap<String, Moved>,
}

struct Terms {
    is_held: bool,
    declared_subsidy_fen: Fen,
    /// A mini-program's payment has none until it is reported as shipped.
    settles_at: Option<Timestamp>,
}

pub(super) struct Moved {
    pub kind: MovementKind,
    pub amount_fen: Fen,
    pub at: Timestamp,
    pub end: MovementReport,
    /// Until then a query says that it is under way.
    known_at: Timestamp,
}

impl Sellers {
    pub fn open(&mut self, prepay: &Prepay) -> Result<(), ProviderError> {
        let settles_at = (prepay.channel != Channel::MiniProgram).then_some(Timestamp::MIN_UTC);
        for trade in &prepay.trades {
            if !self.accounts.values().any(|account| *account == trade.sub_merchant_id) {
                return Err(refused("NO_AUTH"));
            }
            let terms = Terms {
                is_held: trade.is_held_for_sharing(),
                declared_subsidy_fen: trade.subsidy_fen,
                settles_at,
            };
            self.terms.entry(trade.number.to_string()).or_insert(terms);
        }
        Ok(())
    }
}

impl Books {
    /// What a trade has left after refunds, with its subsidy, and whether that is still held.
    fn proceeds(&self, number: &str, now: Timestamp) -> (Fen, bool) {
        let trade = &self.trades[number].0;
        let standing = trade.refunds.iter().filter(|refund| refund.status != RefundStatus::Closed);
        let left_fen = trade.amount_fen - standing.map(|refund| refund.amount_fen).sum::<Fen>();
        let is_held = self.sellers.terms.get(number).is_some_and(|terms| terms.is_held)
            && left_fen > 0
            && trade.paid_at.is_some_and(|paid_at| now < paid_at + HELD_FOR);
        (left_fen - bill::fee_fen(left_fen) + trade.subsidy_fen, is_held)
    }

    fn allows(&self, number: &str, movement: &Movement, now: Timestamp) -> bool {
        let (trade, terms) = (&self.trades[number].0, &self.sellers.terms[number]);
        let (proceeds_fen, is_held) = self.proceeds(number, now);
        let is_open = is_held
            && terms.settles_at.is_some_and(|at| at <= now)
            && trade.paid_at.is_some_and(|at| at + TimeDelta::seconds(30) <= now);
        match movement.kind {
            MovementKind::Subsidy => {
                is_open
                    && trade.shared_fen == 0
                    && trade.subsidy_fen + movement.amount_fen <= terms.declared_subsidy_fen
            }
            MovementKind::Share => {
                is_open && (trade.shared_fen + movement.amount_fen) * 10 <= proceeds_fen * 3
            }
            MovementKind::Release => is_open,
            MovementKind::ShareReturn => movement.amount_fen <= trade.shared_fen,
            MovementKind::SubsidyReturn => {
                movement.amount_fen <= trade.subsidy_fen
                    && trade.refunds.iter().any(|refund| refund.status == RefundStatus::Succeeded)
            }
        }
    }

    fn apply(&mut self, number: &str, movement: &Movement) {
        let trade = &mut self.trades.get_mut(number).unwrap().0;
        match movement.kind {
            MovementKind::Subsidy => trade.subsidy_fen += movement.amount_fen,
            MovementKind::SubsidyReturn => trade.subsidy_fen -= movement.amount_fen,
            MovementKind::Share => trade.shared_fen += movement.amount_fen,
            MovementKind::ShareReturn => trade.shared_fen -= movement.amount_fen,
            MovementKind::Release => self.sellers.terms.get_mut(number).unwrap().is_held = false,
        }
    }
}

impl Provider {
    /// Whether the seller still cannot use a trade's money.
    pub fn holds(&self, number: &str) -> bool {
        self.books.lock().proceeds(number, self.env.time.now()).1
    }

    /// By account, less the fees in the bills of the days that `is_billed`.
    pub fn seller_balances(&self, is_billed: impl Fn(NaiveDate) -> bool) -> BTreeMap<String, Fen> {
        let (books, mut balances) = (self.books.lock(), BTreeMap::new());
        for row in bill::rows(&books, Contract::Partner) {
            let seller = row.trade.sub_merchant_id.clone().unwrap();
            let moved_fen = match row.refund {
                Some(refund) if refund.status == RefundStatus::Succeeded => -refund.amount_fen,
                Some(_) => 0,
                None => row.trade.amount_fen + row.trade.subsidy_fen - row.trade.shared_fen,
            };
            *balances.entry(seller).or_default() +=
                moved_fen - if is_billed(row.date()) { row.fee_fen() } else { 0 };
        }
        balances
    }
}

#[async_trait]
impl SellerAccounts for Provider {
    async fn apply(&self, application: Application<'_>) -> Result<(), ProviderError> {
        self.call(|books| {
            let account = format!("{}", 1_900_001_001 + books.sellers.accounts.len());
            books.sellers.accounts.entry(application.number.to_owned()).or_insert(account);
            Ok(())
        })
        .await
    }

    async fn application(&self, number: &str) -> Result<Option<OnboardingStatus>, ProviderError> {
        let approved = |account: &String| OnboardingStatus {
            sub_merchant_id: Some(account.clone()),
            ..OnboardingState::Approved.into()
        };
        self.call(|books| Ok(books.sellers.accounts.get(number).map(approved))).await
    }

    async fn make(
        &self,
        _: &Order,
        trade: &Trade,
        movement: &Movement,
    ) -> Result<MovementReport, ProviderError> {
        self.call(|books| {
            let (now, chance) = (self.env.time.now(), &self.env.chance);
            if !books.sellers.movements.contains_key(&*movement.number) {
                if !books.allows(&trade.number, movement, now) {
                    return Ok(MovementReport::Refused { cause: "INVALID_REQUEST".to_owned() });
                }
                let is_release = movement.kind == MovementKind::Release;
                let end = if !is_release && chance.strikes(Fault::RefundFails) {
                    MovementReport::Failed { cause: "ACCOUNT_ABNORMAL".to_owned() }
                } else {
                    books.apply(&trade.number, movement);
                    MovementReport::Made
                };
                let known_at = now
                    + TimeDelta::milliseconds(if is_release {
                        0
                    } else {
                        chance.pick(&[0, 100, 3 * MINUTE])
                    });
                let moved =
                    Moved { kind: movement.kind, amount_fen: movement.amount_fen, at: now, end, known_at };
                books.sellers.movements.insert(movement.number.to_string(), moved);
            } else if self.env.bug == Some(Bug::RenumberedShare) && books.allows(&trade.number, movement, now)
            {
                books.apply(&trade.number, movement);
            }
            let moved = &books.sellers.movements[&*movement.number];
            Ok(if now < moved.known_at { MovementReport::UnderWay } else { moved.end.clone() })
        })
        .await
    }
}

#[async_trait]
impl MiniProgram for Provider {
    async fn report_shipping(&self, report: &ShippingReport<'_>) -> Result<ShippingOutcome, PushError> {
        let ship = || {
            let (books, number) = (&mut *self.books.lock(), &**report.receipt.number());
            books.trades.get_mut(number).unwrap().0.is_shipped = true;
            if let Some(terms) = books.sellers.terms.get_mut(number) {
                // A buyer who confirms receipt settles it sooner than the two days.
                let wait = TimeDelta::milliseconds(self.env.chance.pick(&[MINUTE, HOUR, 48 * HOUR]));
                terms.settles_at.get_or_insert(self.env.time.now() + wait);
            }
            ShippingOutcome::Done
        };
        Ok(self.env.call(WECHAT_MS, ship).await?)
    }

    async fn code(&self, _: &str) -> Result<Vec<u8>, PushError> {
        Err(PushError::NotSetUp)
    }
}

/// Nobody here complains in WeChat, since that moves no money.
#[async_trait]
impl Complaints for Provider {
    async fn subscribe(&self, _: Contract) -> Result<bool, ProviderError> {
        Ok(false)
    }

    async fn open_complaints(
        &self,
        _: Contract,
        _: NaiveDate,
        _: NaiveDate,
    ) -> Result<Vec<Id>, ProviderError> {
        Ok(Vec::new())
    }

    async fn complaint(&self, _: Contract, _: &Id) -> Result<PayerComplaint, ProviderError> {
        Err(refused("RESOURCE_NOT_EXISTS"))
    }

    async fn messages(&self, _: Contract, _: &Id) -> Result<Vec<ComplaintMessage>, ProviderError> {
        Err(refused("RESOURCE_NOT_EXISTS"))
    }

    async fn respond(&self, _: Contract, _: &PayerComplaint, _: &str) -> Result<(), ProviderError> {
        Err(refused("RESOURCE_NOT_EXISTS"))
    }

    async fn complete(&self, _: Contract, _: &PayerComplaint) -> Result<(), ProviderError> {
        Err(refused("RESOURCE_NOT_EXISTS"))
    }
}
