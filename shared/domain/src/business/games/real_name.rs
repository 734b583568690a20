//! Real-name verification, of which only the verdict is kept.

use chrono::TimeDelta;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::accounts::review::{Review, Verdict};
use crate::text::{Name, Note};
use crate::{Id, Timestamp};

/// The number of a mainland identity card.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "String")]
#[schemars(example = &"11010519491231002X")]
pub struct IdNumber(String);

/// Keeps numbers out of logs.
impl std::fmt::Debug for IdNumber {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str("IdNumber(…)")
    }
}

impl TryFrom<String> for IdNumber {
    type Error = &'static str;

    /// The last character is an ISO 7064 MOD 11-2 check.
    fn try_from(text: String) -> Result<Self, Self::Error> {
        let number = super::fold(&text).to_ascii_uppercase();
        let value =
            |(at, digit): (usize, char)| if (at, digit) == (17, 'X') { Some(10) } else { digit.to_digit(10) };
        let check =
            number.chars().enumerate().map(value).try_fold(0, |sum, value| Some((sum * 2 + value?) % 11));
        if number.len() == 18 && check == Some(1) {
            Ok(Self(number))
        } else {
            Err("expected the 18 characters of an identity card, with a right check digit")
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RealNameClaim {
    pub name: Name,
    pub id_number: IdNumber,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct RealName {
    pub user_id: Id,
    pub review: Review,
    /// Held only while it waits for staff.
    pub claim: Option<RealNameClaim>,
}

impl RealName {
    /// How long a claim that nobody decides is held.
    pub const CLAIM_LIFE: TimeDelta = TimeDelta::days(30);

    pub fn decided(user_id: &Id, approve: bool, note: Option<Note>, now: Timestamp) -> Self {
        let verdict = if approve { Verdict::Approved } else { Verdict::Rejected };
        Self { user_id: user_id.clone(), review: Review { verdict, asked_at: now, note }, claim: None }
    }
}

/// An outside service that checks names, and tells us its verdicts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Verifier {
    pub url: String,
    /// The signing key is derived from it, and stored nowhere.
    pub key_id: Id,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_id_number_needs_its_check_digit() {
        let read = |text: &str| IdNumber::try_from(text.to_owned());
        assert_eq!(read("110105 19491231 002x"), read("11010519491231002X"));
        assert!(read("11010519491231002X").is_ok());
        for bad in ["110105194912310021", "11010519491231003X", "1", "X1010519491231002X"] {
            assert!(read(bad).is_err(), "{bad}");
        }
    }
}
