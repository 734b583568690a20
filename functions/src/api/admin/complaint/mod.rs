mod answer;
mod list;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![answer::endpoint(), list::endpoint()]
}
