//! WeChat Pay, behind the gateway's trait. Its wire protocol has tests of its own, against the local simulator.

mod bill;
mod sellers;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Weak};

use async_trait::async_trait;
use chrono::TimeDelta;
use nightdesk::wechat::{Refund, Trade, TradeState};
use nightdesk_domain::money::provider::{
    Capture, CapturedTrade, Channel, Contract, Payee, PaymentReport, RefundReport, RefundStatus,
};
use nightdesk_domain::orders::reconciliation::BillKind;
use nightdesk_domain::{Fen, Timestamp};
use nightdesk_gateways::clock::Clock;
use nightdesk_gateways::payments::{
    Bill, CashierParams, Notification, NotificationError, PaymentProvider, PaymentRef, Prepay, ProviderError,
    RefundRequest, TransferReport, TransferRequest,
};
use parking_lot::Mutex;
use serde_json::json;

use super::delivery::Event;
use super::{Bug, Env, Fault, MINUTE, SECOND};

pub(super) const WECHAT_MS: i64 = 150;

#[derive(Default)]
struct Books {
    trades: BTreeMap<String, (Trade, Timestamp)>,
    /// The payment of each refund, and when it was accepted.
    refunds: BTreeMap<String, (String, Timestamp)>,
    queried_refunds: BTreeSet<String>,
    /// The numbers of each payment's trades. A payment that the operator collects is its own only trade.
    payments: BTreeMap<String, Vec<String>>,
    /// With the time at which each ended.
    transfers: BTreeMap<String, (Fen, TransferReport, Timestamp)>,
    sellers: sellers::Sellers,
    /// All that were ever sent. One that comes late says what was true then.
    notifications: Vec<Notification>,
}

pub struct Provider {
    env: Arc<Env>,
    books: Mutex<Books>,
    itself: Weak<Self>,
}

fn payee(contract: Contract) -> Payee {
    let merchant_id = if contract == Contract::Direct { "1900000001" } else { "1900000100" };
    Payee { merchant_id: merchant_id.to_owned(), app_id: "wx0000000000000001".to_owned() }
}

fn contract_of(trade: &Trade) -> Contract {
    if trade.sub_merchant_id.is_some() { Contract::Partner } else { Contract::Direct }
}

fn refused(code: &str) -> ProviderError {
    ProviderError::Refused { code: code.to_owned(), message: "refused".to_owned() }
}

impl Books {
    fn report_on(&self, payment_id: &str) -> PaymentReport {
        let Some(numbers) = self.payments.get(payment_id) else { return PaymentReport::Unknown };
        let trades = Vec::from_iter(numbers.iter().map(|number| &self.trades[number].0));
        let captured = |trade: &&Trade| {
            Some(CapturedTrade {
                number: trade.payment_id.clone(),
                sub_merchant_id: trade.sub_merchant_id.clone()?,
                transaction_id: format!("42{}", trade.payment_id),
                amount_fen: trade.amount_fen,
            })
        };
        match trades[0].paid_at {
            Some(paid_at) => PaymentReport::Paid(Capture {
                payment_id: payment_id.to_owned(),
                payee: payee(contract_of(trades[0])),
                transaction_id: format!("42{}", numbers[0]),
                amount_fen: trades.iter().map(|trade| trade.amount_fen).sum(),
                paid_at,
                trades: trades.iter().filter_map(captured).collect(),
            }),
            None if trades[0].state == TradeState::Closed => PaymentReport::Closed,
            None => PaymentReport::Unpaid,
        }
    }

    /// Takes all of a payment's trades out of `Unpaid`, if `is_in_time` for their expiry. Says whether it did.
    fn end(
        &mut self,
        payment_id: &str,
        paid_at: Option<Timestamp>,
        is_in_time: impl Fn(Timestamp) -> bool,
    ) -> bool {
        let mut has_ended = false;
        for number in self.payments.get(payment_id).into_iter().flatten() {
            let (trade, expires_at) = self.trades.get_mut(number).unwrap();
            if trade.state == TradeState::Unpaid && is_in_time(*expires_at) {
                trade.state = if paid_at.is_some() { TradeState::Paid } else { TradeState::Closed };
                (trade.paid_at, has_ended) = (paid_at, true);
            }
        }
        has_ended
    }

    fn refund(&mut self, number: &str) -> Option<&mut Refund> {
        let (trade, _) = self.trades.get_mut(&self.refunds.get(number)?.0)?;
        trade.refunds.iter_mut().find(|refund| refund.refund_number == number)
    }

