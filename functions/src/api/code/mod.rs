mod detail;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![detail::endpoint()]
}
