//! Work that is due at an instant. It is stored with the change that causes it, and stays until done.

mod effect;
pub mod outbox;

pub use effect::{Effect, EffectRef};

use crate::devices::heartbeat::Expectation;
use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

use crate::devices::Device;
use crate::integrations::event::PendingEvent;
use crate::messaging::notice::StaffNotification;
use crate::messaging::push_targets::PushChannel;
use crate::money::customer_link::CustomerLink;
use crate::money::provider::Contract;
use crate::money::rollup::Tally;
use crate::money::sale::Sale;
use crate::money::voucher_source::{Receivables, VoucherSource};
use crate::shipping::{ShipmentRef, Tracking};
use crate::venues::closure::{Closure, ClosureChoice};
use crate::{Id, Timestamp};

/// Each handler checks the current state first, so a late, repeated or stale effect is harmless.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Action {
    /// Takes every step that has fallen due. An order has one such timer, for its next deadline.
    WakeOrder {
        order_id: Id,
    },
    /// Asks the provider about the order's unresolved payments and refunds, closing and sending as needed.
    SyncProvider {
        order_id: Id,
    },
    /// Brings the shadows of a resource's devices up to date.
    SyncDevices {
        resource_id: Id,
    },
    /// Sends a command again until it is confirmed or expires.
    DeliverCommand {
        device_id: Id,
        command_id: Id,
    },
    /// Declares a device offline if it has been silent for too long.
    WatchDevice {
        device_id: Id,
    },
    /// Looks at the heartbeats of a venue's controllers. One with no expectation needs a closer look.
    WatchControllers {
        venue_id: Id,
        group: usize,
        controllers: BTreeMap<Id, Option<Expectation>>,
    },
    /// Replaces a lock's emergency codes once a customer who has left holds one.
    RenewCodes {
        device_id: Id,
    },
    /// Passes lapsed offers on, and brings each booking in line with its class.
    WakeClass {
        class_id: Id,
    },
    /// Makes and rebuilds a series' dated classes, each night and after each edit.
    GenerateClasses {
        series_id: Id,
    },
    /// Tells nearby workers of a job that has entered the pool.
    BroadcastJob {
        order_id: Id,
    },
    /// Invites or assigns, round after round, while a job has no worker.
    DispatchJob {
        order_id: Id,
    },
    /// Takes a worker offline once their position has stopped coming.
    WatchWorker {
        worker_id: Id,
    },
    /// Checks each booked job against a new version of its plan.
    CheckPlan {
        plan_id: Id,
    },
    /// Updates a game from the clock and its table, and tells matching players about a new game.
    WakeGame {
        game_id: Id,
    },
    /// Rewards an invited customer and their inviter, if the customer has spent enough.
    RewardInvitation {
        user_id: Id,
    },
    /// Adds to the day's figures, in the transaction that removes it.
    RollUp {
        tally_id: Id,
        at: Timestamp,
        tallies: Vec<Tally>,
        #[serde(rename = "customs")]
        customer_links: Vec<CustomerLink>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        sale: Option<Sale>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        receivables: Vec<Receivables>,
    },
    /// Takes the next step of a day's reconciliation.
    Reconcile {
        date: NaiveDate,
    },
    /// Recounts the next page of stocks.
    Recount {
        cursor: Option<String>,
    },
    DraftStatement {
        statement_id: Id,
    },
    SendPayout {
        statement_id: Id,
    },
    /// Pushes an inbox message through the channels that are not `done`.
    Push {
        user_id: Id,
        message_id: Id,
        done: Vec<PushChannel>,
    },
    /// Tells staff of a new case, through their webhook.
    AlertStaff {
        case_id: Id,
    },
    /// Finds the staff for whom each notification is meant, and writes it to their inboxes.
    TellStaff {
        batch_id: Id,
        #[serde(rename = "letters")]
        notifications: Vec<StaffNotification>,
    },
    /// Sends a staff notification through their webhook too.
    PostToWebhook {
        post_id: Id,
        #[serde(rename = "letter")]
        notification: StaffNotification,
    },
    /// Moves a reservation out of a room that is offline, and refunds a visit whose party never got in.
    RescueVisit {
        order_id: Id,
    },
    /// Opens one case if all of a venue's devices are offline, and otherwise one for each that is.
    WatchVenue {
        venue_id: Id,
    },
    /// Tells the person on call, and then the owners, of a customer who is still waiting.
    EscalateCase {
        case_id: Id,
    },
    /// Puts a resource's coming reservations into the schedules of its devices.
    UpdateSchedules {
        resource_id: Id,
    },
    /// Sends a device its schedule until it confirms it.
    SendSchedule {
        device_id: Id,
    },
    /// Moves, refunds or reports the bookings that a change by staff has stranded.
    HandleClosure {
        closure_id: Id,
        venue_id: Id,
        closure: Closure,
        choice: Option<ClosureChoice>,
    },
    /// Asks a bought device how it is, and brings its power or codes in line.
    PollDevice {
        device_id: Id,
    },
    /// Opens a case if a door is still open.
    WatchDoor {
        device_id: Id,
    },
    /// Takes our codes off a lock that has been removed. After `until` they have all ended anyway.
    ClearLock {
        lock: Box<Device>,
        until: Timestamp,
    },
    /// Gives memberships to the next page of the members whom release 0.1.0 stored.
    BackfillMemberships {
        cursor: Option<String>,
    },
    /// Tells a venue's cleaners of a new task.
    TellCleaners {
        resource_id: Id,
    },
    /// Posts the figures of the business day that has ended to a merchant's webhook, or to the platform's.
    PostSummary {
        merchant_id: Option<Id>,
    },
    /// Takes the next step of an import of members, or of undoing one.
    RunImport {
        import_id: Id,
    },
    RunExport {
        export_id: Id,
    },
    /// Redeems a voucher, finds out what became of a try, or undoes it.
    FollowRedemption {
        redemption_id: Id,
    },
    /// Compares a day's redemptions with the platform's list, which also keeps its token alive.
    ReconcileVouchers {
        venue_id: Id,
        source: VoucherSource,
    },
    /// Unlocks the cabinet for paid drinks, and refunds them if it does not open.
    OpenCabinet {
        order_id: Id,
    },
    /// Helps a member whose unlock of a street door goes unconfirmed.
    WatchEntry {
        device_id: Id,
        command_id: Id,
    },
    /// Gives a coupon to the next page of its audience.
    SendCoupon {
        coupon_id: Id,
    },
    /// Pays subsidies to the merchants that have collected an order, takes commission, and releases the rest.
    ShareProceeds {
        order_id: Id,
    },
    /// Tells WeChat that what a mini-program payment bought has been delivered.
    ReportShipping {
        order_id: Id,
    },
    /// Asks WeChat Pay about a merchant's application, until it is decided.
    FollowOnboarding {
        merchant_id: Id,
    },
    /// Opens or closes the case of a complaint that a payer has made inside WeChat.
    SyncComplaint {
        contract: Contract,
        complaint_id: Id,
    },
    /// Has WeChat Pay notify us of complaints, and looks for any whose notification was lost.
    FindComplaints,
    /// Numbers and stores the events of one commit, and starts their deliveries.
    PublishEvents {
        batch_id: Id,
        at: Timestamp,
        events: Vec<PendingEvent>,
    },
    /// Posts an event to a webhook, again and again for a day.
    DeliverEvent {
        webhook_id: Id,
        sequence: u64,
    },
    /// Starts the next deliveries that a resumed webhook has missed.
    SendBacklog {
        webhook_id: Id,
    },
    /// Starts tracking a parcel. For a shipment or a return, it also tells the order where the parcel is.
    TrackParcel {
        user_id: Id,
        tracking: Tracking,
        shipment: Option<ShipmentRef>,
    },
    /// Subscribes to a parcel's news, and asks for it whenever none has come for a while.
    FollowParcel {
        user_id: Id,
        number: Id,
    },
    /// Removes what is left of a deleted account.
    EraseUser {
        user_id: Id,
    },
}

