//! Where a field stands in a request.

use serde_json::Value;

/// A rule knows its own field and not where a route has put it, so the path is completed from the request. If the
/// field is in several entries of a list, this gives the list.
pub fn full_path(field: &str, input: &Value) -> String {
    let mut paths = Vec::new();
    collect_paths(input, "", &mut paths);
    let ending = format!(".{field}");
    paths.retain(|path| path.ends_with(&ending));
    let path = match &paths[..] {
        _ if paths.contains(&ending) => None,
        [only] => Some(only.as_str()),
        [first, others @ ..] => first
            .rsplit_once('[')
            .map(|(list, _)| list)
            .filter(|list| others.iter().all(|path| path.starts_with(list))),
        [] => None,
    };
    path.unwrap_or(&ending).trim_start_matches('.').to_owned()
}

fn collect_paths(value: &Value, path: &str, paths: &mut Vec<String>) {
    // No declared path is this long, and a caller's own keys could make the list grow with the square of the body.
    if path.len() > 200 {
        return;
    }
    paths.push(path.to_owned());
    match value {
        Value::Object(fields) => {
            fields.iter().for_each(|(name, field)| collect_paths(field, &format!("{path}.{name}"), paths));
        }
        Value::Array(entries) => {
            for (index, entry) in entries.iter().enumerate() {
                collect_paths(entry, &format!("{path}[{index}]"), paths);
            }
        }
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_rules_field_is_found_in_the_request() {
        let input = json!({
            "name": "Yoga",
            "course": {"name": "Yoga", "capacity": 0},
            "steps": [{"from_fen": 1}, {"from_fen": 2, "bonus_fen": 3}],
        });
        let paths =
            ["name", "capacity", "bonus_fen", "from_fen", "absent"].map(|field| full_path(field, &input));
        assert_eq!(paths, ["name", "course.capacity", "steps[1].bonus_fen", "steps", "absent"]);
    }
}
