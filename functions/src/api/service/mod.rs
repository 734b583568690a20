mod categories;
mod plans;
mod slots;
mod workers;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![categories::endpoint(), plans::endpoint(), slots::endpoint(), workers::endpoint()]
}
