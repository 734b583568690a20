mod ask;
mod callback;
mod status;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![ask::endpoint(), callback::endpoint(), status::endpoint()]
}
