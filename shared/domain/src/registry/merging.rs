//! How the records of one person's two accounts become one. What was earned adds up, and so does what was used.

use super::AnyOrder;
use crate::accounts::user::{Platform, User};
use crate::games::{Game, Player, Relation};
use crate::orders::customer_account::CustomerAccount;
use crate::{Id, Reason, Refusal, Timestamp, phrase};

const WECHAT: [Platform; 4] =
    [Platform::MiniProgram, Platform::OfficialAccount, Platform::App, Platform::WechatUnion];

impl User {
    /// Payments and messages go to one open id on each platform, so two WeChat accounts stay two users.
    pub fn may_merge_with(&self, other: &Self) -> Result<(), Refusal> {
        let both_have =
            |platform| self.subject_on(platform).is_some() && other.subject_on(platform).is_some();
        if WECHAT.into_iter().any(both_have) {
            return Err(Reason::IdentityTaken.saying(phrase!(
                "That belongs to a user with another WeChat account.",
                "该手机号或微信所属的账号已绑定另一个微信，无法合并。"
            )));
        }
        Ok(())
    }

    /// At most one of the two may still have a password.
    pub fn absorb(&mut self, other: Self) {
        self.name = self.name.take().or(other.name);
        self.password_hash = self.password_hash.take().or(other.password_hash);
        self.created_at = self.created_at.min(other.created_at);
        self.identities.extend(other.identities);
        other.roles.into_iter().for_each(|role| self.grant(role));
    }
}

impl CustomerAccount {
    /// Merges the totals that belong to no single order. The orders follow one by one.
    pub fn absorb(&mut self, other: &mut Self, now: Timestamp) {
        (self.absorbing, other.merged_into) = (Some(other.user_id.clone()), Some(self.user_id.clone()));
        self.standing = self.standing.saturating_add(other.standing);
        other.standing_at.iter().for_each(|(merchant_id, points)| self.gain(merchant_id, *points));
        self.dark_visits += other.dark_visits;
        self.banned_by.append(&mut other.banned_by);
        self.allowance.absorb(other.allowance, now);
        other.awaits_invitation_reward = false;
    }

    /// Makes one of `other`'s orders this customer's, with all that is remembered of it.
    pub fn take_over(&mut self, order: &mut AnyOrder, other: &mut Self) {
        let books = match order {
            AnyOrder::Visit(visit) => &mut visit.order,
            AnyOrder::Seat(seat) => &mut seat.order,
            AnyOrder::Pass(pass) => &mut pass.order,
            AnyOrder::Card(card) => &mut card.order,
            AnyOrder::Job(job) => &mut job.order,
            AnyOrder::Mall(mall) => &mut mall.order,
            AnyOrder::TopUp(top_up) => &mut top_up.order,
            AnyOrder::Share(share) => &mut share.order,
        };
        books.customer_id = self.user_id.clone();
        let order_id = &books.order_id;
        self.visits.extend(other.visits.extract_if(.., |open| open.order_id == *order_id));
        self.orders.extend(other.orders.extract_if(.., |open| open.order_id == *order_id));
        self.debts.extend(other.debts.extract_if(.., |debt| *debt == *order_id));
        self.cards.extend(other.cards.remove_entry(order_id));
        self.first_orders.extend(other.first_orders.remove_entry(order_id));
        self.spent_fen += order.spent_fen();
        other.spent_fen -= order.spent_fen();
    }
}

impl Player {
    pub fn absorb(&mut self, other: Self) {
        self.is_suspended |= other.is_suspended;
        for game in other.games {
            if !self.games.contains(&game) {
                self.games.push(game);
            }
        }
    }
}

impl Relation {
    /// Merges in the relation that the same person's other account has with the same player.
    pub fn absorb(&mut self, other: &Self) {
        self.blocks |= other.blocks;
        self.is_blocked |= other.is_blocked;
        self.friendship = self.friendship.or(other.friendship).filter(|_| !self.hides());
    }
}

impl Game {
    /// Someone who has a place under each id keeps both, as the fee may be split by them.
    pub fn replace_player(&mut self, old_id: &Id, new_id: &Id) {
        if self.place_of(old_id).is_some() {
            if self.place_of(new_id).is_some() {
                return;
            }
            self.applicants.retain(|id| id != new_id);
            self.invited.retain(|id| id != new_id);
        } else if self.standing_of(new_id).is_some() {
            self.applicants.retain(|id| id != old_id);
            self.invited.retain(|id| id != old_id);
        }
        if let Some(score) = self.scores.remove(old_id) {
            self.scores.insert(new_id.clone(), score);
        }
        let places = self.places.iter_mut().map(|place| &mut place.user_id);
        let others = self.applicants.iter_mut().chain(&mut self.invited).chain(&mut self.declined);
        let ids = places.chain(others).chain([&mut self.host_id]).chain(&mut self.scored_by);
        ids.filter(|id| **id == *old_id).for_each(|id| *id = new_id.clone());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn neither_account_orders_while_a_merge_is_under_way() {
        let now = Timestamp::UNIX_EPOCH;
        let mut new = CustomerAccount::new(&Id::new("new"));
        let mut old = CustomerAccount::new(&Id::new("old"));
        new.absorb(&mut old, now);
        let reasons =
            [new, old].map(|customer_account| customer_account.may_order(3, now).unwrap_err().reason);
        assert_eq!(reasons, [Reason::Busy, Reason::SignedOut]);
    }
}