    fn refund_report(&mut self, number: &str) -> Option<RefundReport> {
        let Refund { refund_number, amount_fen, status } = self.refund(number)?.clone();
        Some(RefundReport { refund_number, status, amount_fen: Some(amount_fen) })
    }
}

impl Provider {
    pub(super) fn new(env: Arc<Env>) -> Arc<Self> {
        Arc::new_cyclic(|itself| Self { env, books: Mutex::default(), itself: itself.clone() })
    }

    /// The customer enters their password. Says whether the payment was still open.
    pub fn pay(&self, payment_id: &str) -> bool {
        let (books, now) = (&mut *self.books.lock(), self.env.time.now());
        // WeChat keeps a payment open for a minute at least, whatever it is told.
        if !books.end(payment_id, Some(now), |expires_at| now <= expires_at + chrono::TimeDelta::minutes(1)) {
            return false;
        }
        if let PaymentReport::Paid(capture) = books.report_on(payment_id) {
            self.notify(books, Notification::Paid(capture));
        }
        self.env.trace(|| format!("{payment_id} is paid"));
        true
    }

    pub fn trades(&self) -> Vec<Trade> {
        self.books.lock().trades.values().map(|(trade, _)| trade.clone()).collect()
    }

    /// Whether one of the order's refunds is abnormal, and young enough to succeed after all.
    pub fn may_yet_refund(&self, order_id: &str) -> bool {
        let (books, since) = (self.books.lock(), self.env.time.now() - TimeDelta::minutes(5));
        books.trades.values().flat_map(|(trade, _)| &trade.refunds).any(|refund| {
            refund.status == RefundStatus::Abnormal
                && refund.refund_number.starts_with(order_id)
                && since < books.refunds[&refund.refund_number].1
        })
    }

    pub fn transferred_fen(&self) -> Fen {
        let books = self.books.lock();
        books
            .transfers
            .values()
            .filter(|(_, state, _)| *state == TransferReport::Paid)
            .map(|(fen, ..)| fen)
            .sum()
    }

    fn notify(&self, books: &mut Books, notification: Notification) {
        self.env.emit(Event::Notification(json!(books.notifications.len())));
        books.notifications.push(notification);
    }

    fn later(&self, delay: i64, act: impl FnOnce(&Self, &mut Books) + Send + 'static) {
        let provider = self.itself.upgrade().unwrap();
        self.env.after(delay, move || act(&provider, &mut provider.books.lock()));
    }

    async fn call<T>(
        &self,
        act: impl FnOnce(&mut Books) -> Result<T, ProviderError>,
    ) -> Result<T, ProviderError> {
        let outcome = self.env.call(WECHAT_MS, || act(&mut self.books.lock())).await;
        outcome.map_err(|error| ProviderError::Unknown(error.to_string()))?
    }

    fn accept_refund(
        &self,
        books: &mut Books,
        number: &str,
        request: &RefundRequest,
    ) -> Result<(), ProviderError> {
        let chance = &self.env.chance;
        let (trade, _) =
            books.trades.get_mut(&request.payment_id).ok_or_else(|| refused("RESOURCE_NOT_EXISTS"))?;
        let standing = trade.refunds.iter().filter(|refund| refund.status != RefundStatus::Closed);
        let left_fen = trade.amount_fen - standing.map(|refund| refund.amount_fen).sum::<Fen>();
        if trade.state != TradeState::Paid
            || request.paid_fen != trade.amount_fen
            || request.amount_fen > left_fen
            || request.sub_merchant_id != trade.sub_merchant_id
        {
            return Err(refused("INVALID_REQUEST"));
        }
        let fails = chance.strikes(Fault::RefundFails);
        if fails && chance.percent(30) {
            return Err(refused("NOT_ENOUGH"));
        }
        let (refund_number, status) = (number.to_owned(), RefundStatus::Processing);
        trade.refunds.push(Refund { refund_number, amount_fen: request.amount_fen, status });
        books.refunds.insert(number.to_owned(), (request.payment_id.clone(), self.env.time.now()));

        use RefundStatus::{Abnormal, Closed, Succeeded};
        let course = if fails {
            chance.pick(&[&[Closed][..], &[Abnormal], &[Abnormal, Succeeded]])
        } else {
            &[Succeeded]
        };
        let mut delay = 0;
        for &status in course {
            delay += chance.between(1, chance.pick(&[100, 5 * SECOND, 2 * MINUTE]));
            let number = number.to_owned();
            self.later(delay, move |provider, books| {
                books.refund(&number).unwrap().status = status;
                let report = books.refund_report(&number).unwrap();
                provider.notify(books, Notification::Refund(report));
            });
        }
        Ok(())
    }
}

