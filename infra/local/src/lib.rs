//! The nightdesk command and its local stack.

pub mod dynamo;
