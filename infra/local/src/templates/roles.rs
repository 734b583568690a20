//! The IAM roles: one for each distinct set of permissions, and one with which the APIs invoke functions.

use std::collections::BTreeSet;

use nightdesk_functions::runtime::declaration::Function;

use super::stack::resource;
use super::{capabilities, triggers};

/// The tag that lets a stack's APIs invoke a function. Its value is the name of the stack.
pub const API_TAG: &str = "nightdesk:api";

/// Permissions that are given together.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Grant {
    /// Part of the logical id of each role that has it.
    name: &'static str,
    pub statements: Vec<String>,
}

impl Grant {
    pub fn new(name: &'static str, statements: impl Into<Vec<String>>) -> Self {
        Self { name, statements: statements.into() }
    }
}

/// Functions share a role only if they need the very same grants, so sharing gives none of them more.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct ExecutionRole(BTreeSet<Grant>);

impl ExecutionRole {
    pub fn of(function: &Function) -> Self {
        let accesses = function.capabilities.iter().map(capabilities::access);
        let declared = accesses.filter_map(|access| access.grant);
        Self(declared.chain(triggers::wiring(function).grants).collect())
    }

    /// Named after its grants, so that an update moves a function to another role and widens none.
    pub fn id(&self) -> String {
        self.0.iter().map(|grant| grant.name).chain(["Role"]).collect()
    }

    /// `log_group` is the logical id of the group to which it may write.
    pub fn resource(&self, log_group: &str) -> String {
        let logging = allow("logs:CreateLogStream, logs:PutLogEvents", &format!("!GetAtt {log_group}.Arn"));
        let granted = self.0.iter().flat_map(|grant| &grant.statements);
        role(&self.id(), "lambda", [&logging].into_iter().chain(granted))
    }
}

/// A policy is too small to list the functions, and the pattern of their names also matches the event
/// functions and any stack whose name extends this one's. The tag tells them apart.
pub fn invoke_role(id: &str) -> String {
    let functions =
        r#"!Sub "arn:${AWS::Partition}:lambda:${AWS::Region}:${AWS::AccountId}:function:${Prefix}-*""#;
    let tagged = format!(r#"{{StringEquals: {{"aws:ResourceTag/{API_TAG}": !Ref Prefix}}}}"#);
    let statement = format!(
        "{{Effect: Allow, Action: [lambda:InvokeFunction], Resource: {functions}, Condition: {tagged}}}"
    );
    role(id, "apigateway", [&statement])
}

/// One statement of an IAM policy. `resource` is a YAML value.
pub fn allow(actions: &str, resource: &str) -> String {
    format!("{{Effect: Allow, Action: [{actions}], Resource: {resource}}}")
}

fn role<'a>(id: &str, service: &str, statements: impl IntoIterator<Item = &'a String>) -> String {
    let statements: String = statements.into_iter().map(|each| format!("\n        - {each}")).collect();
    let properties = format!(
        r#"AssumeRolePolicyDocument:
  Version: "2012-10-17"
  Statement: [{{Effect: Allow, Action: sts:AssumeRole, Principal: {{Service: {service}.amazonaws.com}}}}]
Policies:
  - PolicyName: declared
    PolicyDocument:
      Version: "2012-10-17"
      Statement:{statements}"#
    );
    resource(id, "IAM::Role", &properties)
}
