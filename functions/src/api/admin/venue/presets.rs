use nightdesk_domain::venues::class_rules::ClassRules;
use nightdesk_domain::venues::policy::{Policy, Preset};

use crate::prelude::*;

pub fn endpoint() -> Function {
    Endpoint::get(
        "/api/admin/venue/presets",
        Access::Staff(Permission::Manage),
        "The defaults that a venue starts from",
    )
    .query(read)
}

#[derive(Serialize, JsonSchema)]
struct Presets {
    ktv: Policy,
    billiards: Policy,
    gym: Policy,
    class_rules: ClassRules,
}

async fn read(_: Tx, _: Call, _: Empty) -> Result<Presets> {
    let [ktv, billiards, gym] = [Preset::Ktv, Preset::Billiards, Preset::Gym].map(Policy::preset);
    Ok(Presets { ktv, billiards, gym, class_rules: ClassRules::default() })
}
