mod paid_by_hand;
mod retry;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![paid_by_hand::endpoint(), retry::endpoint()]
}
