mod create;
mod list;
mod stop;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![create::endpoint(), list::endpoint(), stop::endpoint()]
}
