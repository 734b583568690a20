//! Keeping the types in a price list and the types of the rooms in step.
//!
//! Prices can come before their rooms, so a type that matches nothing is allowed. One that differs from a type on
//! the other side only in case, width or spaces is a typo.

use std::collections::BTreeSet;

use unicode_normalization::UnicodeNormalization;

use super::Prices;
use crate::text::Name;
use crate::{Refusal, phrase};

impl Prices {
    pub fn resource_types(&self) -> BTreeSet<Name> {
        self.typed().map(|(_, name)| name.clone()).collect()
    }

    /// Refuses a misspelling of a room's type. One that was there `before` does not hold up other edits.
    pub fn check_new_types(&self, before: &Self, of_rooms: &BTreeSet<Name>) -> Result<(), Refusal> {
        let known = before.resource_types();
        let mut new = self.typed().filter(|(_, name)| !known.contains(*name));
        new.try_for_each(|(field, name)| check_spelling(&field, name, of_rooms))
    }

    /// Refuses a type for a room that misspells one of these prices'.
    pub fn check_room_type(&self, resource_type: Option<&Name>) -> Result<(), Refusal> {
        resource_type.map_or(Ok(()), |name| check_spelling("resource_type", name, &self.resource_types()))
    }

    /// Each type that is named, with the path of its field.
    fn typed(&self) -> impl Iterator<Item = (String, &Name)> {
        let lists = [
            ("bands", Vec::from_iter(self.bands.iter().map(|band| &band.resource_type))),
            ("overrides", Vec::from_iter(self.overrides.iter().map(|rule| &rule.resource_type))),
            ("packages", Vec::from_iter(self.packages.iter().map(|package| &package.resource_type))),
        ];
        lists.into_iter().flat_map(|(list, names)| {
            names.into_iter().enumerate().filter_map(move |(index, name)| {
                Some((format!("prices.{list}[{index}].resource_type"), name.as_ref()?))
            })
        })
    }
}

fn check_spelling(field: &str, name: &Name, known: &BTreeSet<Name>) -> Result<(), Refusal> {
    let plain = |name: &Name| {
        String::from_iter(name.nfkc().flat_map(char::to_lowercase).filter(|letter| !letter.is_whitespace()))
    };
    match known.iter().find(|other| plain(other) == plain(name)) {
        Some(meant) if !known.contains(name) => Err(Refusal::invalid(
            field,
            phrase!("this venue spells that type `{meant}`", "本门店已有类型「{meant}」，请使用相同的写法"),
        )),
        _ => Ok(()),
    }
}
