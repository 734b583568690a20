mod adjust;
mod detail;
mod history;
mod list;
mod pay_back;
mod top_up;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![
        adjust::endpoint(),
        detail::endpoint(),
        history::endpoint(),
        list::endpoint(),
        pay_back::endpoint(),
        top_up::endpoint(),
    ]
}
