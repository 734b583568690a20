//! Random customers, workers and staff of all five businesses, in a cloud that fails in every way that it can.
//! Some of them are dishonest. Whenever the faults stop, the audit must hold.

mod cheats;
mod customer;
mod games;
mod gym;
mod hardware;
mod imports;
mod integrator;
mod jobs;
mod mall;
mod members;
#[cfg(test)]
mod mixes;
mod newcomers;
pub mod night;
mod offers;
mod payouts;
mod person;
mod prices;
mod sellers;
pub mod set_up;
mod staff;
#[cfg(test)]
mod tests;
mod town;
#[cfg(test)]
mod vendors;
mod verdict;
mod visits;

use serde_json::json;
use std::collections::BTreeMap;
use std::sync::Arc;

use chrono::TimeDelta;
use futures::FutureExt;
use nightdesk::audit::Violation;
pub use person::Person;
pub use town::Town;

use crate::cloud::{Bug, Cloud, Fault, HOUR, MINUTE, SECOND};
use crate::harness::{at, instant};

/// People come in rushes, so that they meet.
const RUSH_EVERY: i64 = 5 * MINUTE;
const STORM: i64 = 2 * HOUR;
/// Longer than the sweep of payments, an effect's longest pause, and an outage.
const CALM: i64 = 25 * MINUTE;
/// Longer than any order here takes to end by itself.
const MOST_DAYS: u32 = 40;

#[derive(Debug, Default)]
pub struct Report {
    pub violations: Vec<Violation>,
    /// For each route, the requests that people made, and those that succeeded. Retries do not count.
    pub routes: BTreeMap<&'static str, (u64, u64)>,
    pub invocations: u64,
    pub faults: BTreeMap<Fault, u64>,
    /// How many orders ended in each kind and state, with the combined payments and the movements among them, and
    /// how many accounts were merged or deleted, and batches had several messages.
    pub endings: BTreeMap<String, u64>,
    pub fingerprint: u64,
}

impl Report {
    pub fn operations(&self) -> u64 {
        self.routes.values().map(|(made, _)| made).sum()
    }

    pub fn add(&mut self, other: Self) {
        self.violations.extend(other.violations);
        self.invocations += other.invocations;
        for (route, (made, succeeded)) in other.routes {
            let sums = self.routes.entry(route).or_default();
            *sums = (sums.0 + made, sums.1 + succeeded);
        }
        other.faults.into_iter().for_each(|(fault, count)| *self.faults.entry(fault).or_default() += count);
        other
            .endings
            .into_iter()
            .for_each(|(ending, count)| *self.endings.entry(ending).or_default() += count);
    }
}

/// People keep arriving until they have made `operations` requests, and then finish what they have begun.
pub fn run(seed: u64, operations: u64, bug: Option<Bug>) -> Report {
    run_crowded(seed, operations, 1, bug)
}

/// With so many times the people in each rush.
pub fn run_crowded(seed: u64, operations: u64, crowds: u32, bug: Option<Bug>) -> Report {
    // Some seeds cross midnight in UTC, where calendars are cut, and some in Shanghai.
    let start = instant(&at("05:00")) + TimeDelta::hours((seed % 18) as i64);
    Cloud::run(seed, start, bug, async |cloud| {
        let town = set_up::town(cloud).await;
        // Half of the runs go without, so that both ways of committing are tried.
        if bug.map_or(seed % 2 == 1, |bug| bug == Bug::EventForgotten) {
            integrator::set_up(&town.anyone_of(&town.staff)).await;
            town.open();
        }
        // Paying checks the calendar again, so customers must race twice to show this bug. That takes dozens of seeds.
        if bug == Some(Bug::UnguardedCalendar) {
            crowd_the_rooms(&town);
        }
        let endings = play(&town, operations, crowds).await;
        town.report(endings)
    })
}

