use nightdesk_domain::geo::Position;
use nightdesk_domain::language::Language;
use nightdesk_domain::venues::drinks::DrinkService;
use nightdesk_domain::venues::entrance::EntranceRules;
use nightdesk_domain::venues::policy::{PolicyChanges, Preset};
use nightdesk_domain::venues::profile::VenueProfile;
use nightdesk_domain::venues::speech::Speech;

use super::set_up;
use super::set_up::VenueSetUp;
use crate::prelude::*;
use crate::workflows::accounts::staff;
use crate::workflows::imports::uploads;

pub fn endpoint() -> Function {
    let summary = "Change a venue's details or policy. Existing orders keep their terms";
    Endpoint::post("/api/admin/venue/update", Access::Staff(Permission::Manage), summary)
        .with_capability(Capability::Files)
        .command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Form {
    name: Name,
    address: Option<Text<200>>,
    /// Shown to a customer whose door or power fails.
    phone: Option<Text<30>>,
    /// A manager or owner of the venue, who is told first when a customer waits and nobody answers.
    on_call_id: Option<Id>,
    position: Option<Position>,
    /// For speakers and terminals; Chinese if null.
    language: Option<Language>,
    /// What its speakers say.
    #[serde(default)]
    speech: Speech,
    /// What it shows and tells its customers.
    #[serde(default)]
    profile: VenueProfile,
    /// When its street door opens around a class.
    #[serde(default)]
    entrance: EntranceRules,
    /// Null if it sells none.
    drinks: Option<DrinkService>,
    preset: Preset,
    /// What differs from the preset.
    #[serde(default)]
    policy: PolicyChanges,
}

async fn decide(tx: Tx, call: Call, save: Save<VenueInput, Form>) -> Result<VenueSetUp> {
    let mut newly_on_call = None;
    let mut photos_before = Vec::new();
    let mut new_drinks = None;
    let edited = set_up::edit(&tx, &call, &save, |venue, form| {
        newly_on_call =
            form.on_call_id.clone().filter(|_| form.on_call_id != venue.on_call_id).zip(Some(venue.scope()));
        venue.name = form.name;
        venue.address = form.address;
        venue.phone = form.phone;
        venue.on_call_id = form.on_call_id;
        venue.position = form.position;
        venue.language = form.language.unwrap_or(Language::Zh);
        venue.speech = form.speech;
        photos_before = std::mem::replace(&mut venue.profile, form.profile).photos;
        venue.entrance = form.entrance;
        new_drinks = form.drinks.clone().filter(|_| form.drinks != venue.drinks);
        venue.drinks = form.drinks;
        venue.preset = form.preset;
        venue.policy = form.policy;
    })
    .await?;
    uploads::check_new_images(&tx, &call, &photos_before, &edited.venue.thing.profile.photos).await?;
    if let Some(drinks) = new_drinks {
        let (venue, shop) = (&edited.venue.thing, tx.peek(items::shop(&drinks.shop_id)).await?);
        shop.filter(|shop| shop.merchant_id == venue.merchant_id)
            .ok_or_else(|| Refusal::not_found("shop"))?;
        drinks.check_cabinet(venue.cabinet_id.as_ref())?;
    }
    if let Some((user_id, scope)) = newly_on_call
        && !staff::manages(&tx, &user_id, &scope).await?
    {
        let cause = phrase!(
            "The person on call must be a manager or owner of this venue.",
            "值班人员须为本门店的店长或老板。"
        );
        return Err(Reason::NotFound.saying(cause).into());
    }
    Ok(edited)
}
