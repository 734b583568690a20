mod entries;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![entries::endpoint()]
}
