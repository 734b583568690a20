mod applications;
mod create;
mod list;
mod review;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![applications::endpoint(), create::endpoint(), list::endpoint(), review::endpoint()]
}
