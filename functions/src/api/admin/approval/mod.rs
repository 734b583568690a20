mod ask;
mod decide;
mod list;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![ask::endpoint(), decide::endpoint(), list::endpoint()]
}
