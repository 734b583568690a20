use nightdesk_domain::Id;
use nightdesk_domain::devices::heartbeat::Heartbeat;
use std::collections::{BTreeSet, HashSet};
use std::fs;
use std::sync::LazyLock;

use nightdesk_functions::runtime::declaration::{Capability, Trigger};
use nightdesk_functions::runtime::json_lines;
use nightdesk_functions::runtime::telemetry::Metric;
use nightdesk_store::Index;
use serde_norway::Value;

use super::*;

const INFRA: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");

/// The generated templates, by path.
static STACKS: LazyLock<BTreeMap<String, Value>> =
    LazyLock::new(|| files().into_iter().map(|(path, yaml)| (path, parse(&yaml))).collect());

fn parse(yaml: &str) -> Value {
    serde_norway::from_str(yaml).unwrap()
}

fn handwritten(file: &str) -> Value {
    parse(&fs::read_to_string(format!("{INFRA}/{file}")).unwrap())
}

fn root() -> Value {
    handwritten("template.yaml")
}

fn areas() -> &'static Value {
    &STACKS["infra/areas.yaml"]
}

fn keys(mapping: &Value) -> Vec<&str> {
    mapping.as_mapping().unwrap().keys().map(|key| key.as_str().unwrap()).collect()
}

fn list(sequence: &Value) -> &[Value] {
    sequence.as_sequence().unwrap()
}

/// The properties of every generated resource of that type.
fn all(kind: &str) -> Vec<Value> {
    let resources = STACKS.values().flat_map(|stack| stack["Resources"].as_mapping().unwrap().values());
    resources.filter(|found| found["Type"] == kind).map(|found| found["Properties"].clone()).collect()
}

/// The properties of the function's resource whose id has that suffix.
fn own(function: &Function, suffix: &str) -> &'static Value {
    let stack = &STACKS[&format!("infra/stacks/{}.yaml", area(function))];
    &stack["Resources"][function::id(function) + suffix]["Properties"]
}

/// Follows a `!Ref` in the function's area, through what is passed to it, to a shared resource's properties.
fn shared(function: &Function, reference: &Value) -> &'static Value {
    let resources = &areas()["Resources"];
    let parameter = reference.as_str().unwrap();
    let passed = &resources[format!("{}Area", logical_id(area(function)))]["Properties"]["Parameters"];
    &resources[passed[parameter].as_str().unwrap().trim_end_matches(".Arn")]["Properties"]
}

fn policy(role: &Value) -> &[Value] {
    assert_eq!(keys(role), ["AssumeRolePolicyDocument", "Policies"]);
    assert_eq!(list(&role["Policies"]).len(), 1);
    list(&role["Policies"][0]["PolicyDocument"]["Statement"])
}

fn statements(function: &Function) -> &'static [Value] {
    policy(shared(function, &own(function, "")["Role"]))
}

/// Every resource of a deployment, with the nested stacks themselves.
fn total_resources() -> usize {
    let handwritten = [root(), handwritten("monitoring.yaml")];
    handwritten.iter().chain(STACKS.values()).map(|stack| keys(&stack["Resources"]).len()).sum()
}

#[test]
fn each_stack_is_within_cloudformations_limits() {
    for (path, yaml) in files() {
        let [resources, parameters] = ["Resources", "Parameters"].map(|key| keys(&STACKS[&path][key]).len());
        assert!(resources <= 500, "{path} has {resources} resources");
        assert!(parameters <= 200, "{path} has {parameters} parameters");
        assert!(yaml.len() <= 1_000_000, "{path} has {} bytes", yaml.len());
    }
}

#[test]
fn one_deployment_can_create_every_resource() {
    let total = total_resources();
    assert!(
        total < 2500,
        "there are {total} resources, and CloudFormation fails a deployment that touches over 2,500 in \
         nested stacks; move some areas to a root stack of their own"
    );
}

/// MiniStack throttles nothing.
#[test]
fn an_area_changes_one_function_and_one_route_at_a_time() {
    for (path, stack) in STACKS.iter().filter(|(path, _)| path.contains("/stacks/")) {
        let (mut last_function, mut last_route) = (&Value::Null, &Value::Null);
        for (id, resource) in stack["Resources"].as_mapping().unwrap() {
            match resource["Type"].as_str().unwrap() {
                "AWS::Lambda::Function" => {
                    assert_eq!(&resource["DependsOn"], std::mem::replace(&mut last_function, id), "{path}")
                }
                "AWS::ApiGatewayV2::Integration" => assert_eq!(&resource["DependsOn"], last_route, "{path}"),
                "AWS::ApiGatewayV2::Route" => last_route = id,
                _ => {}
            }
        }
    }
}

