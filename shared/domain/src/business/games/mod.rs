//! Playing partners: who plays, who knows whom, and the games that they form.

mod game;
mod keywords;
mod player;
mod real_name;
mod relation;
mod share;
mod user_content;

pub use game::{Game, GameState, Participation, Place, Share, Standing, TableType};
pub use keywords::{Keywords, fold};
pub use player::{Gender, Player, ScheduledGame, Style};
pub use real_name::{IdNumber, RealName, RealNameClaim, Verifier};
pub use relation::{Friendship, Relation};
pub use share::{ShareContext, ShareOrder, ShareState};
pub use user_content::{Card, Screening, UserContent, Words};
