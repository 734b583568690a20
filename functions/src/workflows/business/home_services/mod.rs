//! Home services: jobs, and the workers who do them.

pub mod dispatch;
pub mod job_orders;
pub mod jobs;
pub mod plans;
pub mod workers;
