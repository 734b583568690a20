//! Guessing from a device's name in the vendor's app where it is and what it is for.

use unicode_normalization::UnicodeNormalization;

use super::protocol::DeviceKind;

fn fold(name: &str) -> String {
    name.nfkc().collect::<String>().to_lowercase()
}

/// Runs of digits, with any letter straight before them, so that `A1` is not `B1` and `101` is not `1`.
fn numbers(name: &str) -> Vec<String> {
    let words = name.split(|letter: char| !letter.is_ascii_alphanumeric());
    let numbered = words.filter_map(|word| {
        let (letters, digits) = word.split_at(word.find(|letter: char| letter.is_ascii_digit())?);
        let digits = digits.split(|letter: char| !letter.is_ascii_digit()).next()?.trim_start_matches('0');
        Some(format!("{}{digits}", if letters.len() == 1 { letters } else { "" }))
    });
    numbered.collect()
}

fn mentions(name: &str, words: &[&str]) -> bool {
    let name = fold(name);
    words.iter().any(|word| name.contains(word))
}

/// The position of the one room that the name points to.
pub fn room(device_name: &str, room_names: &[&str]) -> Option<usize> {
    let device_name = fold(device_name);
    let own_numbers = numbers(&device_name);
    let only = |fits: &dyn Fn(&str, &[String]) -> bool| {
        let rooms = room_names.iter().map(|name| fold(name)).enumerate();
        let mut fitting = rooms.filter(|(_, name)| fits(name, &numbers(name)));
        fitting.next().filter(|_| fitting.next().is_none()).map(|(position, _)| position)
    };
    let has_numbers = |numbers: &[String]| numbers.iter().all(|number| own_numbers.contains(number));
    only(&|name, numbers| has_numbers(numbers) && device_name.contains(name))
        .or_else(|| only(&|_, numbers| !numbers.is_empty() && has_numbers(numbers)))
}

pub fn is_street_door(device_name: &str) -> bool {
    mentions(device_name, &["大门", "店门", "street", "front", "entrance"])
}

/// A switch with several outputs is taken to be wired as docs/hardware.md shows.
pub fn circuit(device_name: &str, position: usize, outputs: usize) -> DeviceKind {
    use DeviceKind::{AirConditioning, Lights, PowerRelay, Sound};
    match () {
        () if outputs > 1 => *[Lights, Sound, AirConditioning].get(position).unwrap_or(&PowerRelay),
        () if mentions(device_name, &["空调", "aircon", "air con", "air-con", "a/c"]) => AirConditioning,
        () if mentions(device_name, &["音响", "功放", "sound"]) => Sound,
        () if mentions(device_name, &["灯", "照明", "light"]) => Lights,
        () => PowerRelay,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_points_to_a_room_only_if_no_other_fits() {
        let rooms = ["包厢 1", "包厢 101", "A2", "B2", "牡丹厅", "VIP 7", "7 号台"];
        for (name, expected) in [
            ("101门锁", Some(1)),
            ("包厢 101 电源", Some(1)),
            ("Room１", Some(0)),
            ("01 light", Some(0)),
            ("b2 lock", Some(3)),
            ("牡丹厅空调", Some(4)),
            ("vip 7", Some(5)),
            ("7", None),
            ("2", None),
            ("家里", None),
        ] {
            assert_eq!(room(name, &rooms), expected, "{name}");
        }
    }
}
