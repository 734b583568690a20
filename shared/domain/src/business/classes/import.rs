//! Passes that come from a sheet. A row that differs from an earlier import corrects that pass.

use chrono::TimeDelta;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Member, Pass};
use crate::language::Phrase;
use crate::time::Date;
use crate::venues::Venue;
use crate::{Id, Timestamp, phrase};

/// What a row of a sheet gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct PassTerms {
    pub credits: u32,
    /// The last day on which the credits are good. With none, they are good for ten years.
    pub expires: Option<Date>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum ImportOutcome {
    New,
    /// The row was imported before.
    Unchanged,
    Corrected,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct ImportedPass {
    pub outcome: ImportOutcome,
    /// What an earlier import gave.
    pub before: Option<PassTerms>,
    /// The credits that are left once the row is applied. Those that were used or booked stay so.
    pub left: u32,
}

pub struct PassImport<'a> {
    pub venue: &'a Venue,
    /// A row that differs from an earlier import is a further pass, and corrects nothing.
    pub as_new_passes: bool,
    pub now: Timestamp,
}

/// The tests for whether a row is about an earlier pass, from the surest to the weakest.
const MATCHERS: [fn(PassTerms, PassTerms) -> bool; 3] =
    [|row, pass| row.expires == pass.expires, |row, pass| row.credits == pass.credits, |_, _| true];

impl PassImport<'_> {
    /// Applies all of one member's `rows`, and says for each what it did or why it cannot be applied.
    pub fn apply(
        &self,
        member: &mut Member,
        rows: &[PassTerms],
        new_id: impl Fn() -> Id,
    ) -> Vec<Result<ImportedPass, Phrase>> {
        let mut done: Vec<Option<Result<ImportedPass, Phrase>>> = vec![None; rows.len()];
        let mut unmatched: Vec<(&mut Pass, PassTerms)> = Vec::new();
        for pass in member.passes.iter_mut().filter(|pass| pass.merchant_id == self.venue.merchant_id) {
            let Some(terms) = pass.imported else { continue };
            if let Some(at) = rows.iter().position(|row| *row == terms) {
                let outcome = ImportOutcome::Unchanged;
                done[at] = Some(Ok(ImportedPass { outcome, before: Some(terms), left: pass.left }));
            } else if !self.as_new_passes && pass.given_up == 0 {
                unmatched.push((pass, terms));
            }
        }
        for is_like in MATCHERS {
            for (at, row) in rows.iter().enumerate() {
                let alike = Vec::from_iter((0..unmatched.len()).filter(|at| is_like(*row, unmatched[*at].1)));
                let [only] = alike[..] else { continue };
                let rivals = (0..rows.len())
                    .filter(|other| done[*other].is_none() && is_like(rows[*other], unmatched[only].1))
                    .count();
                if done[at].is_none() && rivals == 1 {
                    let (pass, before) = unmatched.remove(only);
                    done[at] = Some(self.correct(pass, before, *row));
                }
            }
        }
        let is_unclear = !unmatched.is_empty();
        let finish = |(row, done): (&PassTerms, Option<_>)| match done {
            Some(done) => done,
            None if is_unclear => Err(phrase!(
                "it is not clear which imported pass this row corrects; list the member's other passes as they were, or import the rows as new passes",
                "无法确定该行更正的是哪张已导入的次卡；请按原样列出该会员的其他次卡，或作为新次卡导入"
            )),
            None => self.add(member, *row, new_id()),
        };
        rows.iter().zip(done).map(finish).collect()
    }

    fn add(&self, member: &mut Member, terms: PassTerms, pass_id: Id) -> Result<ImportedPass, Phrase> {
        let venue = self.venue;
        let pass = Pass {
            expires_at: self.end_of(terms),
            imported: Some(terms),
            ..Pass::new(pass_id, &venue.merchant_id, venue.name.clone(), terms.credits, 0, self.now)
        };
        member.add_pass(pass, self.now).map_err(|refusal| refusal.message)?;
        Ok(ImportedPass { outcome: ImportOutcome::New, before: None, left: terms.credits })
    }

    fn end_of(&self, terms: PassTerms) -> Timestamp {
        terms.expires.map_or(self.now + TimeDelta::days(Pass::MAX_DAYS.into()), |date| {
            self.venue.time_zone.day(date.0).end
        })
    }

    /// Leaves the pass as if it had been imported rightly. Time that it has gained, such as by being frozen, stays.
    fn correct(&self, pass: &mut Pass, before: PassTerms, after: PassTerms) -> Result<ImportedPass, Phrase> {
        let used = pass.used + pass.lapsed;
        let booked = pass.booked();
        if booked > 0 && after.credits < used + booked {
            return Err(phrase!(
                "the member has used {used} credits and booked with {booked}; cancel the bookings that these credits cannot cover",
                "该会员已使用 {used} 次、已预约 {booked} 次，请先取消超出的预约"
            ));
        }
        pass.credits = after.credits.max(used);
        pass.left = pass.credits - used - booked;
        match before.expires {
            None if after.expires.is_some() => pass.expires_at = self.end_of(after),
            _ => pass.expires_at += self.end_of(after) - self.end_of(before),
        }
        pass.imported = Some(after);
        Ok(ImportedPass { outcome: ImportOutcome::Corrected, before: Some(before), left: pass.left })
    }
}
