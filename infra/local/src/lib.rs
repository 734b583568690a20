//! The nightdesk command and its local stack.
