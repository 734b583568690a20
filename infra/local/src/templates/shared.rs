//! The resources that all areas share: the log group and the roles.
//!
//! One deployment can touch only 2,500 resources, so a function has none of its own that it can do without.

use std::collections::{BTreeMap, BTreeSet};

use nightdesk_functions::runtime::declaration::Function;

use super::roles::{self, ExecutionRole};
use super::stack::resource;

const LOG_GROUP: &str = "Logs";
const INVOKE_ROLE: &str = "InvokeRole";

pub struct Shared {
    pub resources: String,
    /// The parameters by which an area refers to them, with their YAML values.
    pub parameters: BTreeMap<String, String>,
}

impl Shared {
    pub fn among(functions: &[Function]) -> Self {
        // Under `/aws/lambda/`, the name could be that of some function's own group.
        let logs = "LogGroupName: !Sub /nightdesk/${Prefix}\nRetentionInDays: !Ref LogRetentionDays";
        let mut shared = Self {
            resources: resource(LOG_GROUP, "Logs::LogGroup", logs),
            parameters: [("LogGroupName".to_owned(), format!("!Ref {LOG_GROUP}"))].into(),
        };
        shared.add_role(INVOKE_ROLE, &roles::invoke_role(INVOKE_ROLE));
        for role in BTreeSet::from_iter(functions.iter().map(ExecutionRole::of)) {
            shared.add_role(&role.id(), &role.resource(LOG_GROUP));
        }
        shared
    }

    fn add_role(&mut self, id: &str, resource: &str) {
        self.resources += resource;
        self.parameters.insert(format!("{id}Arn"), format!("!GetAtt {id}.Arn"));
    }
}
