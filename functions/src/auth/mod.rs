mod devices;
mod mini_program;
mod refresh;
mod sign_out;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![devices::endpoint(), mini_program::endpoint(), refresh::endpoint(), sign_out::endpoint()]
}
