mod book;
mod cancel;
mod charge_damage;
mod damage;
mod decide_damage;
mod detail;
mod end;
mod extend;
mod list;
mod quote;
mod refund;
mod relocate;
mod return_minutes;
mod show_phone;
mod take_cash;
mod uphold_complaint;
mod waive;
mod write_off;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![
        book::endpoint(),
        cancel::endpoint(),
        charge_damage::endpoint(),
        damage::endpoint(),
        decide_damage::endpoint(),
        detail::endpoint(),
        end::endpoint(),
        extend::endpoint(),
        list::endpoint(),
        quote::endpoint(),
        refund::endpoint(),
        relocate::endpoint(),
        return_minutes::endpoint(),
        show_phone::endpoint(),
        take_cash::endpoint(),
        uphold_complaint::endpoint(),
        waive::endpoint(),
        write_off::endpoint(),
    ]
}
