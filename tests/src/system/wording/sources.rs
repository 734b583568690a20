//! Tests of the string literals in the source, which reach the refusals that no schema leads to.

use std::path::Path;

use nightdesk_domain::language::labels::{self, Subject};
use walkdir::WalkDir;

use super::is_plain;

/// The path and code of each file that is deployed, without its comments and tests.
pub fn all() -> Vec<(String, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    let files = ["shared", "functions"].into_iter().flat_map(|folder| WalkDir::new(root.join(folder)));
    let paths = files.map(|file| file.unwrap().path().strip_prefix(root).unwrap().display().to_string());
    let read = |path: String| {
        let source = std::fs::read_to_string(root.join(&path)).unwrap();
        let lines = source.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
        (path, Vec::from_iter(lines.filter(|line| !line.trim_start().starts_with("//"))).join("\n"))
    };
    paths.filter(|path| path.ends_with(".rs") && !path.contains("tests")).map(read).collect()
}

struct Literal {
    path: String,
    /// The code between the last literal and this one.
    before: String,
    text: String,
}

fn literals() -> Vec<Literal> {
    let mut literals = Vec::new();
    for (path, code) in all() {
        let code = ["\\\\", "\\\"", "'\"'", "\\n"].iter().fold(code, |code, escape| code.replace(escape, ""));
        let parts = Vec::from_iter(code.split('"'));
        assert_eq!(parts.len() % 2, 1, "the quotes in {path} do not pair up");
        literals.extend(parts.chunks_exact(2).map(|pair| Literal {
            path: path.clone(),
            before: pair[0].trim_end().to_owned(),
            text: pair[1].to_owned(),
        }));
    }
    literals
}

/// By its name, a placeholder that holds an id, a raw unit or English.
fn is_for_programmers(placeholder: &str) -> bool {
    let word = placeholder.rsplit('_').next().unwrap();
    ["id", "fen", "seconds", "en", "cause", "error", "field", "key", "kind", "state"].contains(&word)
}

#[test]
fn every_chinese_literal_is_plain() {
    let is_chinese = |literal: &Literal| {
        literal.text.contains(|letter| ('\u{4e00}'..='\u{9fff}').contains(&letter))
            && !literal.before.ends_with("phrase!(")
    };
    let mut chinese = Vec::from_iter(literals().into_iter().filter(is_chinese));
    assert!(chinese.len() > 500);
    chinese.retain(|literal| {
        let parts = Vec::from_iter(literal.text.split(['{', '}']));
        let words = String::from_iter(parts.iter().step_by(2).copied());
        !is_plain(&words) || parts.iter().skip(1).step_by(2).any(|name| is_for_programmers(name))
    });
    let faults = Vec::from_iter(chinese.iter().map(|literal| format!("{}: {}", literal.path, literal.text)));
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn every_field_and_kind_that_a_rule_names_has_a_label() {
    let (mut named, mut faults) = (0, Vec::new());
    for Literal { path, before, text } in literals() {
        let follows = |calls: &[&str]| calls.iter().any(|call| before.ends_with(call));
        let call = before.rsplit_once(".authorize(").map(|(_, arguments)| arguments);
        let has_label = if follows(&["within(", "at_most(", "distinct(", "::invalid(", "::exists("]) {
            !Subject::named(&text).zh.contains(Subject::UNLABELLED)
        } else if follows(&["not_found("])
            || call.is_some_and(|arguments| arguments.ends_with(',') && !arguments.contains(';'))
        {
            labels::kind(&text).is_some()
        } else {
            continue;
        };
        named += 1;
        faults.extend((!has_label).then(|| format!("{path}: {text}")));
    }
    assert!(named > 200 && faults.is_empty(), "{}", faults.join("\n"));
}