async fn play(town: &Arc<Town>, operations: u64, crowds: u32) -> BTreeMap<String, u64> {
    let (time, chance) = (&town.cloud.env.time, town.chance());
    town.begin(sellers::upgrade(town.anyone_of(&town.staff)));
    while town.is_sound() && (town.operations() < operations || town.is_busy()) {
        let calm_at = time.now_ms() + STORM;
        chance.storm(true);
        while time.now_ms() < calm_at && town.is_sound() {
            time.tick(RUSH_EVERY).await;
            verdict::check_shadows(town);
            verdict::check_reservations(town);
            town.cloud.fleet.weather();
            town.cloud.bought.weather();
            offers::weather(town);
            if town.operations() < operations {
                (0..crowds).for_each(|_| rush(town));
            } else if !town.is_busy() {
                break;
            }
        }
        integrator::catch_up(town).await;
        rest_and_audit(town).await;
    }

    // The nights bring reconciliation, the recount and statements, and they meet faults too.
    for day in 0..MOST_DAYS {
        if !town.is_sound() || (day > 2 && verdict::is_all_over(&town.cloud)) {
            break;
        }
        chance.storm(day < 2);
        staff::tidy_up(town, day).await;
        integrator::catch_up(town).await;
        time.sleep(if day < 3 { 24 * HOUR } else { 48 * HOUR }).await;
    }
    if !town.is_sound() {
        return BTreeMap::new();
    }
    rest_and_audit(town).await;
    integrator::catch_up(town).await;
    payouts::check_payouts(town, &town.cloud.contents());
    verdict::close(town)
}

/// All the staff sell each room at once, for cash.
fn crowd_the_rooms(town: &Arc<Town>) {
    for resource_id in set_up::ROOMS {
        for account in &town.staff {
            let seller = town.person(account.clone());
            let sale = json!({"resource_id": resource_id, "start": seller.on_grid(15, 3), "minutes": 30, "cash": true, "reason": "By phone"});
            town.begin(async move { seller.post("admin/order/book", sale).await });
        }
    }
}

fn rush(town: &Arc<Town>) {
    let chance = town.chance();
    for _ in 0..chance.between(1, 3) {
        // The same draw makes those of one crowd want the same thing.
        let (story, input) = (chance.between(0, 16), chance.between(0, 1 << 20) as usize);
        for _ in 0..chance.pick(&[1, 1, 1, 2, 3]) {
            let customer = town.anyone_of(&town.customers);
            town.begin(match story {
                0..=1 => visits::reserve(customer, input).boxed(),
                2..=3 => visits::walk_in(customer, input).boxed(),
                4..=5 => gym::attend(customer, input).boxed(),
                6 => jobs::order_now(customer).boxed(),
                7 => jobs::book(customer, input).boxed(),
                8..=9 => mall::shop(customer, input).boxed(),
                10 => gym::train_or_buy_pass(customer, input).boxed(),
                11 => members::top_up(customer).boxed(),
                12 => offers::work_out(customer).map(|entered| entered.map(drop)).boxed(),
                13 => games::host(customer, input).boxed(),
                14..=15 => newcomers::come_and_go(town.clone(), input).boxed(),
                _ => customer::top_up(customer).boxed(),
            });
        }
    }
    if chance.percent(40) {
        town.begin(cheats::scheme(town.clone()));
    }
    town.begin(staff::shift(town.anyone_of(&town.staff)));
}

async fn rest_and_audit(town: &Town) {
    let (cloud, time) = (&town.cloud, &town.cloud.env.time);
    town.chance().storm(false);
    time.sleep(CALM).await;
    town.hold_people(true);
    time.sleep(MINUTE).await;
    // A timer can be under way at any one instant, so what counts is what is still so a little later.
    let contents = cloud.contents();
    let mut found = cloud.audit(&contents);
    for _ in 0..2 {
        if !found.is_empty() {
            time.sleep(37 * SECOND).await;
            let later = cloud.audit(&cloud.contents());
            found.retain(|one| {
                later.iter().any(|other| (one.rule, &one.subject) == (other.rule, &other.subject))
            });
        }
    }
    found
        .into_iter()
        .for_each(|violation| town.complain(violation.rule, &violation.subject, violation.detail));
    verdict::check_failures(town);
    payouts::check_strangers(town, &contents);
    town.hold_people(false);
}

/// All that the table was asked, and answered, in a run without faults.
#[cfg(test)]
pub fn transcript(
    seed: u64,
    operations: u64,
) -> (Vec<(String, serde_json::Value, serde_json::Value)>, crate::cloud::Usage) {
    Cloud::run(seed, instant(&at("12:00")), None, async |cloud| {
        cloud.table.lock().transcript = Some(Vec::new());
        let town = set_up::town(cloud.clone()).await;
        while town.operations() < operations {
            cloud.env.time.tick(RUSH_EVERY).await;
            rush(&town);
        }
        let transcript = cloud.table.lock().transcript.take();
        (transcript.unwrap(), cloud.env.usage())
    })
}
