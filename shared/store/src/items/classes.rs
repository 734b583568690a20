use nightdesk_domain::Id;
use nightdesk_domain::accounts::role::Scope;
use nightdesk_domain::classes::{
    Booking, BookingState, Class, ClassState, Coach, Member, PassProduct, Series, Spot, Waitlist,
};

use super::{FOR_GOOD, position, scoped};
use crate::{Index, Item, ItemKind, Key, List};

pub(super) const KINDS: &[ItemKind] = &[
    Series::KIND,
    Class::KIND,
    Waitlist::KIND,
    Booking::KIND,
    Spot::KIND,
    Member::KIND,
    Coach::KIND,
    PassProduct::KIND,
];

pub fn series(series_id: &Id) -> Key<Series> {
    Key::new(format!("SERIES#{series_id}"), "SERIES")
}

pub fn series_at(venue: &Scope) -> List<Series> {
    scoped("SERIES", Some(venue))
}

impl Item for Series {
    const KIND: ItemKind = ItemKind::new("series", "SERIES#id / SERIES", "by venue", FOR_GOOD);

    fn key(&self) -> Key<Self> {
        series(&self.series_id)
    }

    fn listed_in(&self) -> Vec<(List<Self>, String)> {
        vec![series_at(&self.scope()).at(&self.series_id)]
    }
}

pub fn class(class_id: &Id) -> Key<Class> {
    Key::new(format!("CLASS#{class_id}"), "CLASS")
}

/// In order of start.
pub fn classes_at(venue: &Scope) -> List<Class> {
    scoped("CLASSES", Some(venue))
}

/// In order of start.
pub fn classes_taught_by(coach_id: &Id) -> List<Class> {
    List::indexed(Index::List2, format!("CLASSES#COACH#{coach_id}"))
}

impl Item for Class {
    const KIND: ItemKind =
        ItemKind::new("class", "CLASS#id / CLASS", "by venue or coach, and start", FOR_GOOD).in_format(2);

    fn key(&self) -> Key<Self> {
        class(&self.class_id)
    }

    fn listed_in(&self) -> Vec<(List<Self>, String)> {
        let lists = [classes_at(&self.scope())]
            .into_iter()
            .chain(self.course.coach_id.as_ref().map(classes_taught_by));
        lists
            .filter(|_| self.state != ClassState::Withdrawn)
            .map(|list| list.at(position(self.start)))
            .collect()
    }
}

pub fn waitlist(class_id: &Id) -> Key<Waitlist> {
    Key::new(format!("CLASS#{class_id}"), "WAITLIST")
}

impl Item for Waitlist {
    const KIND: ItemKind = ItemKind::new("waitlist", "CLASS#id / WAITLIST", "", "while anyone waits");

    fn key(&self) -> Key<Self> {
        waitlist(&self.class_id)
    }
}

pub fn roster(class_id: &Id) -> List<Booking> {
    List::under(format!("CLASS#{class_id}"), "BOOKING#")
}

pub fn booking(class_id: &Id, user_id: &Id) -> Key<Booking> {
    roster(class_id).key(user_id)
}

/// Those that are not cancelled, in order of start.
pub fn bookings_of(user_id: &Id) -> List<Booking> {
    List::indexed(Index::List1, format!("BOOKINGS#USER#{user_id}"))
}

impl Item for Booking {
    const KIND: ItemKind =
        ItemKind::new("booking", "CLASS#id / BOOKING#user", "by class; by member and start", FOR_GOOD)
            .in_format(2);

    fn key(&self) -> Key<Self> {
        booking(&self.class_id, &self.user_id)
    }

    fn listed_in(&self) -> Vec<(List<Self>, String)> {
        Vec::from_iter(
            (self.state != BookingState::Cancelled)
                .then(|| bookings_of(&self.user_id).at(position(self.start))),
        )
    }
}

pub fn spots(class_id: &Id) -> List<Spot> {
    List::under(format!("CLASS#{class_id}"), "SPOT#")
}

pub fn spot(class_id: &Id, number: u32) -> Key<Spot> {
    spots(class_id).key(format!("{number:04}"))
}

impl Item for Spot {
    const KIND: ItemKind = ItemKind::new("spot", "CLASS#id / SPOT#number", "by class", "until given up");

    fn key(&self) -> Key<Self> {
        spot(&self.class_id, self.number)
    }
}

pub fn member(user_id: &Id) -> Key<Member> {
    Key::new(format!("USER#{user_id}"), "MEMBER")
}

impl Item for Member {
    const KIND: ItemKind =
        ItemKind::new("member", "USER#id / MEMBER", "", "as long as the user").in_format(2);

    fn key(&self) -> Key<Self> {
        member(&self.user_id)
    }
}

pub fn coach(venue_id: &Id, coach_id: &Id) -> Key<Coach> {
    Key::new(format!("USER#{coach_id}"), format!("COACH#{venue_id}"))
}

/// One for each venue at which the user teaches.
pub fn coach_profiles(user_id: &Id) -> List<Coach> {
    List::under(format!("USER#{user_id}"), "COACH#")
}

pub fn coaches(venue_id: &Id) -> List<Coach> {
    List::indexed(Index::List1, format!("COACHES#VENUE#{venue_id}"))
}

impl Item for Coach {
    const KIND: ItemKind = ItemKind::new("coach", "USER#id / COACH#venue", "by venue", "until removed");

    fn key(&self) -> Key<Self> {
        coach(&self.venue_id, &self.coach_id)
    }

    fn listed_in(&self) -> Vec<(List<Self>, String)> {
        vec![coaches(&self.venue_id).at(&self.coach_id)]
    }
}

pub fn pass_products(merchant_id: &Id) -> List<PassProduct> {
    List::under(format!("MERCHANT#{merchant_id}"), "PASS#")
}

pub fn pass_product(merchant_id: &Id, product_id: &Id) -> Key<PassProduct> {
    pass_products(merchant_id).key(product_id)
}

impl Item for PassProduct {
    const KIND: ItemKind = ItemKind::new("pass_product", "MERCHANT#id / PASS#id", "by merchant", FOR_GOOD);

    fn key(&self) -> Key<Self> {
        pass_product(&self.merchant_id, &self.product_id)
    }
}
