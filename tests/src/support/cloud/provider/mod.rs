//! WeChat Pay, behind the gateway's trait. Its wire protocol has tests of its own, against the local simulator.

mod bill;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Weak};

use async_trait::async_trait;
use nightdesk::wechat::{Refund, Trade, TradeState};
use nightdesk_domain::money::provider::{Capture, Channel, Payee, PaymentReport, RefundReport, RefundStatus};
use nightdesk_domain::{Fen, Timestamp};
use nightdesk_gateways::clock::Clock;
use nightdesk_gateways::payments::{
    Bill, CashierParams, Notification, NotificationError, PaymentProvider, Prepay, ProviderError,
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
    transfers: BTreeMap<String, (Fen, TransferReport)>,
    /// All that were ever sent. One that comes late says what was true then.
    notifications: Vec<Notification>,
}

pub struct Provider {
    env: Arc<Env>,
    books: Mutex<Books>,
    itself: Weak<Self>,
}

fn payee() -> Payee {
    Payee { merchant_id: "1900000001".to_owned(), app_id: "wx0000000000000001".to_owned() }
}

fn refused(code: &str) -> ProviderError {
    ProviderError::Refused { code: code.to_owned(), message: "refused".to_owned() }
}

fn report_on(trade: &Trade) -> PaymentReport {
    let Trade { payment_id, amount_fen, .. } = trade.clone();
    let transaction_id = format!("42{payment_id}");
    match trade.paid_at {
        Some(paid_at) => {
            PaymentReport::Paid(Capture { payment_id, payee: payee(), transaction_id, amount_fen, paid_at })
        }
        None if trade.state == TradeState::Closed => PaymentReport::Closed,
        None => PaymentReport::Unpaid,
    }
}

impl Books {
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
        let Some((trade, expires_at)) = books.trades.get_mut(payment_id) else { return false };
        // WeChat keeps a payment open for a minute at least, whatever it is told.
        if trade.state != TradeState::Unpaid || now > *expires_at + chrono::TimeDelta::minutes(1) {
            return false;
        }
        (trade.state, trade.paid_at) = (TradeState::Paid, Some(now));
        if let PaymentReport::Paid(capture) = report_on(trade) {
            self.notify(books, Notification::Paid(capture));
        }
        self.env.trace(|| format!("{payment_id} is paid"));
        true
    }

    pub fn trades(&self) -> Vec<Trade> {
        self.books.lock().trades.values().map(|(trade, _)| trade.clone()).collect()
    }

    pub fn transferred_fen(&self) -> Fen {
        let books = self.books.lock();
        books.transfers.values().filter(|(_, state)| *state == TransferReport::Paid).map(|(fen, _)| fen).sum()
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
    async fn payee(&self, _: Channel) -> Result<Payee, ProviderError> {
        Ok(payee())
    }

    async fn prepay(&self, prepay: &Prepay) -> Result<CashierParams, ProviderError> {
        let Prepay { payment_id, amount_fen, expires_at, .. } = prepay.clone();
        let new = Trade {
            payment_id,
            amount_fen,
            state: TradeState::Unpaid,
            paid_at: None,
            refunds: Vec::new(),
            sub_merchant_id: None,
            shared_fen: 0,
            subsidy_fen: 0,
            is_shipped: false,
        };
        self.call(|books| {
            let (trade, _) = books.trades.entry(new.payment_id.clone()).or_insert((new.clone(), expires_at));
            let params = [("prepay_id".to_owned(), new.payment_id.clone())].into();
            if *trade == new {
                Ok(CashierParams { params, valid_until: expires_at })
            } else {
                Err(ProviderError::NumberSpent)
            }
        })
        .await
    }

    async fn query(&self, payment_id: &str) -> Result<PaymentReport, ProviderError> {
        self.call(|books| {
            Ok(books.trades.get(payment_id).map_or(PaymentReport::Unknown, |(trade, _)| report_on(trade)))
        })
        .await
    }

    async fn close(&self, payment_id: &str) -> Result<PaymentReport, ProviderError> {
        self.call(|books| {
            let Some((trade, _)) = books.trades.get_mut(payment_id) else {
                return Ok(PaymentReport::Unknown);
            };
            if trade.state == TradeState::Unpaid {
                trade.state = TradeState::Closed;
            }
            Ok(report_on(trade))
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

    async fn query_refund(&self, number: &str) -> Result<Option<RefundReport>, ProviderError> {
        let is_skipped = |books: &mut Books| {
            self.env.bug == Some(Bug::RenumberedRefund) && books.queried_refunds.insert(number.to_owned())
        };
        self.call(|books| Ok(books.refund_report(number).filter(|_| !is_skipped(books)))).await
    }

    async fn bill(&self, date: chrono::NaiveDate) -> Result<Bill, ProviderError> {
        self.call(|books| Ok(bill::of(books, date, self.env.time.now()))).await
    }

    async fn transfer(&self, transfer: &TransferRequest) -> Result<TransferReport, ProviderError> {
        self.call(|books| {
            let number = transfer.number.clone();
            if let Some((_, state)) = books.transfers.get(&number) {
                return Ok(state.clone());
            }
            let lapsed = TransferReport::Failed { cause: "OVERDUE_CLOSE".to_owned() };
            let end = if self.env.chance.strikes(Fault::RefundFails) { lapsed } else { TransferReport::Paid };
            books.transfers.insert(number.clone(), (transfer.amount_fen, TransferReport::UnderWay));
            self.later(self.env.chance.between(1, 10 * MINUTE), move |_, books| {
                books.transfers.get_mut(&number).unwrap().1 = end
            });
            Ok(TransferReport::UnderWay)
        })
        .await
    }

    async fn query_transfer(&self, number: &str) -> Result<Option<TransferReport>, ProviderError> {
        self.call(|books| Ok(books.transfers.get(number).map(|(_, state)| state.clone()))).await
    }

    async fn read_notification(
        &self,
        _: &http::HeaderMap,
        body: &[u8],
    ) -> Result<Notification, NotificationError> {
        Ok(self.books.lock().notifications[serde_json::from_slice::<usize>(body).unwrap()].clone())
    }
}
