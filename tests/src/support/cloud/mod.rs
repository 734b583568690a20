//! A model of AWS, WeChat Pay and the devices, on one thread and in simulated time, around the real handlers.
//! Every delay and fault comes from one seed, so a run replays exactly.

mod bought;
mod carriers;
mod chance;
mod delivery;
mod env;
mod fleet;
mod meter;
mod planted;
mod provider;
mod queue;
mod receiver;
mod services;
mod table;
mod time;
mod wire;

use crate::harness::items::from_json;
use nightdesk_functions::runtime::declaration::{StreamFilter, Trigger};
use std::collections::BTreeMap;
use std::sync::Arc;

pub use bought::Bought;
pub use carriers::Carriers;
pub use chance::{Chance, Fault};
pub use env::Env;
use env::Work;
pub use fleet::Fleet;
use futures::future::{Either, select};
use futures::{FutureExt, StreamExt};
pub use meter::{Unit, Usage};
use nightdesk::audit;
use nightdesk::audit::{Contents, Outside, Violation};
use nightdesk_domain::Timestamp;
use nightdesk_domain::devices::Device;
use nightdesk_domain::devices::protocol::Topics;
use nightdesk_functions::catalogue;
use nightdesk_functions::runtime::app::{App, Messengers, Wechat};
use nightdesk_functions::runtime::declaration::{Function, Handler};
use nightdesk_functions::runtime::http::Response;
use nightdesk_gateways::devices::{Drivers, VendorUrls};
use nightdesk_gateways::secrets::KnownSecret;
use nightdesk_gateways::vault::Vault;
use nightdesk_gateways::vouchers::{PlatformUrls, VoucherPlatforms};
use nightdesk_gateways::webhooks::Webhooks;
use nightdesk_store::Store;
use parking_lot::Mutex;
pub use planted::Bug;
pub use provider::Provider;
pub use receiver::Receiver;
use serde_json::Value;
pub use services::Services;
pub use table::Table;
pub use time::{HOUR, MINUTE, SECOND};

/// API Gateway's limit, and about that of the other functions.
const TIMEOUT: i64 = 29 * SECOND;

pub struct Cloud {
    pub env: Arc<Env>,
    /// With every service. Each function gets only what it declares.
    pub app: App,
    pub table: Arc<Mutex<Table>>,
    pub provider: Arc<Provider>,
    pub fleet: Arc<Fleet>,
    pub bought: Arc<Bought>,
    pub services: Arc<Services>,
    pub carriers: Arc<Carriers>,
    pub receiver: Arc<Receiver>,
    pub dead_letters: Mutex<Vec<Value>>,
    /// The functions that failed or ran out of time while no fault was being injected, and how.
    pub unprovoked: Mutex<Vec<(String, String)>>,
    functions: BTreeMap<String, Function>,
    stream_readers: Vec<(String, StreamFilter)>,
    /// How often each function has run.
    pub invocations: Mutex<BTreeMap<String, u64>>,
    backlog: Mutex<queue::Backlog>,
    /// How many of the queue's batches have had each number of messages.
    pub batch_sizes: Mutex<BTreeMap<usize, u64>>,
}

pub struct Request {
    pub method: http::Method,
    /// With its query string.
    pub uri: String,
    pub headers: Vec<(&'static str, String)>,
    pub body: String,
}

impl Cloud {
    /// Runs `story` in a new cloud. It has a thread of its own, since ids and jitter draw on the thread's generator.
    pub fn run<T: Send>(
        seed: u64,
        start: Timestamp,
        bug: Option<Bug>,
        story: impl AsyncFnOnce(Arc<Self>) -> T + Send,
    ) -> T {
        // Until there is a subscriber, the SDK draws on that generator for spans that nobody sees.
        crate::harness::show_warnings();
        let run = || {
            fastrand::seed(seed);
            let (env, mut work) = Env::new(seed, start, bug);
            let cloud = Arc::new(Self::new(env.clone()));
            env.spawn(cloud.clone().run_schedules());
            let background = async {
                let each = |work| match work {
                    Work::Task(task) => task,
                    Work::Event(event) => cloud.clone().deliver(event).boxed(),
                };
                work.by_ref().for_each_concurrent(None, each).await
            };
            env.time.drive(async {
                match select(Box::pin(story(cloud.clone())), Box::pin(background)).await {
                    Either::Left((outcome, _)) => outcome,
                    Either::Right(_) => unreachable!("the cloud holds the sender"),
                }
            })
        };
        std::thread::scope(|scope| {
            let thread = std::thread::Builder::new().stack_size(64 << 20).spawn_scoped(scope, run).unwrap();
            thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        })
    }

