mod create;
mod list;
mod send;
mod stop;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![create::endpoint(), list::endpoint(), send::endpoint(), stop::endpoint()]
}
