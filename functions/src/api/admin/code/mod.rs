mod create;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![create::endpoint()]
}
