//! DynamoDB keys, items and the commit loop.
