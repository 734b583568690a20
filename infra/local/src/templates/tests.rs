use std::collections::BTreeSet;
use std::fs;

use nightdesk_functions::runtime::declaration::Capability;
use nightdesk_functions::runtime::json_lines;
use nightdesk_functions::runtime::telemetry::Metric;
use nightdesk_store::Index;
use serde_norway::Value;

use super::*;

const INFRA: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");

fn parse(yaml: &str) -> Value {
    serde_norway::from_str(yaml).unwrap()
}

fn root() -> Value {
    parse(&fs::read_to_string(format!("{INFRA}/template.yaml")).unwrap())
}

fn keys(mapping: &Value) -> Vec<&str> {
    mapping.as_mapping().unwrap().keys().map(|key| key.as_str().unwrap()).collect()
}

fn list(sequence: &Value) -> &[Value] {
    sequence.as_sequence().unwrap()
}

/// The properties of every generated resource of that type.
fn all(kind: &str) -> Vec<Value> {
    let stacks = files().into_iter().map(|(_, yaml)| parse(&yaml));
    let resources = stacks.flat_map(|stack| stack["Resources"].as_mapping().unwrap().clone().into_values());
    resources.filter(|found| found["Type"] == kind).map(|found| found["Properties"].clone()).collect()
}

fn statements(function: &Function) -> Vec<Value> {
    let role = format!("{}FnRole", logical_id(&function.name));
    let resources = parse(&function::resources(function));
    list(&resources[role]["Properties"]["Policies"][0]["PolicyDocument"]["Statement"]).to_vec()
}

#[test]
fn the_stacks_are_within_cloudformations_limits() {
    let mut total = keys(&root()["Resources"]).len();
    for (path, yaml) in files() {
        let resources = keys(&parse(&yaml)["Resources"]).len();
        assert!(resources <= 500, "{path} has {resources} resources");
        assert!(yaml.len() <= 1_000_000, "{path} has {} bytes", yaml.len());
        total += resources;
    }
    assert!(total <= 2500, "one deployment can change 2500 resources, and there are {total}");
}

#[test]
fn each_api_has_its_own_routes_and_at_most_300_integrations() {
    let (integrations, routes) = (all("AWS::ApiGatewayV2::Integration"), all("AWS::ApiGatewayV2::Route"));
    for (api, for_staff) in [(parse("!Ref PublicApi"), false), (parse("!Ref StaffApi"), true)] {
        let count = integrations.iter().filter(|integration| integration["ApiId"] == api).count();
        assert!((1..=300).contains(&count), "{api:?} has {count} integrations");
        for route in routes.iter().filter(|route| route["ApiId"] == api) {
            let key = route["RouteKey"].as_str().unwrap();
            assert_eq!(key.contains(" /api/admin/"), for_staff, "{key}");
        }
    }
}

#[test]
fn every_function_is_deployed_under_a_name_that_fits() {
    const LONGEST_STACK_NAME: usize = 20;
    let functions = catalogue::functions();
    assert_eq!(all("AWS::Lambda::Function").len(), functions.len());
    for function in functions {
        assert!(LONGEST_STACK_NAME + "-".len() + function.name.len() <= 64, "{}", function.name);
    }
}

#[test]
fn a_function_that_only_reads_has_no_permission_to_write() {
    let harmless = [
        "dynamodb:BatchGetItem",
        "dynamodb:Query",
        "logs:CreateLogStream",
        "logs:PutLogEvents",
        "secretsmanager:GetSecretValue",
    ];
    let mut readers = catalogue::functions();
    readers.retain(|function| {
        function.route().is_some()
            && function
                .capabilities
                .iter()
                .all(|capability| matches!(capability, Capability::ReadTable | Capability::Tokens))
    });
    assert!(readers.iter().any(|function| function.name == "order-detail"));
    for function in readers {
        for action in statements(&function).iter().flat_map(|statement| list(&statement["Action"])) {
            assert!(harmless.contains(&action.as_str().unwrap()), "{} may {action:?}", function.name);
        }
    }
}

