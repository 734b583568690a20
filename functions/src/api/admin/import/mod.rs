mod bookings;
mod codes;
mod list;
mod members;
mod products;
mod resources;
mod template;
mod undo;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![
        bookings::endpoint(),
        codes::endpoint(),
        list::endpoint(),
        members::endpoint(),
        products::endpoint(),
        resources::endpoint(),
        template::endpoint(),
        undo::endpoint(),
    ]
}
