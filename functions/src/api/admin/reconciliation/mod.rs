mod list;
mod run;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![list::endpoint(), run::endpoint()]
}
