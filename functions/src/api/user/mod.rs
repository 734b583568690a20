mod delete;
mod deletion;
mod membership;
mod profile;
mod update;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![
        delete::endpoint(),
        deletion::endpoint(),
        membership::endpoint(),
        profile::endpoint(),
        update::endpoint(),
    ]
}
