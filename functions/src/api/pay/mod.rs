mod callback;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![callback::endpoint()]
}
