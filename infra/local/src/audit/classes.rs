//! No seat is sold twice, and no credit goes missing.

use std::collections::{BTreeMap, BTreeSet};

use nightdesk_domain::classes::{
    Booking, BookingState, Class, ClassSeats, Member, PassState, SeatState, Spot, Waitlist,
};
use nightdesk_domain::inventory::stock::{Counted, Stock};
use nightdesk_domain::registry::AnyOrder;
use nightdesk_domain::{Id, Timestamp};

use super::{Contents, Findings};

pub(super) fn audit(
    findings: &mut Findings,
    contents: &Contents,
    orders: &[AnyOrder],
    now: Timestamp,
) -> anyhow::Result<()> {
    let bookings = contents.all::<Booking>()?;
    let members = contents.all::<Member>()?;
    let stocks = contents.all::<Stock>()?;
    let lines = contents.all::<Waitlist>()?;
    let spots = contents.all::<Spot>()?;
    let mut seats_of = BTreeMap::<&Id, Vec<_>>::new();
    for class in contents.all::<Class>()? {
        let id = &class.class_id.clone();
        let seats = stocks.iter().find(|stock| stock.subject == Counted::seats(id)).cloned();
        let line =
            lines.iter().find(|line| line.class_id == *id).cloned().unwrap_or_else(|| Waitlist::new(id));
        let class_seats =
            ClassSeats { seats: seats.unwrap_or_else(|| Stock::new(Counted::seats(id), 0)), class, line };
        let roster: Vec<_> = bookings.iter().filter(|booking| booking.class_id == *id).collect();
        check_seats(findings, &class_seats, &roster, now);

        let chosen: Vec<_> =
            roster.iter().filter_map(|booking| Some((booking.spot?, &booking.user_id))).collect();
        let held: Vec<_> = spots
            .iter()
            .filter(|spot| spot.class_id == *id)
            .map(|spot| (spot.number, &spot.user_id))
            .collect();
        findings.check(
            BTreeSet::from_iter(&chosen) == BTreeSet::from_iter(&held),
            "spots_differ",
            id,
            || format!("{chosen:?}, {held:?}"),
        );
        let is_theirs = |booking: &&Booking| booking.has_seat() && booking.is_live() && !booking.by_staff;
        for booking in roster.into_iter().filter(is_theirs) {
            seats_of.entry(&booking.user_id).or_default().push(class_seats.class.time());
        }
    }
    for (user_id, mut times) in seats_of {
        times.sort();
        let is_apart = times.windows(2).all(|pair| !pair[0].overlaps(pair[1]));
        findings.check(is_apart, "member_in_two_places", user_id, || format!("{times:?}"));
    }
    check_credits(findings, &members, &bookings);
    check_orders(findings, orders, &members, &bookings, now);
    Ok(())
}

fn check_seats(findings: &mut Findings, class_seats: &ClassSeats, roster: &[&Booking], now: Timestamp) {
    let id = &class_seats.class.class_id;
    let capacity = class_seats.class.course.capacity as usize;
    let taken =
        roster.iter().filter(|booking| booking.has_seat()).count() + class_seats.line.offers.all().len();
    findings.check(taken <= capacity, "class_oversold", id, || format!("{taken} of {capacity}"));
    let available = class_seats.seats.available as usize;
    findings.check(taken + available == capacity, "seats_differ", id, || {
        format!("{taken} taken, {available} left, of {capacity}")
    });
    findings.check(
        available == 0 || class_seats.line.waiting.is_empty(),
        "seat_free_while_members_wait",
        id,
        String::new,
    );
    for user_id in class_seats
        .line
        .waiting
        .iter()
        .chain(class_seats.line.offers.all().iter().map(|offer| &offer.user_id))
    {
        let waits = roster
            .iter()
            .any(|booking| booking.user_id == *user_id && booking.state == BookingState::Waiting);
        findings.check(waits, "stranger_in_line", id, || user_id.to_string());
    }
    for booking in roster {
        findings.check(!booking.lags(class_seats, now), "booking_left_behind", id, || format!("{booking:?}"));
    }
}

fn check_credits(findings: &mut Findings, members: &[Member], bookings: &[Booking]) {
    let mut drawn = BTreeMap::<&Id, u32>::new();
    for draw in bookings.iter().flat_map(|booking| &booking.draws) {
        *drawn.entry(&draw.pass_id).or_default() += draw.credits;
    }
    for pass in members.iter().flat_map(|member| &member.passes) {
        let out = drawn.remove(&pass.pass_id).unwrap_or(0);
        let adds_up = pass.left + out + pass.used + pass.given_up + pass.lapsed == pass.credits;
        findings.check(adds_up, "credits_differ", &pass.pass_id, || format!("{out} in bookings: {pass:?}"));
    }
    for pass_id in drawn.keys() {
        findings.check(false, "credits_without_pass", pass_id, String::new);
    }
}

/// Whoever has paid has what they paid for.
fn check_orders(
    findings: &mut Findings,
    orders: &[AnyOrder],
    members: &[Member],
    bookings: &[Booking],
    now: Timestamp,
) {
    for order in orders {
        let id = &order.order().order_id;
        let agrees = match order {
            AnyOrder::Seat(seat) => {
                let is_held =
                    bookings.iter().any(|booking| booking.order_id.as_ref() == Some(id) && booking.is_live());
                is_held == matches!(seat.state(), SeatState::Unpaid | SeatState::Booked)
            }
            AnyOrder::Pass(pass) => {
                let is_good =
                    members.iter().any(|member| member.pass(id).is_some_and(|pass| !pass.is_spent(now)));
                is_good == (pass.state() == PassState::Active)
            }
            _ => true,
        };
        findings.check(agrees, "order_differs_from_booking", id, String::new);
    }
}