impl Action {
    pub fn order_id(&self) -> Option<&Id> {
        match self {
            Self::WakeOrder { order_id }
            | Self::SyncProvider { order_id }
            | Self::ShareProceeds { order_id }
            | Self::ReportShipping { order_id }
            | Self::RescueVisit { order_id }
            | Self::BroadcastJob { order_id }
            | Self::DispatchJob { order_id } => Some(order_id),
            _ => None,
        }
    }

    /// Whether it is never due more than some minutes ahead. Few of those are waiting at any time, so the sweep
    /// can read them all, and they need no index.
    fn is_short_lived(&self) -> bool {
        matches!(
            self,
            Self::SyncDevices { .. }
                | Self::DeliverCommand { .. }
                | Self::SendSchedule { .. }
                | Self::WatchControllers { .. }
                | Self::RollUp { .. }
                | Self::PublishEvents { .. }
                | Self::Push { .. }
                | Self::TellStaff { .. }
                | Self::TellCleaners { .. }
        )
    }

    /// The effect that scheduling it writes.
    pub fn effect(&self) -> EffectRef {
        EffectRef { effect_id: self.effect_id(), is_short_lived: self.is_short_lived() }
    }

    /// Scheduling an action again replaces the effect with the same id.
    pub fn effect_id(&self) -> String {
        match self {
            Self::WakeOrder { order_id } => format!("wake#{order_id}"),
            Self::SyncProvider { order_id } => format!("provider#{order_id}"),
            Self::SyncDevices { resource_id } => format!("devices#{resource_id}"),
            Self::WatchDevice { device_id } => format!("watch#{device_id}"),
            Self::WatchControllers { venue_id, group, .. } => format!("controllers#{venue_id}#{group}"),
            Self::RenewCodes { device_id } => format!("codes#{device_id}"),
            Self::WakeClass { class_id } => format!("class#{class_id}"),
            Self::GenerateClasses { series_id } => format!("series#{series_id}"),
            Self::BroadcastJob { order_id } => format!("broadcast#{order_id}"),
            Self::DispatchJob { order_id } => format!("dispatch#{order_id}"),
            Self::WatchWorker { worker_id } => format!("worker#{worker_id}"),
            Self::CheckPlan { plan_id } => format!("plan#{plan_id}"),
            Self::WakeGame { game_id } => format!("game#{game_id}"),
            Self::RewardInvitation { user_id } => format!("invitation#{user_id}"),
            Self::RollUp { tally_id, .. } => format!("rollup#{tally_id}"),
            Self::Reconcile { date } => format!("reconcile#{date}"),
            Self::Recount { .. } => "recount".to_owned(),
            Self::DraftStatement { statement_id } => format!("statement#{statement_id}"),
            Self::SendPayout { statement_id } => format!("payout#{statement_id}"),
            Self::DeliverCommand { command_id, .. } => format!("command#{command_id}"),
            Self::Push { message_id, .. } => format!("push#{message_id}"),
            Self::AlertStaff { case_id } => format!("alert#{case_id}"),
            Self::TellStaff { batch_id, .. } => format!("staff#{batch_id}"),
            Self::PostToWebhook { post_id, .. } => format!("webhook#{post_id}"),
            Self::RescueVisit { order_id } => format!("rescue#{order_id}"),
            Self::WatchVenue { venue_id } => format!("venue#{venue_id}"),
            Self::EscalateCase { case_id } => format!("escalate#{case_id}"),
            Self::UpdateSchedules { resource_id } => format!("schedules#{resource_id}"),
            Self::SendSchedule { device_id } => format!("schedule#{device_id}"),
            Self::HandleClosure { closure_id, .. } => format!("closure#{closure_id}"),
            Self::PollDevice { device_id } => format!("poll#{device_id}"),
            Self::WatchDoor { device_id } => format!("door#{device_id}"),
            Self::ClearLock { lock, .. } => format!("clear#{}", lock.device_id),
            Self::BackfillMemberships { .. } => "memberships".to_owned(),
            Self::TellCleaners { resource_id } => format!("cleaners#{resource_id}"),
            Self::PostSummary { merchant_id } => {
                format!("summary#{}", merchant_id.as_deref().unwrap_or_default())
            }
            Self::RunImport { import_id } => format!("import#{import_id}"),
            Self::RunExport { export_id } => format!("export#{export_id}"),
            Self::FollowRedemption { redemption_id } => format!("redemption#{redemption_id}"),
            Self::ReconcileVouchers { venue_id, source } => format!("vouchers#{venue_id}#{source}"),
            Self::OpenCabinet { order_id } => format!("cabinet#{order_id}"),
            Self::WatchEntry { command_id, .. } => format!("entry#{command_id}"),
            Self::SendCoupon { coupon_id } => format!("campaign#{coupon_id}"),
            Self::ShareProceeds { order_id } => format!("share#{order_id}"),
            Self::ReportShipping { order_id } => format!("shipping#{order_id}"),
            Self::FollowOnboarding { merchant_id } => format!("onboarding#{merchant_id}"),
            Self::SyncComplaint { complaint_id, .. } => format!("complaint#{complaint_id}"),
            Self::FindComplaints => "complaints".to_owned(),
            Self::PublishEvents { batch_id, .. } => format!("events#{batch_id}"),
            Self::DeliverEvent { webhook_id, sequence } => format!("delivery#{webhook_id}#{sequence}"),
            Self::SendBacklog { webhook_id } => format!("backlog#{webhook_id}"),
            Self::TrackParcel { user_id, tracking, shipment } => {
                let shipment = shipment
                    .as_ref()
                    .map(|ShipmentRef { order_id, shop_id }| format!("#{order_id}#{shop_id}"));
                format!("track#{user_id}#{}{}", tracking.number, shipment.unwrap_or_default())
            }
            Self::FollowParcel { user_id, number } => format!("parcel#{user_id}#{number}"),
            Self::EraseUser { user_id } => format!("erase#{user_id}"),
        }
    }
}
