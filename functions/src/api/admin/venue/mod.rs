mod copy;
mod create;
mod detail;
mod floor;
mod list;
mod presets;
mod preview_closure;
mod preview_prices;
mod set_class_rules;
mod set_hours;
mod set_prices;
mod set_up;
mod update;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![
        copy::endpoint(),
        create::endpoint(),
        detail::endpoint(),
        floor::endpoint(),
        list::endpoint(),
        presets::endpoint(),
        preview_closure::endpoint(),
        preview_prices::endpoint(),
        set_class_rules::endpoint(),
        set_hours::endpoint(),
        set_prices::endpoint(),
        update::endpoint(),
    ]
}
