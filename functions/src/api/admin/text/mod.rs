mod keywords;
mod list;
mod review;
mod set_keywords;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![keywords::endpoint(), list::endpoint(), review::endpoint(), set_keywords::endpoint()]
}
