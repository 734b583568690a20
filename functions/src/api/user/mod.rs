mod delete;
mod deletion;
mod export;
mod membership;
mod profile;
mod update;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![
        delete::endpoint(),
        deletion::endpoint(),
        export::endpoint(),
        membership::endpoint(),
        profile::endpoint(),
        update::endpoint(),
    ]
}
