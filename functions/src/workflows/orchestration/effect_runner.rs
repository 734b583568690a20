//! Running effects, and the messages that wake them.

use nightdesk_domain::accounts::membership::MembershipBackfill;
use nightdesk_domain::effects::{Action, Effect, EffectRef};
use nightdesk_gateways::queue::{Delayed, MAX_DELAY_SECONDS};

use super::{
    any_order, campaigns, closures, deletion, deliveries, devices, escalation, exports, member_imports,
    provider, publishing, reconciliation, recount, sharing, shipping, vouchers, wechat_complaints,
};
use crate::prelude::*;
use crate::workflows::accounts::onboarding;
use crate::workflows::classes::{entrance, passes, rosters, series};
use crate::workflows::devices::commands::{self, CommandRef};
use crate::workflows::home_services::{dispatch, plans, workers};
use crate::workflows::integrations::event_webhooks;
use crate::workflows::loyalty::points;
use crate::workflows::mall::{cabinets, trails};
use crate::workflows::messaging::staff_notifications;
use crate::workflows::money::{customer_links, ledger, takings};
use crate::workflows::visits::{doors, emergency_codes, outage_cases, remedies, schedules, watching};
use crate::workflows::{effects, games, orders, statements};

/// After this many failures in a row, an effect's messages fail too, so that the dead-letter alarm rings.
const FAILURES_BEFORE_ALARM: u32 = 8;

/// A queue message only names the work. What there is to do is read from the table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum QueueMessage {
    Effect(EffectRef),
    SyncProvider { order_id: Id },
}

impl QueueMessage {
    pub fn due(&self, at: Timestamp, now: Timestamp) -> Result<Delayed> {
        let delay_seconds = (at - now).num_seconds().clamp(0, MAX_DELAY_SECONDS.into()) as u32;
        Ok(Delayed { body: serde_json::to_string(self).map_err(Error::fault)?, delay_seconds })
    }

    pub async fn run(&self, app: &App) -> Result<()> {
        match self {
            Self::Effect(effect) => match app.commit(|tx| run_effect(app, tx, effect)).await {
                Ok(Some(leased)) => deliveries::carry_out(app, leased).await,
                // A burst of one merchant's events races for its next number. The sweep brings the losers back.
                Err(Error::Contended(cause)) => {
                    tracing::warn!(cause, effect_id = effect.effect_id, "an effect's tries ran out");
                    Ok(())
                }
                outcome => outcome.map(drop),
            },
            Self::SyncProvider { order_id } => provider::sync(app, order_id).await,
        }
    }
}

