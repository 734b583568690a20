//! What a player is told of a game. None of it quotes another user, whose words may not have been reviewed.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Notice;
use crate::language::Phrase;
use crate::{Id, phrase};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum GameNews {
    Suggested,
    Invited,
    Applied,
    Accepted,
    Joined,
    Declined,
    Left,
    Formed,
    TableOpened,
    Cancelled,
}

impl GameNews {
    pub fn notice(self, game_id: Id, place: String, starts: String) -> Notice {
        let news = self;
        match self {
            Self::Suggested | Self::Invited => Notice::GameInvitation { game_id, place, starts, news },
            Self::Accepted | Self::Joined => Notice::GameAccepted { game_id, place, starts, news },
            _ => Notice::GameChanged { game_id, place, starts, news },
        }
    }

    pub fn text(self, place: &str, starts: &str) -> Phrase {
        let Phrase { en, zh } = match self {
            Self::Suggested => phrase!("it is looking for a player like you", "正在寻找和您水平相近的球友"),
            Self::Invited => phrase!("you are invited", "邀请您参加"),
            Self::Applied => phrase!("someone asks to join", "有球友申请加入"),
            Self::Accepted => phrase!("you have a place", "您已成功加入"),
            Self::Joined => phrase!("someone has taken up your invitation", "有球友接受了您的邀请"),
            Self::Declined => phrase!("the host has no place for you", "发起人未能为您保留位置"),
            Self::Left => phrase!("a player has left", "有球友退出"),
            Self::Formed => phrase!("every place is taken", "人已到齐"),
            Self::TableOpened => phrase!("the table is paid for, so please confirm", "已开台，请确认到场"),
            Self::Cancelled => phrase!("it is cancelled", "已取消"),
        };
        phrase!("The game at {place}, {starts}: {en}.", "{starts} {place} 的约球：{zh}。")
    }
}
