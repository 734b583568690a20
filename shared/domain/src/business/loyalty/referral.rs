//! Invitations: who may name an inviter, and when each side has earned its points.

use chrono::TimeDelta;
use serde::{Deserialize, Serialize};

use super::{Points, RewardRules};
use crate::orders::customer_account::CustomerAccount;
use crate::refusal::require;
use crate::{Id, Reason, Refusal, Timestamp, phrase};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Referral {
    pub inviter_id: Id,
    pub is_rewarded: bool,
}

impl Points {
    pub fn was_invited_by(&self, inviter_id: &Id) -> bool {
        self.referral.as_ref().is_some_and(|referral| referral.inviter_id == *inviter_id)
    }

    pub fn awaits_invitation_reward(&self) -> bool {
        self.referral.as_ref().is_some_and(|referral| !referral.is_rewarded)
    }

    pub fn name_inviter(
        &mut self,
        signed_up_at: Timestamp,
        inviter_id: &Id,
        inviter_signed_up_at: Timestamp,
        rules: &RewardRules,
        now: Timestamp,
    ) -> Result<(), Refusal> {
        let refuse = |cause| Err(Reason::WrongState.saying(cause));
        require(rules.invitation_days > 0, Reason::SwitchedOff)?;
        if self.referral.is_some() {
            return refuse(phrase!("You have named your inviter already.", "您已填写过邀请人。"));
        }
        if self.is_returning || signed_up_at + TimeDelta::days(rules.invitation_days.into()) <= now {
            return refuse(phrase!("Invitations are for new customers.", "邀请仅适用于新用户。"));
        }
        // Invitations run from older accounts to newer ones, so they cannot form a ring.
        if (signed_up_at, &self.user_id) <= (inviter_signed_up_at, inviter_id) {
            return refuse(phrase!("An inviter must have signed up before you.", "邀请人须早于您注册。"));
        }
        self.referral = Some(Referral { inviter_id: inviter_id.clone(), is_rewarded: false });
        Ok(())
    }

    /// Once the invited customer has spent enough, marks the invitation as rewarded and returns the inviter.
    pub fn earn_invitation_reward(
        &mut self,
        account: &mut CustomerAccount,
        rules: &RewardRules,
    ) -> Option<Id> {
        let is_earned = account.awaits_invitation_reward && account.spent_fen >= rules.invitation_spend_fen;
        let referral = self.referral.as_mut().filter(|referral| is_earned && !referral.is_rewarded)?;
        referral.is_rewarded = true;
        account.awaits_invitation_reward = false;
        Some(referral.inviter_id.clone())
    }

    /// Counts one more rewarded invitation for an inviter. Returns false if they have had the most allowed.
    pub fn count_invitation(&mut self, rules: &RewardRules) -> bool {
        let has_room = self.invitations_rewarded < rules.most_invitations;
        self.invitations_rewarded += u32::from(has_room);
        has_room
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn day(number: i64) -> Timestamp {
        Timestamp::UNIX_EPOCH + TimeDelta::days(number)
    }

    fn invite(points: &mut Points, inviter_day: i64, today: i64) -> Result<(), Reason> {
        let named = points.name_inviter(
            day(10),
            &Id::new("bo"),
            day(inviter_day),
            &RewardRules::default(),
            day(today),
        );
        named.map_err(|refusal| refusal.reason)
    }

    #[test]
    fn a_new_customer_names_one_older_inviter_within_a_week() {
        let mut ada = Points::new(&Id::new("ada"));
        assert_eq!(invite(&mut ada, 1, 17), Err(Reason::WrongState));
        assert_eq!(invite(&mut ada, 11, 12), Err(Reason::WrongState));
        assert_eq!(invite(&mut ada, 1, 16), Ok(()));
        assert!(ada.was_invited_by(&Id::new("bo")));
        assert_eq!(invite(&mut ada, 1, 16), Err(Reason::WrongState));
    }

    #[test]
    fn someone_who_has_had_an_account_is_not_new() {
        let mut ada = Points::new(&Id::new("ada"));
        ada.is_returning = true;
        assert_eq!(invite(&mut ada, 1, 10), Err(Reason::WrongState));
    }

    #[test]
    fn the_reward_is_earned_once_by_spending_enough() {
        let rules = RewardRules::default();
        let mut ada = Points::new(&Id::new("ada"));
        invite(&mut ada, 1, 10).unwrap();
        let mut account = CustomerAccount::new(&ada.user_id);
        account.awaits_invitation_reward = true;
        account.spent_fen = 999;
        assert_eq!(ada.earn_invitation_reward(&mut account, &rules), None);
        account.spent_fen = 1000;
        assert_eq!(ada.earn_invitation_reward(&mut account, &rules), Some(Id::new("bo")));
        assert_eq!(ada.earn_invitation_reward(&mut account, &rules), None);
    }

    #[test]
    fn an_inviter_is_rewarded_only_so_many_times() {
        let rules = RewardRules { most_invitations: 2, ..RewardRules::default() };
        let mut bo = Points::new(&Id::new("bo"));
        assert_eq!([(); 3].map(|()| bo.count_invitation(&rules)), [true, true, false]);
    }
}