/// The effect is removed only if it is still the version that was read. If it was scheduled again meanwhile,
/// the commit fails and it runs again. Deliveries must not run twice, so they are only leased here.
async fn run_effect(app: &App, tx: Tx, named: &EffectRef) -> Result<Option<Effect>> {
    let effect = tx.get(items::effect(named)).await?;
    let Some(effect) = effect.filter(|effect| effect.run_at <= tx.now()) else { return Ok(None) };
    if let Some(order_id) = effect.action.order_id() {
        telemetry::name_order(order_id);
    }
    let outcome = match &effect.action {
        Action::WakeOrder { order_id } => {
            let mut order = orders::any(&tx, order_id).await?;
            any_order::catch_up(&tx, &mut order).await?;
            return orders::set_timer(&tx, &*order).map(|()| None);
        }
        Action::Push { .. }
        | Action::AlertStaff { .. }
        | Action::PostToWebhook { .. }
        | Action::BroadcastJob { .. } => {
            return deliveries::lease(&tx, effect);
        }
        Action::BackfillMemberships { cursor } => {
            match passes::backfill_memberships(app, cursor.clone()).await? {
                None => tx.overwrite(&MembershipBackfill { finished_at: tx.now() }).map(|()| None),
                cursor => {
                    return effects::schedule(&tx, Action::BackfillMemberships { cursor }, tx.now())
                        .map(|()| None);
                }
            }
        }
        Action::TellCleaners { resource_id } => {
            staff_notifications::tell_cleaners(app, &tx, resource_id).await.map(|()| None)
        }
        Action::PostSummary { merchant_id } => takings::post_summary(app, &tx, merchant_id.as_ref()).await,
        Action::RunImport { import_id } => member_imports::step(app, import_id).await,
        Action::RunExport { export_id } => exports::step(app, &tx, export_id).await,
        Action::FollowRedemption { redemption_id } => vouchers::following::step(app, redemption_id).await,
        Action::ReconcileVouchers { venue_id, source } => {
            vouchers::reconciliation::step(app, venue_id, *source).await
        }
        Action::OpenCabinet { order_id } => app.commit(|tx| cabinets::open(tx, order_id)).await,
        Action::WatchEntry { device_id, command_id } => entrance::watch(app, device_id, command_id).await,
        Action::SendCoupon { coupon_id } => campaigns::step(app, coupon_id).await,
        Action::ShareProceeds { order_id } => sharing::step(app, order_id).await,
        Action::ReportShipping { order_id } => shipping::report(app, order_id).await,
        Action::FollowOnboarding { merchant_id } => onboarding::follow(app, merchant_id).await,
        Action::SyncComplaint { contract, complaint_id } => {
            wechat_complaints::sync(app, *contract, complaint_id).await.map(|()| None)
        }
        Action::FindComplaints => wechat_complaints::find(app).await.map(|()| None),
        Action::PublishEvents { batch_id, at, events } => match publishing::publish(&tx, *at, events).await {
            Ok(events) if !events.is_empty() => {
                let rest = Action::PublishEvents { batch_id: batch_id.clone(), at: *at, events };
                return effects::schedule(&tx, rest, tx.now()).map(|()| None);
            }
            published => published.map(|_| None).inspect_err(|_| tx.discard()),
        },
        Action::DeliverEvent { webhook_id, sequence } => {
            event_webhooks::deliver(app, webhook_id, *sequence).await
        }
        Action::SendBacklog { webhook_id } => {
            app.commit(|tx| event_webhooks::send_backlog(app, tx, webhook_id)).await
        }
        Action::TrackParcel { user_id, tracking, shipment } => {
            app.commit(|tx| trails::start(app, tx, user_id, tracking, shipment.as_ref())).await
        }
        Action::FollowParcel { user_id, number } => trails::follow(app, user_id, number).await,
        Action::EraseUser { user_id } => deletion::resume(app, user_id, effect.scheduled_at).await,
        Action::SyncProvider { order_id } => provider::sync(app, order_id).await.map(|()| None),
        Action::SyncDevices { resource_id } => {
            let synced = commands::sync_devices(app, resource_id).await;
            app.commit(|tx| watching::expect_answers(tx, resource_id)).await.and(synced).map(|()| None)
        }
        Action::PollDevice { device_id } => match devices::poll(app, device_id).await {
            Ok(()) => return Ok(None),
            Err(error) => Err(error),
        },
        Action::WatchDoor { device_id } => app.commit(|tx| devices::events::watch_door(tx, device_id)).await,
        Action::ClearLock { lock, until } => devices::locks::clear(app, &tx, lock, *until).await,
        Action::RenewCodes { device_id } => app.commit(|tx| emergency_codes::renew(tx, device_id)).await,
        Action::WakeClass { class_id } => rosters::wake(app, class_id).await,
        Action::GenerateClasses { series_id } => series::generate(app, series_id).await,
        Action::DispatchJob { order_id } => app.commit(|tx| dispatch::run_round(app, tx, order_id)).await,
        Action::WatchWorker { worker_id } => app.commit(|tx| workers::watch(tx, worker_id)).await,
        Action::TellStaff { notifications, .. } => {
            staff_notifications::deliver(app, &tx, notifications).await.map(|()| None)
        }
        Action::CheckPlan { plan_id } => plans::check_jobs(app, plan_id).await,
        Action::WakeGame { game_id } => app.commit(|tx| games::wake(app, tx, game_id)).await,
        Action::RewardInvitation { user_id } => {
            app.commit(|tx| points::reward_invitation(tx, user_id)).await.map(|()| None)
        }
        Action::RollUp { tally_id, at, tallies, customer_links, sale, receivables } => {
            sale.iter().for_each(|sale| takings::prefetch(&tx, sale));
            customer_links::prefetch(&tx, customer_links);
            ledger::roll_up(&tx, tally_id, *at, tallies).await?;
            ledger::add_receivables(&tx, receivables).await?;
            customer_links::record(&tx, customer_links).await?;
            if let Some(sale) = sale {
                takings::post_sale(&tx, sale).await?;
            }
            Ok(None)
        }
        Action::Recount { cursor } => return recount::recount(app, &tx, cursor.clone()).await.map(|()| None),
        Action::Reconcile { date } => reconciliation::step(app, *date).await,
        Action::DraftStatement { statement_id } => {
            app.commit(|tx| statements::draft(app, tx, statement_id)).await
        }
        Action::SendPayout { statement_id } => statements::send_payout(app, statement_id).await,
        Action::WatchDevice { device_id } => app.commit(|tx| watching::device(tx, device_id)).await,
        Action::WatchControllers { venue_id, group, controllers } => {
            match watching::venue(app, &tx, controllers).await {
                Ok(Some((controllers, due))) => {
                    let next =
                        Action::WatchControllers { venue_id: venue_id.clone(), group: *group, controllers };
                    return effects::schedule(&tx, next, due).map(|()| None);
                }
                ended => ended.map(|_| None),
            }
        }
        Action::WatchVenue { venue_id } => outage_cases::update(app, venue_id).await,
        Action::UpdateSchedules { resource_id } => {
            app.commit(|tx| schedules::update(app, tx, resource_id)).await
        }
        Action::SendSchedule { device_id } => schedules::send(app, device_id).await,
        Action::HandleClosure { closure_id, venue_id, closure, choice } => {
            closures::handle(app, closure_id, venue_id, closure, *choice).await
        }
        Action::RescueVisit { order_id } => app.commit(|tx| remedies::rescue(tx, order_id)).await,
        Action::EscalateCase { case_id } => app.commit(|tx| escalation::escalate(tx, case_id)).await,
        Action::DeliverCommand { device_id, command_id } => {
            doors::follow_command(
                app,
                &CommandRef { device_id: device_id.clone(), command_id: command_id.clone() },
            )
            .await
        }
    };
    match outcome {
        Ok(None) => tx.delete(items::effect(named)),
        // Written even if it is the same, since only a write sends it to the queue again.
        Ok(Some(again)) => tx.overwrite(&effect.again(again, app.now()))?,
        Err(error) if effect.failures >= FAILURES_BEFORE_ALARM => return Err(Error::fault(error)),
        Err(error) => {
            tracing::warn!(cause = %error, effect_id = named.effect_id, failures = effect.failures, "an effect failed");
            tx.put(&effect.after_failure(app.now()))?;
        }
    }
    Ok(None)
}
