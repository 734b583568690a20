use nightdesk_domain::classes::{
    Booking, BookingState, Cancellation, Class, ClassSeats, ClassState, Course, Member, SeatCancelTerms,
    Waitlist,
};
use nightdesk_domain::inventory::stock::Counted;
use nightdesk_domain::registry::AnyOrder;
use nightdesk_domain::time::Zone;

use super::seats;
use crate::prelude::*;

#[derive(Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "Class")]
pub struct ClassView {
    pub class_id: Id,
    pub venue_id: Id,
    pub series_id: Option<Id>,
    pub state: ClassState,
    #[serde(flatten)]
    pub course: CourseView,
    pub start: Timestamp,
    pub end: Timestamp,
    pub time_zone: Zone,
    pub booking_closes_at: Timestamp,
    /// With the seats that are pending or on offer.
    pub booked: u32,
    pub waiting: usize,
    pub is_training: bool,
    revision: Revision,
}

// `Course` refuses unknown fields, so serde cannot flatten it.
#[derive(Serialize, Deserialize, JsonSchema)]
pub struct CourseView {
    name: Name,
    kind: Option<Name>,
    minutes: u32,
    coach_id: Option<Id>,
    resource_id: Option<Id>,
    capacity: u32,
    credits: Option<u32>,
    price_fen: Option<Fen>,
    spots: u32,
    popular: bool,
}

impl ClassView {
    pub fn of(class_seats: &ClassSeats) -> Self {
        let class = &class_seats.class;
        let Course {
            name,
            kind,
            minutes,
            coach_id,
            resource_id,
            capacity,
            credits,
            price_fen,
            spots,
            popular,
        } = class.course.clone();
        Self {
            class_id: class.class_id.clone(),
            venue_id: class.venue_id.clone(),
            series_id: class.series_id.clone(),
            state: class.state,
            course: CourseView {
                name,
                kind,
                minutes,
                coach_id,
                resource_id,
                capacity,
                credits,
                price_fen,
                spots,
                popular,
            },
            start: class.start,
            end: class.time().end,
            time_zone: class.time_zone,
            booking_closes_at: class.closes_at(),
            booked: class_seats.booked(),
            waiting: class_seats.line.waiting.len(),
            is_training: class.trainee_id.is_some(),
            revision: Editable::revision(class),
        }
    }
}

/// Reads the current seats of classes that are only being displayed.
pub async fn rolls(tx: &Tx, classes: Vec<Class>) -> Result<Vec<ClassSeats>> {
    classes.iter().for_each(|class| seats::prefetch_class_seats(tx, &class.class_id));
    let mut rolls = Vec::new();
    for class in classes {
        let seats = tx.peek_required(items::stock(&Counted::seats(&class.class_id))).await?;
        let line = tx
            .peek(items::waitlist(&class.class_id))
            .await?
            .unwrap_or_else(|| Waitlist::new(&class.class_id));
        // Read again with its seats, since its capacity may just have changed.
        let mut class_seats =
            ClassSeats { class: tx.peek_required(items::class(&class.class_id)).await?, seats, line };
        class_seats.catch_up(tx.now());
        rolls.push(class_seats);
    }
    Ok(rolls)
}

pub async fn with_counts(tx: &Tx, classes: Vec<Class>) -> Result<Vec<ClassView>> {
    Ok(rolls(tx, classes).await?.iter().map(ClassView::of).collect())
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "Booking")]
pub struct BookingView {
    pub class_id: Id,
    pub user_id: Id,
    pub state: BookingState,
    pub cancellation: Option<Cancellation>,
    /// While waiting: the place in line, counted from 1.
    pub position: Option<usize>,
    /// A seat is kept until then. Accept it.
    pub offer_until: Option<Timestamp>,
    /// For a seat that is paid in money. While it is pending, pay this order.
    pub order_id: Option<Id>,
    pub held_until: Option<Timestamp>,
    pub spot: Option<u32>,
    pub free_cancel_until: Timestamp,
    /// What cancelling now would give back and keep. Null if there is no seat to give up.
    pub if_cancelled: Option<SeatCancelTerms>,
    /// While waiting: how many more credits the seat would need. Buy a pass, or pay money if the class has a price.
    #[serde(default)]
    pub credits_short: u32,
    pub class: ClassView,
}

impl BookingView {
    pub async fn load(tx: &Tx, booking: &Booking, class_seats: &ClassSeats, member: &Member) -> Result<Self> {
        let class = &class_seats.class;
        let now = tx.now();
        let order = match booking.order_id.as_ref().filter(|_| booking.can_be_given_up()) {
            Some(order_id) => tx.peek(items::order(order_id)).await?,
            None => None,
        };
        let order = if let Some(AnyOrder::Seat(order)) = &order { Some(order) } else { None };
        let is_waiting = booking.state == BookingState::Waiting;
        Ok(Self {
            class_id: booking.class_id.clone(),
            user_id: booking.user_id.clone(),
            state: booking.state,
            cancellation: booking.cancellation,
            position: class_seats.line.position(&booking.user_id),
            offer_until: class_seats.line.offers.open_to(&booking.user_id, now),
            order_id: booking.order_id.clone(),
            held_until: booking.held_until,
            spot: booking.spot,
            free_cancel_until: booking.free_cancel_until(class),
            if_cancelled: booking.can_be_given_up().then(|| booking.cancel_terms(class, order, now)),
            credits_short: if is_waiting { member.credits_short_for(class) } else { 0 },
            class: ClassView::of(class_seats),
        })
    }
}
