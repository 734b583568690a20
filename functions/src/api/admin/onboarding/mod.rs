mod apply;
mod detail;
mod refresh;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![apply::endpoint(), detail::endpoint(), refresh::endpoint()]
}
