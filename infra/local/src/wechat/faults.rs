//! Faults that a test queues up, and the count of calls.

use std::collections::{HashMap, VecDeque};

use super::Simulator;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Call {
    Prepay,
    Query,
    Close,
    Refund,
    QueryRefund,
    Bill,
    Transfer,
    QueryTransfer,
    /// Sharing, and releasing the rest.
    Share,
    /// Asking after a share, or what is left to share.
    QueryShare,
    /// Returning a share, and asking after the return.
    ReturnShare,
    /// Paying, cancelling and returning one.
    Subsidy,
    /// Applying and asking after an application, but not uploading its pictures.
    Applyment,
    /// Every call about complaints.
    Complaint,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The call has no effect.
    Error { status: u16, code: &'static str },
    /// The call takes effect, then answers 500.
    LoseReply,
    /// The call takes effect, and its reply carries the bad signature that WeChat Pay tests merchants with.
    Probe,
    /// The refund succeeds and is notified before its reply, which still says that it is processing.
    NotifyFirst,
}

#[derive(Default)]
pub struct Faults {
    queued: HashMap<Call, VecDeque<Fault>>,
    calls: HashMap<Call, usize>,
}

impl Faults {
    /// Counts the call and takes the fault that waits for it.
    pub fn begin(&mut self, call: Call) -> Option<Fault> {
        *self.calls.entry(call).or_default() += 1;
        self.queued.get_mut(&call)?.pop_front()
    }
}

impl Simulator {
    /// Each queued fault strikes one call, in order.
    pub fn fail_next(&self, call: Call, fault: Fault) {
        assert!(fault != Fault::NotifyFirst || call == Call::Refund, "only a refund can be notified first");
        self.faults.lock().queued.entry(call).or_default().push_back(fault);
    }

    /// Drops the faults that have not struck.
    pub fn recover(&self) {
        self.faults.lock().queued.clear();
    }

    /// How many well-signed calls of this kind have arrived, failed ones included.
    pub fn calls(&self, call: Call) -> usize {
        self.faults.lock().calls.get(&call).copied().unwrap_or_default()
    }
}