#[test]
fn what_holds_data_or_its_keys_outlives_the_stack_but_not_a_failed_first_deployment() {
    const KEPT: [&str; 3] = ["AWS::DynamoDB::Table", "AWS::S3::Bucket", "AWS::SecretsManager::Secret"];
    let root = root();
    let resources = root["Resources"].as_mapping().unwrap();
    let kept =
        Vec::from_iter(resources.iter().filter(|(_, found)| KEPT.iter().any(|kind| found["Type"] == *kind)));
    assert_eq!(kept.len(), 4);
    for (id, resource) in kept {
        assert_eq!(resource["DeletionPolicy"], "RetainExceptOnCreate", "{id:?}");
        assert_eq!(resource["UpdateReplacePolicy"], "Retain", "{id:?}");
    }
}

#[test]
fn a_secret_or_a_domain_that_is_given_takes_the_place_of_the_stacks_own() {
    let root = root();
    let (outputs, passed) = (&root["Outputs"], &root["Resources"]["Areas"]["Properties"]["Parameters"]);
    for secret in ["TokenSecret", "VendorSecret"] {
        let (parameter, condition) = (format!("{secret}Arn"), format!("Makes{secret}"));
        assert_eq!(root["Conditions"][&condition], parse(&format!("!Equals [!Ref {parameter}, '']")));
        assert_eq!(root["Resources"][secret]["Condition"], condition);
        let chosen = parse(&format!("!If [{condition}, !GetAtt {secret}.Id, !Ref {parameter}]"));
        assert_eq!([&passed[&parameter], &outputs[&parameter]["Value"]], [&chosen; 2]);
    }
    let own_socket = "!Sub '${SocketApi.ApiEndpoint}/live'";
    for (url, own) in [("StaffUrl", "!GetAtt StaffApi.ApiEndpoint"), ("SocketUrl", own_socket)] {
        assert_eq!(
            root["Conditions"][format!("Has{url}")],
            parse(&format!("!Not [!Equals [!Ref {url}, '']]"))
        );
        assert_eq!(outputs[url]["Value"], parse(&format!("!If [Has{url}, !Ref {url}, {own}]")));
    }
    assert_eq!(passed["SocketUrl"], parse(own_socket), "the functions post to the API itself");
}

/// IoT discards a message that it cannot hand over.
#[test]
fn every_iot_rule_sends_its_failures_to_the_dead_letters() {
    let mut rules = all("AWS::IoT::TopicRule");
    rules.push(root()["Resources"]["HeartbeatRule"]["Properties"].clone());
    assert_eq!(rules.len(), 4);
    for rule in rules {
        let queue = rule["TopicRulePayload"]["ErrorAction"]["Sqs"]["QueueUrl"].as_str();
        assert!(queue.is_some_and(|queue| queue.starts_with("DeadLetters")), "{rule:?}");
    }
}

#[test]
fn what_a_device_or_the_broker_says_once_is_tried_three_times() {
    for function in catalogue::functions() {
        if matches!(function.trigger, Trigger::DeviceEvent | Trigger::Presence) {
            assert_eq!(own(&function, "Failures")["MaximumRetryAttempts"], 2, "{}", function.name);
        }
    }
}

#[test]
fn ten_functions_take_at_most_33_resources() {
    let total = total_resources();
    let functions = catalogue::functions().len();
    assert!(
        total * 10 <= functions * 33,
        "{functions} functions take {total} resources, over 3.3 each; an endpoint takes three, and a new \
         area or set of capabilities one more"
    );
}

#[test]
fn each_role_has_exactly_what_its_functions_declare() {
    let logging =
        "{Effect: Allow, Action: [logs:CreateLogStream, logs:PutLogEvents], Resource: !GetAtt Logs.Arn}";
    for function in catalogue::functions() {
        let accesses = function.capabilities.iter().map(capabilities::access);
        let grants = accesses.filter_map(|access| access.grant).chain(triggers::wiring(&function).grants);
        let declared = grants.flat_map(|grant| grant.statements).chain([logging.to_owned()]);
        let declared: HashSet<_> = declared.map(|statement| parse(&statement)).collect();
        let granted: HashSet<_> = statements(&function).iter().cloned().collect();
        assert_eq!(granted, declared, "{}", function.name);
    }
}

