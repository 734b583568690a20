//! The nightdesk command and its local stack.

pub mod broker;
pub mod dynamo;
pub mod virtual_devices;
pub mod wechat;
