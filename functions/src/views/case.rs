use nightdesk_domain::cases::Case;
use nightdesk_domain::devices::protocol::DeviceKind;
use nightdesk_domain::language::Language;

use crate::prelude::*;

#[derive(Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "Case")]
pub struct CaseView {
    #[serde(flatten)]
    pub case: Case,
    pub summary: String,
    /// If so, it is escalated until someone acknowledges it.
    pub has_customer_waiting: bool,
    /// Only in lists.
    pub resource_name: Option<Name>,
    /// Of a device that is offline. Only in lists.
    pub device_kind: Option<DeviceKind>,
    pub device_name: Option<Name>,
}

impl CaseView {
    pub fn of(case: Case, language: Language) -> Self {
        let summary = case.case_kind.summary().into_language(language);
        let has_customer_waiting = case.case_kind.has_customer_waiting();
        Self {
            summary,
            has_customer_waiting,
            case,
            resource_name: None,
            device_kind: None,
            device_name: None,
        }
    }
}
