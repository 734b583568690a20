mod consent;
mod list;
mod read;
mod subscriptions;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![consent::endpoint(), list::endpoint(), read::endpoint(), subscriptions::endpoint()]
}