#[async_trait]
impl PaymentProvider for Provider {
    async fn payee(&self, contract: Contract, _: Channel) -> Result<Payee, ProviderError> {
        Ok(payee(contract))
    }

    async fn prepay(&self, prepay: &Prepay) -> Result<CashierParams, ProviderError> {
        let Prepay { payment_id, amount_fen, expires_at, .. } = prepay.clone();
        let unpaid = |payment_id: &str, amount_fen, sub_merchant_id| Trade {
            payment_id: payment_id.to_owned(),
            amount_fen,
            state: TradeState::Unpaid,
            paid_at: None,
            refunds: Vec::new(),
            sub_merchant_id,
            shared_fen: 0,
            subsidy_fen: 0,
            is_shipped: false,
        };
        let sellers = prepay
            .trades
            .iter()
            .map(|trade| unpaid(&trade.number, trade.amount_fen, Some(trade.sub_merchant_id.clone())));
        let direct = prepay.trades.is_empty().then(|| unpaid(&payment_id, amount_fen, None));
        let trades = Vec::from_iter(sellers.chain(direct));
        self.call(|books| {
            books.sellers.open(prepay)?;
            books
                .payments
                .insert(payment_id.clone(), trades.iter().map(|trade| trade.payment_id.clone()).collect());
            for new in trades {
                if books.trades.entry(new.payment_id.clone()).or_insert((new.clone(), expires_at)).0 != new {
                    return Err(ProviderError::NumberSpent);
                }
            }
            Ok(CashierParams {
                params: [("prepay_id".to_owned(), payment_id)].into(),
                valid_until: expires_at,
            })
        })
        .await
    }

    async fn query(&self, payment: PaymentRef<'_>) -> Result<PaymentReport, ProviderError> {
        self.call(|books| Ok(books.report_on(payment.payment_id))).await
    }

    async fn close(&self, payment: PaymentRef<'_>) -> Result<PaymentReport, ProviderError> {
        self.call(|books| {
            books.end(payment.payment_id, None, |_| true);
            Ok(books.report_on(payment.payment_id))
        })
        .await
    }

    async fn refund(&self, request: &RefundRequest) -> Result<RefundReport, ProviderError> {
        self.call(|books| {
            let (number, is_known) =
                (&request.refund_number, books.refunds.contains_key(&request.refund_number));
            if !is_known {
                self.accept_refund(books, number, request)?;
            } else if self.env.bug == Some(Bug::RenumberedRefund) {
                self.accept_refund(books, &format!("{number}X{}", books.refunds.len()), request)?;
            }
            Ok(books.refund_report(number).unwrap())
        })
        .await
    }

    async fn query_refund(
        &self,
        number: &str,
        _: Option<&str>,
    ) -> Result<Option<RefundReport>, ProviderError> {
        let is_skipped = |books: &mut Books| {
            self.env.bug == Some(Bug::RenumberedRefund) && books.queried_refunds.insert(number.to_owned())
        };
        self.call(|books| Ok(books.refund_report(number).filter(|_| !is_skipped(books)))).await
    }

    async fn bill(&self, kind: BillKind, date: chrono::NaiveDate) -> Result<Bill, ProviderError> {
        self.call(|books| Ok(bill::of(books, kind, date, self.env.time.now()))).await
    }

    async fn transfer(&self, transfer: &TransferRequest) -> Result<TransferReport, ProviderError> {
        self.call(|books| {
            let number = transfer.number.clone();
            if let Some((_, state, _)) = books.transfers.get(&number) {
                return Ok(state.clone());
            }
            let lapsed = TransferReport::Failed { cause: "OVERDUE_CLOSE".to_owned() };
            let end = if self.env.chance.strikes(Fault::RefundFails) { lapsed } else { TransferReport::Paid };
            books
                .transfers
                .insert(number.clone(), (transfer.amount_fen, TransferReport::UnderWay, self.env.time.now()));
            self.later(self.env.chance.between(1, 10 * MINUTE), move |provider, books| {
                let (_, state, ended_at) = books.transfers.get_mut(&number).unwrap();
                (*state, *ended_at) = (end, provider.env.time.now());
            });
            Ok(TransferReport::UnderWay)
        })
        .await
    }

    async fn query_transfer(&self, number: &str) -> Result<Option<TransferReport>, ProviderError> {
        self.call(|books| Ok(books.transfers.get(number).map(|(_, state, _)| state.clone()))).await
    }

    async fn read_notification(
        &self,
        _: &http::HeaderMap,
        body: &[u8],
    ) -> Result<Notification, NotificationError> {
        Ok(self.books.lock().notifications[serde_json::from_slice::<usize>(body).unwrap()].clone())
    }
}
