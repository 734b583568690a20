mod answer;
mod list;
mod posts;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![answer::endpoint(), list::endpoint(), posts::endpoint()]
}
