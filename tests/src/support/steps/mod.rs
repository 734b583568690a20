//! Steps that the tests of several subjects share.

pub mod accounts;
pub mod buying;
pub mod members;
pub mod offers;
pub mod sellers;
