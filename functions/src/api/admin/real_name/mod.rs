mod list;
mod review;
mod set_verifier;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![list::endpoint(), review::endpoint(), set_verifier::endpoint()]
}
