use nightdesk_domain::cases::Case;
use nightdesk_domain::language::Language;

use crate::prelude::*;

#[derive(Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "Case")]
pub struct CaseView {
    #[serde(flatten)]
    pub case: Case,
    pub summary: String,
    /// Only in lists.
    pub resource_name: Option<Name>,
}

impl CaseView {
    pub fn of(case: Case, language: Language) -> Self {
        Self { summary: case.case_kind.summary().into_language(language), case, resource_name: None }
    }
}
