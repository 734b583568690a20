mod calendar;
mod create;
mod search;
mod start_early;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![calendar::endpoint(), create::endpoint(), search::endpoint(), start_early::endpoint()]
}
