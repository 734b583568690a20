//! Simulated time, in milliseconds. It moves only when everything waits.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::task::{Context, Poll, Wake, Waker};
use std::time::Duration;

use async_trait::async_trait;
use futures::FutureExt;
use futures::channel::oneshot;
use nightdesk_domain::Timestamp;
use nightdesk_gateways::clock::Clock;
use parking_lot::Mutex;

pub const SECOND: i64 = 1000;
pub const MINUTE: i64 = 60 * SECOND;
pub const HOUR: i64 = 60 * MINUTE;

#[derive(Default)]
struct State {
    now: i64,
    sleeps: u64,
    sleepers: BTreeMap<(i64, u64), oneshot::Sender<()>>,
}

pub struct Time(Mutex<State>);

impl Time {
    pub fn starting(at: Timestamp) -> Self {
        Self(Mutex::new(State { now: at.timestamp_millis(), ..State::default() }))
    }

    pub fn now_ms(&self) -> i64 {
        self.0.lock().now
    }

    pub fn sleep(&self, length: i64) -> impl Future<Output = ()> + Send + Sync + Unpin + use<> {
        let ((wake, woken), mut state) = (oneshot::channel(), self.0.lock());
        state.sleeps += 1;
        let place = (state.now + length.max(0), state.sleeps);
        state.sleepers.insert(place, wake);
        woken.map(drop)
    }

    /// Until the next multiple of `period`.
    pub async fn tick(&self, period: i64) {
        self.sleep(period - self.now_ms() % period).await
    }

    pub fn drive<T>(&self, future: impl Future<Output = T>) -> T {
        let (mut future, woken) = (std::pin::pin!(future), Arc::new(Woken::default()));
        let waker = Waker::from(woken.clone());
        loop {
            if let Poll::Ready(outcome) = future.as_mut().poll(&mut Context::from_waker(&waker)) {
                return outcome;
            }
            while !woken.0.swap(false, Ordering::Relaxed) {
                let mut state = self.0.lock();
                let ((at, _), wake) = state.sleepers.pop_first().expect("something waits for time");
                state.now = at;
                _ = wake.send(());
            }
        }
    }
}

#[derive(Default)]
struct Woken(AtomicBool);

impl Wake for Woken {
    fn wake(self: Arc<Self>) {
        self.0.store(true, Ordering::Relaxed);
    }
}

#[async_trait]
impl Clock for Time {
    fn now(&self) -> Timestamp {
        Timestamp::from_timestamp(self.now_ms() / SECOND, 0).unwrap()
    }

    async fn pause(&self, length: Duration) {
        self.sleep(length.as_millis() as i64).await
    }
}
