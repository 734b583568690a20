mod clear_fault;
mod copy;
mod create;
mod list;
mod power;
mod power_status;
mod update;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![
        clear_fault::endpoint(),
        copy::endpoint(),
        create::endpoint(),
        list::endpoint(),
        power::endpoint(),
        power_status::endpoint(),
        update::endpoint(),
    ]
}
