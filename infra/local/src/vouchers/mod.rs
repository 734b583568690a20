//! Stand-ins for Meituan and Douyin. They follow what is known of the platforms' documents, and share no code with the
//! clients.

mod douyin;
mod meituan;
pub mod server;

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use nightdesk_domain::money::voucher_source::VoucherSource;
use nightdesk_gateways::clock::Clock;
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::request::Request;

/// The shop that a voucher is for, and that an owner authorises, unless another is named.
pub const DEMO_SHOP: &str = "7100000000000000001";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fault {
    /// It answers 503.
    Down,
    /// It redeems and undoes after 20 seconds, which is longer than anyone waits.
    Slow,
    /// It redeems and undoes, and then says that it timed out.
    LostReplies,
    /// It says that it timed out on those, and has done nothing.
    LostRequests,
    Throttled,
    /// Its access tokens expire, once.
    ExpiredToken,
    /// The merchant has withdrawn its grant.
    Revoked,
    /// Douyin holds each voucher for review, and redeems it by itself ten minutes later.
    Review,
}

/// What a customer buys in the platform's app.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sale {
    pub source: VoucherSource,
    pub platform_deal_id: u64,
    pub title: Option<String>,
    pub price_fen: i64,
    /// 1 if left out.
    pub uses: Option<usize>,
    pub shop_id: Option<String>,
    /// 90 if left out.
    pub valid_days: Option<i64>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Use {
    /// In the future while it is under review.
    pub at: i64,
    pub id: u64,
    /// Meituan's `requestId`, or Douyin's `verify_token`. Empty for one made in the platform's own app.
    pub request: String,
    pub undone_at: Option<i64>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Sold {
    pub code: String,
    pub id: u64,
    pub sale: Sale,
    pub expires_at: i64,
    pub is_refunded: bool,
    pub uses: Vec<Use>,
}

impl Sold {
    pub fn standing_uses(&self, now: i64) -> impl DoubleEndedIterator<Item = &Use> {
        self.uses.iter().filter(move |used| used.undone_at.is_none() && used.at <= now)
    }

    fn total(&self) -> usize {
        self.sale.uses.unwrap_or(1)
    }

    fn left(&self, now: i64) -> usize {
        self.total() - self.standing_uses(now).count()
    }

    fn shop_id(&self) -> &str {
        self.sale.shop_id.as_deref().unwrap_or(DEMO_SHOP)
    }

    fn title(&self) -> &str {
        self.sale.title.as_deref().unwrap_or("团购套餐")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Purpose {
    Authorisation,
    MeituanAccess,
    MeituanRefresh,
    DouyinAccess,
    Verify,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Token {
    purpose: Purpose,
    /// The shop or voucher that it is for.
    subject: String,
    expires_at: i64,
}

/// What a restart keeps.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct State {
    sold: BTreeMap<String, Sold>,
    tokens: BTreeMap<String, Token>,
    last_id: u64,
    #[serde(skip)]
    has_changed: bool,
    #[serde(skip)]
    faults: BTreeMap<VoucherSource, Fault>,
    /// The paths that were asked for, oldest first.
    #[serde(skip)]
    calls: Vec<String>,
}

impl State {
    /// Too large for a double, as Douyin's are.
    fn new_id(&mut self) -> u64 {
        self.has_changed = true;
        self.last_id += 1;
        7_300_000_000_000_000_000 + self.last_id
    }

    fn issue(&mut self, purpose: Purpose, subject: &str, now: i64, life_seconds: i64) -> String {
        let text = format!("t{}", self.new_id());
        // One that has expired must still be told from one that never existed.
        self.tokens.retain(|_, token| now < token.expires_at + 7 * 86_400);
        self.tokens.insert(
            text.clone(),
            Token { purpose, subject: subject.to_owned(), expires_at: now + life_seconds },
        );
        text
    }

    fn token(&self, purpose: Purpose, text: &str) -> Option<Token> {
        self.tokens.get(text).filter(|token| token.purpose == purpose).cloned()
    }

    fn record_use(&mut self, code: &str, request: &str, at: i64) -> u64 {
        let used = Use { at, id: self.new_id(), request: request.to_owned(), undone_at: None };
        self.sold.get_mut(code).into_iter().for_each(|sold| sold.uses.push(used.clone()));
        used.id
    }

    fn undo(&mut self, code: &str, use_id: u64, now: i64) {
        self.has_changed = true;
        let uses = self.sold.get_mut(code).into_iter().flat_map(|sold| &mut sold.uses);
        uses.filter(|used| used.id == use_id).for_each(|used| used.undone_at = Some(now));
    }
}

/// What an owner types to connect the demo shop.
pub fn credentials(source: VoucherSource) -> Value {
    match source {
        VoucherSource::Douyin => {
            json!({"client_id": douyin::CLIENT_KEY, "secret": douyin::SECRET, "account_id": douyin::ACCOUNT_ID, "poi_id": DEMO_SHOP})
        }
        _ => json!({"client_id": meituan::DEVELOPER_ID, "secret": meituan::SIGN_KEY}),
    }
}

pub struct Platforms {
    clock: Arc<dyn Clock>,
    state: Mutex<State>,
}

impl Platforms {
    pub fn new(clock: Arc<dyn Clock>, saved: Option<State>) -> Self {
        Self { clock, state: saved.unwrap_or_default().into() }
    }

    /// The state to save, if it may have changed since the last call.
    pub fn take_changed(&self) -> Option<State> {
        let mut state = self.state.lock();
        std::mem::take(&mut state.has_changed).then(|| state.clone())
    }

    fn now(&self) -> i64 {
        self.clock.now().timestamp()
    }

    /// Which of the two a path belongs to.
    pub fn source_of(path: &str) -> Option<VoucherSource> {
        match path {
            "/oauth/token" | "/oauth/refresh" => Some(VoucherSource::Meituan),
            "/oauth/client_token/" => Some(VoucherSource::Douyin),
            _ if path.starts_with("/ddzh/") => Some(VoucherSource::Meituan),
            _ => path.starts_with("/goodlife/").then_some(VoucherSource::Douyin),
        }
    }

    fn fault_for(&self, path: &str) -> Option<Fault> {
        let is_act =
            ["/consume", "/reverseconsume", "/verify/", "/cancel/"].iter().any(|act| path.ends_with(act));
        let fault = self.state.lock().faults.get(&Self::source_of(path)?).copied();
        fault.filter(|fault| {
            is_act || !matches!(fault, Fault::Slow | Fault::LostReplies | Fault::LostRequests)
        })
    }

    /// How long the platform takes before it acts.
    pub fn delay_of(&self, request: &http::Request<String>) -> Duration {
        Duration::from_secs(if self.fault_for(request.uri().path()) == Some(Fault::Slow) { 20 } else { 0 })
    }

    /// `None` stands for a 503.
    pub fn answer(&self, request: &http::Request<String>) -> Option<Value> {
        let (request, now) = (Request::read(request), self.now());
        let (source, fault) = (Self::source_of(request.path())?, self.fault_for(request.path()));
        let mut state = self.state.lock();
        state.calls.push(request.path().to_owned());
        let is_meituan = source == VoucherSource::Meituan;
        let (timed_out, throttled) = if is_meituan {
            (meituan::timed_out(), meituan::throttled())
        } else {
            (douyin::timed_out(), douyin::throttled())
        };
        let reply = match fault {
            Some(Fault::Down) => return None,
            Some(Fault::LostRequests) => return Some(timed_out),
            Some(Fault::Throttled) => return Some(throttled),
            _ if is_meituan => meituan::answer(&mut state, &request, fault, now),
            _ => douyin::answer(&mut state, &request, fault, now),
        };
        Some(if matches!(fault, Some(Fault::LostReplies | Fault::Slow)) { timed_out } else { reply })
    }

    /// The code that an owner gets by signing in on the page with this query. The error is what the page would say.
    pub fn authorise(&self, request: &http::Request<String>) -> Result<String, &'static str> {
        meituan::authorise(&mut self.state.lock(), &Request::read(request), self.now())
    }

    /// Where the link in a voucher's QR code leads.
    pub fn redirect(&self, path: &str) -> Option<String> {
        douyin::redirect(&self.state.lock(), path)
    }

    /// Gives its code and, at Douyin, what its QR code holds.
    pub fn sell(&self, sale: Sale) -> (String, Option<String>) {
        let (now, mut state) = (self.now(), self.state.lock());
        let id = state.new_id();
        let scrambled = (state.last_id * 48_271 + 11) % 999_999_937;
        let is_douyin = sale.source == VoucherSource::Douyin;
        // Codes can begin with a zero.
        let code = if is_douyin { format!("1{scrambled:014}") } else { format!("{scrambled:010}") };
        let expires_at = now + sale.valid_days.unwrap_or(90) * 86_400;
        state.sold.insert(
            code.clone(),
            Sold { code: code.clone(), id, sale, expires_at, is_refunded: false, uses: Vec::new() },
        );
        (code, is_douyin.then(|| format!("https://v.douyin.com/{id:x}/")))
    }

    /// As staff would in the platform's own app. Returns whether it had a use left.
    pub fn redeem_in_app(&self, code: &str) -> bool {
        let (now, mut state) = (self.now(), self.state.lock());
        let is_good = state.sold.get(code).is_some_and(|sold| sold.left(now) > 0 && !sold.is_refunded);
        is_good && state.record_use(code, "", now) > 0
    }

    /// As its buyer would. Returns whether it was unused.
    pub fn refund(&self, code: &str) -> bool {
        let (now, mut state) = (self.now(), self.state.lock());
        state.has_changed = true;
        let sold = state
            .sold
            .get_mut(code)
            .filter(|sold| sold.uses.iter().all(|used| used.undone_at.is_some()) && now < sold.expires_at);
        sold.map(|sold| sold.is_refunded = true).is_some()
    }

    /// As the platform's staff would, at any time.
    pub fn undo_in_app(&self, code: &str) {
        let (now, mut state) = (self.now(), self.state.lock());
        if let Some(use_id) =
            state.sold.get(code).and_then(|sold| Some(sold.standing_uses(now).next_back()?.id))
        {
            state.undo(code, use_id, now);
        }
    }

    pub fn sold(&self) -> Vec<Sold> {
        self.state.lock().sold.values().cloned().collect()
    }

    pub fn take_calls(&self) -> Vec<String> {
        std::mem::take(&mut self.state.lock().calls)
    }

    pub fn set_fault(&self, source: VoucherSource, fault: Option<Fault>) {
        let (now, mut state) = (self.now(), self.state.lock());
        state.faults.remove(&source);
        if fault == Some(Fault::ExpiredToken) {
            let access =
                if source == VoucherSource::Meituan { Purpose::MeituanAccess } else { Purpose::DouyinAccess };
            state
                .tokens
                .values_mut()
                .filter(|token| token.purpose == access)
                .for_each(|token| token.expires_at = now);
        } else {
            state.faults.extend(fault.map(|fault| (source, fault)));
        }
    }
}
