//! Declared state tables. An order's state is private to [`StateMachine`], so nothing changes it any other way.

use std::fmt::{Debug, Display};

use serde::{Deserialize, Serialize};

use crate::language::labels;
use crate::{Reason, Refusal, phrase};

/// A state displays as the API spells it.
pub trait Lifecycle: Copy + Eq + Debug + Display + 'static {
    type Move: Copy + Eq + Debug + Display + 'static;

    const INITIAL: Self;
    /// Each row is a state, a move, and the state that the move leads to.
    const TABLE: &'static [(Self, Self::Move, Self)];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct StateMachine<S>(S);

impl<S: Lifecycle> Default for StateMachine<S> {
    fn default() -> Self {
        Self(S::INITIAL)
    }
}

impl<S: Lifecycle> StateMachine<S> {
    pub fn get(self) -> S {
        self.0
    }

    pub fn allows(self, step: S::Move) -> bool {
        self.after(step).is_ok()
    }

    pub fn apply(&mut self, step: S::Move) -> Result<(), Refusal> {
        self.0 = self.after(step)?;
        Ok(())
    }

    pub fn require(self, allowed: &[S]) -> Result<(), Refusal> {
        if allowed.contains(&self.0) { Ok(()) } else { Err(self.refuse()) }
    }

    /// The refusal for an action that this state does not allow.
    pub fn refuse(self) -> Refusal {
        let state = self.0.to_string();
        let label = labels::state(&state).unwrap_or("不适用");
        Reason::WrongState.saying(phrase!(
            "That cannot be done while the order is `{state}`.",
            "当前状态为「{label}」，不能进行此操作。"
        ))
    }

    fn after(self, step: S::Move) -> Result<S, Refusal> {
        let row = S::TABLE.iter().find(|(from, by, _)| *from == self.0 && *by == step);
        row.map(|(_, _, to)| *to).ok_or_else(|| self.refuse())
    }
}

/// The table as a Mermaid state diagram, for the docs.
pub fn diagram<S: Lifecycle>() -> String {
    let rows = S::TABLE.iter().map(|(from, by, to)| format!("    {from} --> {to}: {by}\n"));
    format!("stateDiagram-v2\n    [*] --> {}\n{}", S::INITIAL, rows.collect::<String>())
}
