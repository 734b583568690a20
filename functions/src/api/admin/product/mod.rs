mod categories;
mod list;
mod review;
mod save;
mod save_category;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![
        categories::endpoint(),
        list::endpoint(),
        review::endpoint(),
        save::endpoint(),
        save_category::endpoint(),
    ]
}
