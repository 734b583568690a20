//! Imports point one way, and no subjects import each other. See docs/architecture.md.

use std::collections::{BTreeMap, BTreeSet};

use super::wording::sources;

const DOMAIN: &str = "shared/domain/src/";
const FUNCTIONS: &str = "functions/src/";

/// From the bottom up. The two crates share `platform` and `business`, and so do their subjects.
const DOMAIN_LAYERS: &[&str] = &["base", "platform", "business", "registry"];
const FUNCTION_LAYERS: &[&str] =
    &["runtime", "views", "platform", "business", "orchestration", "api", "events", "catalogue"];

/// A game's table is a visit.
const BETWEEN_BUSINESSES: (&str, &str) = ("games", "visits");

/// A layer, or one subject of a layer that has several.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Subject {
    layer: String,
    name: String,
}

struct Source {
    path: String,
    /// Without the folders that paths leave out.
    module: Vec<String>,
    subject: Subject,
    code: String,
}

impl Source {
    fn new(path: &str, root: &str, code: &str) -> Option<Self> {
        let mut module = Vec::from_iter(path.strip_prefix(root)?.trim_end_matches(".rs").split('/'));
        module.retain(|name| !["mod", "workflows"].contains(name));
        let layer = if module.first()? == &"prelude" { "runtime" } else { module[0] };
        let name = if ["platform", "business"].contains(&layer) { module.get(1)? } else { &layer };
        let subject = Subject { layer: layer.to_owned(), name: (*name).to_owned() };
        if ["base", "platform", "business"].contains(&layer) {
            module.remove(0);
        }
        let module = module.into_iter().map(str::to_owned).collect();
        let is_a_layer = DOMAIN_LAYERS.contains(&layer) || FUNCTION_LAYERS.contains(&layer);
        assert!(is_a_layer || ["lib", "bin"].contains(&layer), "{path} is in no layer");
        is_a_layer.then(|| Self { path: path.to_owned(), module, subject, code: code.to_owned() })
    }

    /// The first name of each path that starts at `root`, such as `a` and `b` for `root::{a::X, b}`.
    fn names_after(&self, root: &str) -> Vec<&str> {
        let paths = self.code.split(root).skip(1).map(|path| path.trim_start_matches("workflows::"));
        let entries = paths.flat_map(|path| match path.strip_prefix('{') {
            Some(group) => Vec::from_iter(group[..group.find("};").unwrap_or(0)].split(',')),
            None => vec![path],
        });
        let is_in_name = |letter: char| letter.is_alphanumeric() || letter == '_';
        entries.filter_map(|entry| entry.trim_start().split(|letter| !is_in_name(letter)).next()).collect()
    }

    /// What it imports from its own crate. Enough `super`s leave the subject, as `crate` does.
    fn imports(&self) -> Vec<&str> {
        let mut names = self.names_after("crate::");
        names.extend(self.names_after(&"super::".repeat(self.module.len())));
        names
    }
}

struct Crate(Vec<Source>);

impl Crate {
    fn new(files: &[(String, String)], root: &str) -> Self {
        Self(files.iter().filter_map(|(path, code)| Source::new(path, root, code)).collect())
    }

    fn subject_named(&self, name: &str) -> Option<&Subject> {
        self.0
            .iter()
            .find(|source| source.module.first().is_some_and(|first| first == name))
            .map(|source| &source.subject)
    }

    /// Each pair of subjects, with a file in which the first imports the second.
    fn edges(&self) -> BTreeMap<(&Subject, &Subject), &str> {
        let edges = self.0.iter().flat_map(|source| {
            let imported = source.imports().into_iter().filter_map(|name| self.subject_named(name));
            imported.map(|to| ((&source.subject, to), source.path.as_str()))
        });
        edges.filter(|((from, to), _)| from != to).collect()
    }

    fn faults(&self, layers: &[&str]) -> Vec<String> {
        let height = |subject: &Subject| layers.iter().position(|layer| *layer == subject.layer);
        let edges = self.edges();
        let faults = edges.iter().filter_map(|((from, to), path)| {
            let fault = if height(from) < height(to) {
                "which is in a higher layer"
            } else if to.layer == "business" && !may_use_business(from, to) {
                "which is another business"
            } else if from.layer == to.layer && reaches(&edges, to, from) {
                "which closes a cycle"
            } else {
                return None;
            };
            Some(format!("{path} imports {}, {fault}", to.name))
        });
        faults.collect()
    }
}

fn may_use_business(from: &Subject, business: &Subject) -> bool {
    match from.layer.as_str() {
        "business" => from == business || (&*from.name, &*business.name) == BETWEEN_BUSINESSES,
        layer => !["runtime", "platform"].contains(&layer),
    }
}

fn reaches(edges: &BTreeMap<(&Subject, &Subject), &str>, start: &Subject, goal: &Subject) -> bool {
    let mut seen = BTreeSet::new();
    let mut next = vec![start];
    while let Some(subject) = next.pop() {
        if seen.insert(subject) {
            next.extend(edges.keys().filter(|(from, _)| *from == subject).map(|(_, to)| *to));
        }
    }
    seen.contains(goal)
}

fn faults(files: &[(String, String)]) -> Vec<String> {
    let domain = Crate::new(files, DOMAIN);
    let functions = Crate::new(files, FUNCTIONS);
    let mut faults = [domain.faults(DOMAIN_LAYERS), functions.faults(FUNCTION_LAYERS)].concat();
    for source in &functions.0 {
        let used = source
            .names_after("nightdesk_domain::")
            .into_iter()
            .filter_map(|name| domain.subject_named(name));
        let foreign = used.filter(|to| to.layer == "business" && !may_use_business(&source.subject, to));
        faults.extend(foreign.map(|to| format!("{} imports the rules of {}", source.path, to.name)));
    }
    faults
}

#[test]
fn imports_point_one_way_and_close_no_cycle() {
    assert_eq!(faults(&sources::all()), [""; 0]);
}

#[test]
fn each_kind_of_wrong_import_is_found() {
    for (path, import, fault) in [
        ("shared/domain/src/base/geo.rs", "crate::venues::Venue", "venues, which is in a higher layer"),
        (
            "shared/domain/src/platform/orders/mod.rs",
            "super::{money, visits}",
            "visits, which is in a higher layer",
        ),
        (
            "shared/domain/src/platform/money/ledger.rs",
            "crate::orders::Order",
            "orders, which closes a cycle",
        ),
        (
            "shared/domain/src/business/mall/line.rs",
            "super::super::classes",
            "classes, which is another business",
        ),
        ("functions/src/runtime/call.rs", "crate::workflows::orders", "orders, which is in a higher layer"),
        ("functions/src/workflows/platform/outbox.rs", "nightdesk_domain::mall::Shop", "the rules of mall"),
    ] {
        let mut files = sources::all();
        files.push((path.to_owned(), format!("use {import};")));
        let found = faults(&files);
        assert!(found.contains(&format!("{path} imports {fault}")), "{import}: {found:?}");
    }
}
