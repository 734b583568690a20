mod enrol;
mod list;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![enrol::endpoint(), list::endpoint()]
}
