//! Text that one user writes for others to see.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::accounts::review::{Review, Verdict};
use crate::text::Note;
use crate::{Id, Reason, Refusal, Text, Timestamp, phrase};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Card {
    pub nickname: Text<20>,
    pub city: Option<Text<20>>,
    pub bio: Option<Text<140, true>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "of", rename_all = "snake_case")]
pub enum Words {
    Profile { card: Card },
    Slogan { game_id: Id, text: Text<60> },
    Message { game_id: Id, message_id: Id, text: Note },
}

impl Words {
    /// Each field's name and text.
    pub fn fields(&self) -> Vec<(&'static str, &str)> {
        match self {
            Self::Profile { card } => {
                let fields = [
                    ("nickname", Some(&*card.nickname)),
                    ("city", card.city.as_deref()),
                    ("bio", card.bio.as_deref()),
                ];
                fields.into_iter().filter_map(|(name, text)| Some((name, text?))).collect()
            }
            Self::Slogan { text, .. } => vec![("slogan", text)],
            Self::Message { text, .. } => vec![("text", text)],
        }
    }

    pub fn writing_id(&self) -> Id {
        match self {
            Self::Profile { .. } => UserContent::profile_id(),
            Self::Slogan { game_id, .. } => game_id.clone(),
            Self::Message { message_id, .. } => message_id.clone(),
        }
    }
}

/// What WeChat's content check made of a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Screening {
    Passed,
    Doubtful,
    Risky,
    /// WeChat did not answer, or does not know the writer.
    Unchecked,
}

/// It is among its writer's own items, so that it goes with their account.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct UserContent {
    pub user_id: Id,
    /// New with each edit, so that a verdict is on the words that the reviewer read.
    pub revision: Id,
    pub words: Words,
    pub screening: Screening,
    pub review: Review,
    /// The last words that were approved. Nobody else sees any others.
    shown: Option<Words>,
}

impl UserContent {
    pub fn profile_id() -> Id {
        Id::new("profile")
    }

    /// A message reaches a game's members alone, so it waits for staff only if WeChat did not pass it.
    pub fn submit(
        earlier: Option<Self>,
        user_id: &Id,
        revision: Id,
        words: Words,
        screening: Screening,
        now: Timestamp,
    ) -> Result<Self, Refusal> {
        if screening == Screening::Risky {
            return Err(Reason::TextRefused
                .saying(phrase!("WeChat's content check refuses that text.", "内容未通过微信安全检测。")));
        }
        let shown = match earlier {
            Some(same) if same.words == words => return Ok(same),
            earlier => earlier.and_then(|earlier| earlier.shown),
        };
        let is_cleared = shown.as_ref() == Some(&words)
            || matches!(words, Words::Message { .. }) && screening == Screening::Passed;
        let verdict = if is_cleared { Verdict::Approved } else { Verdict::Pending };
        Ok(Self {
            user_id: user_id.clone(),
            revision,
            shown: if is_cleared { Some(words.clone()) } else { shown },
            words,
            screening,
            review: Review { verdict, ..Review::pending(now) },
        })
    }

    /// Rejecting text that is on show takes it down. Returns whether the verdict changed anything.
    pub fn decide(&mut self, revision: &Id, approve: bool, note: Note) -> Result<bool, Refusal> {
        if *revision != self.revision {
            return Err(Reason::WrongState.saying(phrase!(
                "The text has changed since you read it.",
                "内容已被修改，请刷新后再审核。"
            )));
        }
        if approve {
            self.shown = Some(self.words.clone());
        } else {
            self.shown.take_if(|shown| *shown == self.words);
        }
        Ok(self.review.decide(approve, note))
    }

    pub fn shown(&self) -> Option<&Words> {
        self.shown.as_ref()
    }

    pub fn take_down(&mut self) {
        self.shown = None;
    }

    /// A writer sees their latest words.
    pub fn seen_by(&self, viewer_id: &Id) -> Option<&Words> {
        if *viewer_id == self.user_id { Some(&self.words) } else { self.shown.as_ref() }
    }
}
