mod consent;
mod documents;
mod status;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![consent::endpoint(), documents::endpoint(), status::endpoint()]
}
