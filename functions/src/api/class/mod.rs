mod accept;
mod book;
mod bookings;
mod cancel;
mod check_in_code;
mod detail;
mod list;
mod wait;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![
        accept::endpoint(),
        book::endpoint(),
        bookings::endpoint(),
        cancel::endpoint(),
        check_in_code::endpoint(),
        detail::endpoint(),
        list::endpoint(),
        wait::endpoint(),
    ]
}
