mod create;
mod detail;
mod list;
mod set_class_rules;
mod set_hours;
mod set_prices;
mod update;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![
        create::endpoint(),
        detail::endpoint(),
        list::endpoint(),
        set_class_rules::endpoint(),
        set_hours::endpoint(),
        set_prices::endpoint(),
        update::endpoint(),
    ]
}
