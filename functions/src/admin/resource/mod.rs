mod clear_fault;
mod create;
mod list;
mod power;
mod update;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![clear_fault::endpoint(), create::endpoint(), list::endpoint(), power::endpoint(), update::endpoint()]
}
