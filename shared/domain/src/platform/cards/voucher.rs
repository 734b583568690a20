//! The credit that a voucher for a package becomes, and giving that voucher back.

use super::{Card, CardKind, CardMove, CardProduct, CardState};
use crate::effects::Action;
use crate::effects::outbox::Outbox;
use crate::messaging::notice::Notice;
use crate::text::Name;
use crate::venues::Venue;
use crate::venues::pricing::Package;
use crate::venues::use_limits::UseLimits;
use crate::{Fen, Id, Refusal, Timestamp};

impl CardProduct {
    /// What a credit for a package at one venue is sold as.
    pub fn for_package(
        product_id: &Id,
        name: &Name,
        package: &Package,
        valid_days: u32,
        price_fen: Fen,
        venue: &Venue,
    ) -> Self {
        Self {
            product_id: product_id.clone(),
            merchant_id: venue.merchant_id.clone(),
            name: name.clone(),
            kind: CardKind::Hours,
            price_fen,
            minutes: Some(package.length_minutes()),
            valid_days: Some(valid_days),
            daily_minutes: None,
            daily_entries: None,
            freeze_days: 0,
            limits: UseLimits {
                venue_ids: vec![venue.venue_id.clone()],
                resource_types: Vec::from_iter(package.resource_type.clone()),
                times: Vec::new(),
            },
            on_sale: false,
        }
    }
}

impl Card {
    /// A card from a voucher has the id of its redemption.
    pub fn allow_undo_until(&mut self, until: Option<Timestamp>) {
        self.undo_until = until;
    }

    /// A booking has given it back, or could not take it.
    pub fn note_return(&mut self, outbox: &mut Outbox) {
        self.came_back = true;
        if self.should_undo(outbox.now) {
            outbox.run_now(Action::FollowRedemption { redemption_id: self.id().clone() });
        } else if self.package.is_some() && self.is_untouched() {
            self.order.notify(
                Notice::VoucherReturned { deal: self.product.name.to_string(), is_undone: false },
                outbox,
            );
        }
    }

    pub fn should_undo(&self, now: Timestamp) -> bool {
        self.came_back
            && self.state() == CardState::Active
            && self.is_untouched()
            && Some(now) < self.undo_until
    }

    /// Keeps it from being used while the platform is asked.
    pub fn begin_undo(&mut self) -> Result<(), Refusal> {
        self.undo_until = None;
        self.state.apply(CardMove::Return)
    }

    pub fn end_undo(&mut self, is_undone: bool, outbox: &mut Outbox) -> Result<(), Refusal> {
        self.state.apply(if is_undone { CardMove::Cancel } else { CardMove::Keep })?;
        if is_undone {
            self.order.undo_payments(outbox);
        }
        Ok(())
    }
}