    fn new(env: Arc<Env>) -> Self {
        let (table, topics) = (Arc::default(), Topics { root: "nightdesk".to_owned() });
        let (provider, fleet, services) =
            (Provider::new(env.clone()), Fleet::new(env.clone()), Services::new(env.clone()));
        let bought = Bought::new(env.clone(), fleet.clone());
        let (carriers, receiver) = (Carriers::new(env.clone()), Receiver::new(env.clone()));
        let store = Store::new(wire::client(env.clone(), Arc::clone(&table)), table::NAME.to_owned());
        let app = App {
            token_secret: Some(Arc::new(KnownSecret("a secret for the simulation alone".into()))),
            wechat: Some(Wechat {
                payments: provider.clone(),
                sellers: provider.clone(),
                complaints: provider.clone(),
                mini_program: provider.clone(),
                identities: services.clone(),
            }),
            devices: Some(Drivers {
                hub: bought.clone(),
                topics,
                clock: env.time.clone(),
                transport: bought.clone(),
                urls: VendorUrls::all_at("http://vendor.test"),
                vault: Vault(Arc::new(KnownSecret("a key for the simulation alone".into()))),
            }),
            vouchers: Some(VoucherPlatforms {
                transport: bought.clone(),
                clock: env.time.clone(),
                urls: PlatformUrls::new("http://platform.test"),
                vault: Vault(Arc::new(KnownSecret("a key for the simulation alone".into()))),
            }),
            registry: Some(services.clone()),
            queue: Some(services.clone()),
            messengers: Some(Messengers {
                wechat: services.clone(),
                sms: services.clone(),
                app: services.clone(),
            }),
            webhooks: Some(Webhooks {
                transport: receiver.clone(),
                clock: env.time.clone(),
                vault: Vault(Arc::new(KnownSecret("a key for the simulation alone".into()))),
            }),
            tracking: Some(carriers.client()),
            sockets: Some(services.clone()),
            files: Some(services.clone()),
            ..App::new(env.time.clone(), store)
        };
        let by_address = |function: Function| {
            (function.route().map_or(&*function.name, |route| route.path).to_owned(), function)
        };
        let functions: BTreeMap<_, _> = catalogue::functions().into_iter().map(by_address).collect();
        let stream_readers = functions.values().filter_map(|function| match function.trigger {
            Trigger::Stream(filter) => Some((function.name.clone(), filter)),
            _ => None,
        });
        let stream_readers = stream_readers.collect();
        let (dead_letters, unprovoked, invocations, backlog, batch_sizes) = Default::default();
        Self {
            env,
            app,
            table,
            provider,
            fleet,
            bought,
            services,
            carriers,
            receiver,
            dead_letters,
            unprovoked,
            functions,
            stream_readers,
            invocations,
            backlog,
            batch_sizes,
        }
    }

