//! What a room's speaker says during a visit, in the owner's words.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::language::Language;
use crate::{Refusal, Text, phrase};

/// The cloud speaker takes 128 bytes.
const MAX_BYTES: usize = 120;
const MINUTES: &str = "{minutes}";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occasion {
    Start,
    Ending { minutes: i64 },
    End,
}

/// Each is at most 40 Chinese characters or 120 letters.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Speech {
    /// As the visit starts. Nothing is said if null.
    pub welcome: Option<Text<120>>,
    /// Before the paid end, where `{minutes}` stands for the minutes that are left. A plain warning if null.
    pub warning: Option<Text<120>>,
    /// As the power goes off. Nothing is said if null.
    pub farewell: Option<Text<120>>,
}

impl Speech {
    pub fn words_for(&self, occasion: Occasion, language: Language) -> Option<String> {
        match occasion {
            Occasion::Start => self.welcome.as_deref().map(str::to_owned),
            Occasion::End => self.farewell.as_deref().map(str::to_owned),
            Occasion::Ending { minutes } => Some(match &self.warning {
                Some(words) => words.replace(MINUTES, &minutes.to_string()),
                None => phrase!(
                    "{minutes} minutes are left. To stay longer, extend on your phone.",
                    "还有 {minutes} 分钟到时，如需继续请在手机上续时。"
                )
                .into_language(language),
            }),
        }
    }

    pub fn validate(&self) -> Result<(), Refusal> {
        for (field, words) in
            [("welcome", &self.welcome), ("warning", &self.warning), ("farewell", &self.farewell)]
        {
            let words = words.as_deref().unwrap_or_default();
            let spoken = if field == "warning" { words.replace(MINUTES, "60") } else { words.to_owned() };
            let cause = match () {
                () if spoken.len() > MAX_BYTES => {
                    phrase!("at most 40 Chinese characters or 120 letters", "最多 40 个汉字或 120 个字母")
                }
                () if spoken.contains(['{', '}']) => phrase!(
                    "braces would be read out; only the warning can have {MINUTES}",
                    "花括号会被念出来，只有到时提醒中可以写 {MINUTES}"
                ),
                () => continue,
            };
            return Err(Refusal::invalid(&format!("speech.{field}"), cause));
        }
        Ok(())
    }
}
