//! Every function, by the binary that it runs in. One that is left out here is dead code, which CI refuses.

use crate::runtime::declaration::Function;

pub fn functions() -> Vec<Function> {
    [api(), admin(), events()].concat()
}

pub fn api() -> Vec<Function> {
    vec![
        crate::auth::devices::endpoint(),
        crate::auth::mini_program::endpoint(),
        crate::auth::refresh::endpoint(),
        crate::auth::sign_out::endpoint(),
        crate::door::code::endpoint(),
        crate::door::open::endpoint(),
        crate::door::scan::endpoint(),
        crate::door::status::endpoint(),
        crate::inbox::list::endpoint(),
        crate::inbox::read::endpoint(),
        crate::order::cancel::endpoint(),
        crate::order::checkout::endpoint(),
        crate::order::detail::endpoint(),
        crate::order::extend::endpoint(),
        crate::order::list::endpoint(),
        crate::order::pay::endpoint(),
        crate::order::start::endpoint(),
        crate::pay::callback::endpoint(),
        crate::reservation::calendar::endpoint(),
        crate::reservation::create::endpoint(),
        crate::reservation::search::endpoint(),
        crate::reservation::start_early::endpoint(),
        crate::table::detail::endpoint(),
        crate::table::list::endpoint(),
        crate::user::profile::endpoint(),
        crate::user::update::endpoint(),
        crate::venue::detail::endpoint(),
        crate::venue::nearby::endpoint(),
    ]
}

pub fn admin() -> Vec<Function> {
    vec![
        crate::admin::audit::list::endpoint(),
        crate::admin::auth::join::endpoint(),
        crate::admin::auth::login::endpoint(),
        crate::admin::block::create::endpoint(),
        crate::admin::block::list::endpoint(),
        crate::admin::block::remove::endpoint(),
        crate::admin::case::list::endpoint(),
        crate::admin::case::resolve::endpoint(),
        crate::admin::device::enrol::endpoint(),
        crate::admin::device::list::endpoint(),
        crate::admin::ledger::list::endpoint(),
        crate::admin::merchant::create::endpoint(),
        crate::admin::merchant::list::endpoint(),
        crate::admin::order::cancel::endpoint(),
        crate::admin::order::detail::endpoint(),
        crate::admin::order::list::endpoint(),
        crate::admin::order::refund::endpoint(),
        crate::admin::refund::paid_by_hand::endpoint(),
        crate::admin::refund::retry::endpoint(),
        crate::admin::resource::create::endpoint(),
        crate::admin::resource::list::endpoint(),
        crate::admin::resource::update::endpoint(),
        crate::admin::staff::invite::endpoint(),
        crate::admin::venue::create::endpoint(),
        crate::admin::venue::detail::endpoint(),
        crate::admin::venue::list::endpoint(),
        crate::admin::venue::set_hours::endpoint(),
        crate::admin::venue::set_prices::endpoint(),
        crate::admin::venue::update::endpoint(),
    ]
}

pub fn events() -> Vec<Function> {
    vec![
        crate::events::device::function(),
        crate::events::queue::function(),
        crate::events::stream::function(),
        crate::events::sweep_effects::function(),
        crate::events::sweep_payments::function(),
    ]
}
