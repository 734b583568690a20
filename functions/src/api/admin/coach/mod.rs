mod remove;
mod set;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![remove::endpoint(), set::endpoint()]
}
