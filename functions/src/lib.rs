//! The endpoints and event handlers that run on Lambda.
