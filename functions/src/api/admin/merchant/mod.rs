mod applications;
mod create;
mod list;
mod review;
mod set_commission;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![
        applications::endpoint(),
        create::endpoint(),
        list::endpoint(),
        review::endpoint(),
        set_commission::endpoint(),
    ]
}
