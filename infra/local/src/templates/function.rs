//! A function's resources: its log group, its role, itself and its trigger.

use std::collections::BTreeMap;

use nightdesk_functions::runtime::declaration::Function;

use super::capabilities::{self, Access};
use super::stack::{OUTSIDE_CHINA, allow, logical_id, resource};
use super::triggers::{self, Wiring};

pub fn resources(function: &Function) -> String {
    // The suffix keeps a function's id apart from the parameters' and from its neighbours' resources.
    let id = &format!("{}Fn", logical_id(&function.name));
    let accesses: Vec<_> = function.capabilities.iter().map(capabilities::access).collect();
    let wiring = triggers::wiring(id, &function.trigger);
    let own = [
        log_group(id, &function.name),
        role(id, &accesses, &wiring),
        lambda(id, function, &accesses, &wiring),
    ];
    format!("\n{}{}", own.concat(), wiring.resources.concat())
}

fn log_group(id: &str, name: &str) -> String {
    let properties =
        format!("LogGroupName: !Sub /aws/lambda/${{Prefix}}-{name}\nRetentionInDays: !Ref LogRetentionDays");
    resource(&format!("{id}Logs"), "Logs::LogGroup", &properties)
}

fn role(id: &str, accesses: &[Access], wiring: &Wiring) -> String {
    let logging = allow("logs:CreateLogStream, logs:PutLogEvents", &format!("!GetAtt {id}Logs.Arn"));
    let with_capability = accesses.iter().flat_map(|access| &access.statements);
    let statements = [&logging].into_iter().chain(with_capability).chain(&wiring.statements);
    let statements: String = statements.map(|statement| format!("\n        - {statement}")).collect();
    let properties = format!(
        r#"AssumeRolePolicyDocument:
  Version: "2012-10-17"
  Statement: [{{Effect: Allow, Action: sts:AssumeRole, Principal: {{Service: lambda.amazonaws.com}}}}]
Policies:
  - PolicyName: declared
    PolicyDocument:
      Version: "2012-10-17"
      Statement:{statements}"#
    );
    resource(&format!("{id}Role"), "IAM::Role", &properties)
}

fn lambda(id: &str, function: &Function, accesses: &[Access], wiring: &Wiring) -> String {
    let (name, binary, timeout) = (&function.name, function.binary.name(), wiring.timeout_seconds);
    let variables = accesses.iter().flat_map(|access| &access.environment).chain(&wiring.environment);
    let variables: BTreeMap<_, _> = variables.copied().collect();
    let variables: Vec<_> = variables.iter().map(|(name, value)| format!("{name}: {value}")).collect();
    let variables = variables.join(", ");
    let mut properties = format!(
        "FunctionName: !Sub ${{Prefix}}-{name}\n\
         Handler: {name}\n\
         Code: ../../target/lambda/{binary}/bootstrap.zip\n\
         Runtime: provided.al2023\n\
         Architectures: [!Ref Architecture]\n\
         MemorySize: 256\n\
         Timeout: {timeout}\n\
         Role: !GetAtt {id}Role.Arn\n\
         Environment: {{Variables: {{{variables}}}}}"
    );
    if wiring.loops {
        // The China regions have neither the detection nor the setting.
        properties += &format!("\nRecursiveLoop: !If [{OUTSIDE_CHINA}, Allow, !Ref AWS::NoValue]");
    }
    resource(id, "Lambda::Function", &properties)
}