#[test]
fn every_function_logs_to_the_group_that_its_role_may_write() {
    let group = &areas()["Resources"]["Logs"]["Properties"];
    assert_eq!(group["RetentionInDays"], parse("!Ref LogRetentionDays"));
    for function in catalogue::functions() {
        assert_eq!(shared(&function, &own(&function, "")["LoggingConfig"]["LogGroup"]), group);
    }
}

/// MiniStack ignores an integration's credentials, so no deployed test would notice a fault here.
#[test]
fn the_apis_may_invoke_their_own_functions_and_no_others() {
    let role = &areas()["Resources"]["InvokeRole"]["Properties"];
    let trusted = "[{Effect: Allow, Action: sts:AssumeRole, Principal: {Service: apigateway.amazonaws.com}}]";
    assert_eq!(role["AssumeRolePolicyDocument"]["Statement"], parse(trusted));
    let invoking = r#"
        Effect: Allow
        Action: [lambda:InvokeFunction]
        Resource: !Sub arn:${AWS::Partition}:lambda:${AWS::Region}:${AWS::AccountId}:function:${Prefix}-*
        Condition: {StringEquals: {"aws:ResourceTag/nightdesk:api": !Ref Prefix}}"#;
    assert_eq!(policy(role), [parse(invoking)]);

    let tagged = parse(r#"[{Key: "nightdesk:api", Value: !Ref Prefix}]"#);
    for function in catalogue::functions() {
        let tags = &own(&function, "")["Tags"];
        if matches!(function.trigger, Trigger::Http(_) | Trigger::Socket { .. }) {
            assert_eq!(tags, &tagged, "{}", function.name);
            assert_eq!(shared(&function, &own(&function, "Integration")["CredentialsArn"]), role);
        } else {
            assert!(tags.is_null(), "{}", function.name);
        }
    }
}

#[test]
fn each_api_has_its_own_routes_and_at_most_300_integrations() {
    let integrations = all("AWS::ApiGatewayV2::Integration");
    let routes = all("AWS::ApiGatewayV2::Route");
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

/// IAM has no resource for a certificate that is yet to be made, or for listing streams.
#[test]
fn no_role_grants_every_action_or_every_resource() {
    let functions = catalogue::functions();
    for (function, statement) in functions
        .iter()
        .flat_map(|function| statements(function).iter().map(move |statement| (function, statement)))
    {
        let is_about_certificates = function.capabilities.contains(&Capability::Registry)
            && list(&statement["Action"]).contains(&"iot:CreateKeysAndCertificate".into());
        let lists_streams = list(&statement["Action"]).contains(&"dynamodb:ListStreams".into());
        assert_eq!(statement["Resource"] == "*", is_about_certificates || lists_streams, "{statement:?}");
        assert!(!lists_streams || list(&statement["Action"]).len() == 1, "{statement:?}");
        let mut actions = list(&statement["Action"]).iter();
        assert!(actions.all(|action| !action.as_str().unwrap().ends_with(":*")), "{statement:?}");
    }
}

#[test]
fn the_root_passes_exactly_what_the_areas_need() {
    let root = root();
    assert_eq!(keys(&root["Resources"]["Areas"]["Properties"]["Parameters"]), keys(&areas()["Parameters"]));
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
    let root = root();
    let functions = catalogue::functions();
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
    let monitoring = handwritten("monitoring.yaml");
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

/// MiniStack does not run this rule as AWS would, so its text is compared with the item that the code reads.
#[test]
fn the_heartbeat_rule_writes_every_attribute_of_a_heartbeat() {
    let heartbeat =
        Heartbeat { device_id: Id::new("D1"), sequence: 2, revision: 3, powered: true, received_at: 100 };
    let item = nightdesk_store::encode(&heartbeat).unwrap();
    let rule = &root()["Resources"]["HeartbeatRule"]["Properties"];
    let sql = rule["TopicRulePayload"]["Sql"].as_str().unwrap();
    let (selected, _) = sql.split_once(" FROM ").unwrap();
    let aliases = selected.split(", ").filter_map(|column| Some(column.rsplit_once(" AS ")?.1));
    let expected = item.keys().map(String::as_str).chain(["item_version"]);
    assert_eq!(BTreeSet::from_iter(aliases), BTreeSet::from_iter(expected));

    let text = |name: &str| item[name].as_s().or(item[name].as_n()).unwrap();
    assert_eq!([text("pk"), text("sk"), text("ttl")], ["HEARTBEAT#D1", "true", "86500"]);
    for name in ["item_kind", "item_format"] {
        assert!(selected.replace('\'', "").contains(&format!(" {} AS {name},", text(name))), "{name}");
    }
}
