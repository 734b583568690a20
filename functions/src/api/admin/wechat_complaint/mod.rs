mod answer;
mod detail;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![answer::endpoint(), detail::endpoint()]
}