/// Only enrolment is let off: IAM has no resource for a certificate that is yet to be made.
#[test]
fn no_role_grants_every_action_or_every_resource() {
    let functions = catalogue::functions();
    for (function, statement) in functions
        .iter()
        .flat_map(|function| statements(function).into_iter().map(move |statement| (function, statement)))
    {
        let is_about_certificates = function.capabilities.contains(&Capability::Registry)
            && list(&statement["Action"]).contains(&"iot:CreateKeysAndCertificate".into());
        assert!(statement["Resource"] != "*" || is_about_certificates, "{statement:?}");
        let mut actions = list(&statement["Action"]).iter();
        assert!(actions.all(|action| !action.as_str().unwrap().ends_with(":*")), "{statement:?}");
    }
}

#[test]
fn the_root_passes_exactly_what_the_areas_need() {
    let (_, areas) = files().into_iter().find(|(path, _)| path == "infra/areas.yaml").unwrap();
    assert_eq!(
        keys(&root()["Resources"]["Areas"]["Properties"]["Parameters"]),
        keys(&parse(&areas)["Parameters"])
    );
}

#[test]
fn the_table_has_the_indexes_of_the_store() {
    let expected = Index::ALL.map(|index| {
        parse(&format!(
            "IndexName: {}\n\
             KeySchema: [{{AttributeName: {}, KeyType: HASH}}, {{AttributeName: {}, KeyType: RANGE}}]\n\
             Projection: {{ProjectionType: KEYS_ONLY}}",
            index.name(),
            index.partition_attribute(),
            index.sort_attribute(),
        ))
    });
    assert_eq!(list(&root()["Resources"]["Table"]["Properties"]["GlobalSecondaryIndexes"]), expected);
}

#[test]
fn no_stack_file_outlives_its_area() {
    let generated: BTreeSet<_> = files().into_iter().map(|(path, _)| path).collect();
    for entry in fs::read_dir(format!("{INFRA}/stacks")).unwrap() {
        let path = format!("infra/stacks/{}", entry.unwrap().file_name().display());
        assert!(generated.contains(&path), "delete {path}");
    }
}

#[test]
fn every_stage_has_a_limit_and_each_route_the_one_that_it_declares() {
    let (root, functions) = (root(), catalogue::functions());
    let stage = |name: &str| &root["Resources"][name]["Properties"];
    for name in ["PublicStage", "StaffStage", "SocketStage"] {
        assert!(stage(name)["DefaultRouteSettings"]["ThrottlingRateLimit"].is_u64(), "{name}");
    }
    for (name, for_staff) in [("PublicStage", false), ("StaffStage", true)] {
        let set = stage(name)["RouteSettings"].as_mapping().unwrap().iter();
        let set = set.map(|(route, limits)| {
            (route.as_str().unwrap().to_owned(), limits["ThrottlingRateLimit"].as_u64())
        });
        let routes = functions.iter().filter_map(|function| function.route());
        let declared =
            routes.filter(|route| route.path.starts_with(STAFF_PREFIX) == for_staff).filter_map(|route| {
                Some((format!("{} {}", route.method, route.path), Some(route.throttle?.into())))
            });
        assert_eq!(BTreeSet::from_iter(set), BTreeSet::from_iter(declared));
    }
}

#[test]
fn every_metric_has_an_alarm_and_every_alarm_a_guide() {
    let monitoring = parse(&fs::read_to_string(format!("{INFRA}/monitoring.yaml")).unwrap());
    let guide = fs::read_to_string(format!("{INFRA}/../docs/alarms.md")).unwrap();
    let resources = monitoring["Resources"].as_mapping().unwrap().values();
    let mut watched = BTreeSet::new();
    for alarm in resources.filter(|found| found["Type"] == "AWS::CloudWatch::Alarm") {
        let alarm = &alarm["Properties"];
        let name = alarm["AlarmName"].as_str().unwrap().trim_start_matches("${Stack}-");
        assert!(guide.contains(&format!("`{name}`")), "{name}");
        if alarm["Namespace"] == json_lines::NAMESPACE {
            assert_eq!(alarm["Dimensions"][0]["Name"], json_lines::DIMENSION);
            watched.insert(alarm["MetricName"].as_str().unwrap().to_owned());
        }
    }
    assert_eq!(watched, Metric::ALL.map(|metric| format!("{metric:?}")).into());
}
