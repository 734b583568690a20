//! Nobody who paid is left waiting, and no power is left on.

use std::collections::{BTreeMap, BTreeSet};

use chrono::TimeDelta;
use nightdesk_domain::devices::Device;
use nightdesk_domain::devices::protocol::DeviceKind;
use nightdesk_domain::effects::{Action, Effect};
use nightdesk_domain::money::statement::Statement;
use nightdesk_domain::registry::AnyOrder;
use nightdesk_domain::time::seconds;
use nightdesk_domain::venues::Resource;
use nightdesk_domain::venues::resource_state::{ResourceState, Switch};
use nightdesk_domain::visits::{Visit, VisitState};

use super::{Contents, Findings, Outside};

/// Longer than it takes the sweep to make up for a lost message.
const LATE: TimeDelta = TimeDelta::minutes(2);

pub(super) fn audit(
    findings: &mut Findings,
    contents: &Contents,
    orders: &[AnyOrder],
    visits: &[Visit],
    outside: &Outside,
) -> anyhow::Result<()> {
    let now = outside.now;
    let effects: BTreeMap<_, _> =
        contents.all::<Effect>()?.into_iter().map(|effect| (effect.action.effect_id(), effect)).collect();
    for (effect_id, effect) in &effects {
        findings.check(now < effect.run_at + LATE, "effect_overdue", effect_id, || {
            format!("due at {}", effect.run_at)
        });
    }
    for (order_id, deadline) in
        orders.iter().filter_map(|order| Some((&order.order().order_id, order.next_deadline()?)))
    {
        let timer = effects.get(&Action::WakeOrder { order_id: order_id.clone() }.effect_id());
        let is_set = timer.is_some_and(|timer| timer.run_at <= deadline.max(timer.scheduled_at));
        findings.check(is_set, "timer_missing", order_id, || format!("nothing wakes it at {deadline}"));
    }
    for Statement { statement_id, payout, .. } in contents.all::<Statement>()? {
        let is_with_wechat = payout.is_some_and(|payout| payout.is_open() && payout.recipient_id.is_some());
        let timer = Action::SendPayout { statement_id: statement_id.clone() }.effect_id();
        findings.check(
            !is_with_wechat || effects.contains_key(&timer),
            "timer_missing",
            &statement_id,
            || "nothing follows its payout".to_owned(),
        );
    }

    let in_use = visits.iter().filter(|visit| match visit.state() {
        // It has power only for as long as it waits for the controller, even if its timer is late.
        VisitState::Starting => now < visit.stay.start + seconds(visit.policy.power_confirm_seconds),
        state => state == VisitState::InUse && now < visit.power_until(),
    });
    let in_use: BTreeSet<_> = in_use.map(|visit| &visit.resource_id).collect();
    let states = contents.all::<ResourceState>()?;
    let devices = contents.all::<Device>()?;
    for resource in contents.all::<Resource>()? {
        let state = states.iter().find(|state| state.resource_id == resource.resource_id);
        let is_here = |visit: &&Visit| visit.resource_id == resource.resource_id;
        let is_leaving = |visit: &Visit| visit.state() == VisitState::Ended && now < visit.entry_period().end;
        let may_be_lit = visits.iter().filter(is_here).any(is_leaving);
        let wanted = match state.and_then(|state| state.switch) {
            Some(Switch::Off) => false,
            Some(Switch::On { until }) if now < until => true,
            _ => in_use.contains(&resource.resource_id),
        };
        let own = devices.iter().filter(|device| device.resource_id.as_ref() == Some(&resource.resource_id));
        for device in own.filter(|device| device.kind.switches_power()) {
            // A device that is cut off cannot have heard the latest.
            let Some(view) = (outside.device)(device).filter(|view| view.connected) else { continue };
            let is_tested = state.is_some_and(|state| state.tests.get(&device.device_id) > Some(&now));
            if !wanted && (is_tested || (device.kind == DeviceKind::Lights && may_be_lit)) {
                continue;
            }
            let rule = if wanted { "power_off_in_visit" } else { "power_left_on" };
            findings.check(view.powered == wanted, rule, &resource.resource_id, || {
                format!("device {}", device.device_id)
            });
        }
    }
    Ok(())
}