    /// The status and the body. `None` if the function died.
    pub async fn request(&self, request: &Request) -> Option<(u16, Value)> {
        let function = &self.functions[request.uri.split('?').next().unwrap()];
        let Handler::Http(handle) = &function.handler else { panic!("{} takes events", function.name) };
        let head = http::Request::builder().method(&request.method).uri(&request.uri);
        let head = request.headers.iter().fold(head, |head, (name, value)| head.header(*name, value));
        let input = head.body(lambda_http::Body::from(request.body.as_str())).unwrap();
        self.env.count(Unit::ApiRequests, 1);
        let failure =
            |response: &Response| response.status().is_server_error().then(|| response.body().clone());
        let response = self.run_function(function, |app| handle(app, input), failure).await?;
        self.env.count(Unit::ReplyBytes, response.body().len() as u64);
        let (status, body) = (response.status().as_u16(), serde_json::from_str(response.body()));
        let body: Value = body.unwrap_or_default();
        // Codes sent by SMS do not come from the seed.
        let input = if request.uri.starts_with("/api/auth/") { "" } else { &request.body };
        self.env.trace(|| format!("{} {input} -> {status} {}", request.uri, body["msg"]));
        Some((status, body))
    }

    /// `None` if the function failed or died.
    pub async fn invoke(&self, name: &str, event: Value) -> Option<Value> {
        let function = &self.functions[name];
        let Handler::Event(handle) = &function.handler else { panic!("{name} takes requests") };
        let sent = event.clone();
        let failure = |outcome: &Result<Value, _>| match outcome {
            Ok(answer) if answer["batchItemFailures"][0].is_null() => None,
            outcome => Some(format!("{outcome:?} for {event}")),
        };
        self.run_function(function, |app| handle(app, sent), failure).await?.ok()
    }

    async fn run_function<F: Future + Unpin>(
        &self,
        function: &Function,
        start: impl FnOnce(App) -> F,
        failure: impl FnOnce(&F::Output) -> Option<String>,
    ) -> Option<F::Output> {
        let (env, began, began_in_storm) = (&self.env, self.env.time.now_ms(), self.env.chance.is_storming());
        let is_doomed = env.chance.strikes(Fault::FunctionDies);
        let span = env.chance.pick(&[10, 30, 300, 3000]);
        let life = if is_doomed { env.chance.between(0, span) } else { TIMEOUT };
        let running = start(self.app.clone().confined_to(&function.capabilities));
        let outcome = match select(running, env.time.sleep(life)).await {
            Either::Left((outcome, _)) => Some(outcome),
            Either::Right(_) => None,
        };
        env.count(Unit::Invocations, 1);
        *self.invocations.lock().entry(function.name.clone()).or_default() += 1;
        env.count(Unit::FunctionMilliseconds, (env.time.now_ms() - began + 1) as u64);
        if outcome.is_none() {
            env.trace(|| format!("{} died", function.name));
        }
        if !began_in_storm && !env.chance.is_storming() {
            let failure = outcome.as_ref().map_or(Some("it ran out of time".to_owned()), failure);
            self.unprovoked.lock().extend(failure.map(|how| (function.name.clone(), how)));
        }
        outcome
    }

    pub fn contents(&self) -> Contents {
        Contents(self.table.lock().items().map(from_json).collect())
    }

    pub fn contents_of(&self, kind: &str) -> Contents {
        self.select(&[kind], |_| true)
    }

    pub fn select(&self, kinds: &[&str], is_wanted: impl Fn(&Value) -> bool) -> Contents {
        let table = self.table.lock();
        let items = kinds.iter().flat_map(|kind| table.items_of(kind));
        Contents(items.filter(|item| is_wanted(item)).map(from_json).collect())
    }

    /// The local stack's audit, against this cloud's provider and devices.
    pub fn audit(&self, contents: &Contents) -> Vec<Violation> {
        let trades = self.provider.trades();
        let device = |device: &Device| {
            self.fleet.view(&device.device_id).or_else(|| self.bought.view(&device.device_id))
        };
        audit::check(
            contents,
            &Outside {
                now: self.app.now(),
                trades: &trades,
                vouchers: &self.bought.platforms.sold(),
                device: &device,
            },
        )
        .unwrap_or_else(|error| {
            vec![Violation { rule: "unreadable", subject: "table".to_owned(), detail: error.to_string() }]
        })
    }
}
