use nightdesk_domain::accounts::merchant::Merchant;
use nightdesk_domain::accounts::role::Role;
use nightdesk_domain::time::{Date, Zone};

use crate::prelude::*;
use crate::workflows::settings;

pub fn endpoint() -> Function {
    Endpoint::get(
        "/api/admin/staff/scopes",
        Access::Staff(Permission::Any),
        "The merchants and venues that your roles reach",
    )
    .query(read)
}

#[derive(Serialize, JsonSchema)]
struct Scopes {
    /// Those that you own, or keep the books of. An administrator has all, with `platform`.
    merchants: Vec<OwnMerchant>,
    venues: Vec<OwnVenue>,
    /// The platform's, in which reports and statements count their days.
    time_zone: Zone,
    /// The business date now, which near midnight can differ from the calendar's.
    today: Date,
}

#[derive(Serialize, JsonSchema)]
struct OwnMerchant {
    merchant_id: Id,
    name: String,
}

#[derive(Serialize, JsonSchema)]
struct OwnVenue {
    venue_id: Id,
    merchant_id: Id,
    name: Name,
    time_zone: Zone,
}

async fn read(tx: Tx, call: Call, _: Empty) -> Result<Scopes> {
    let store = &call.app.store;
    let mut merchants = Vec::new();
    let mut venues = Vec::new();
    for role in call.roles() {
        match role {
            Role::PlatformAdmin => {
                merchants.extend(store.all(&items::merchants(), Span::default()).await?);
                venues.extend(store.all(&items::venues(None), Span::default()).await?);
            }
            Role::MerchantOwner { merchant_id } | Role::Accountant { merchant_id } => {
                merchants.extend(tx.peek(items::merchant(merchant_id)).await?);
                venues.extend(store.all(&items::venues(Some(merchant_id)), Span::default()).await?);
            }
            Role::VenueManager { venue_id } | Role::Cleaner { venue_id } | Role::Coach { venue_id } => {
                venues.extend(tx.peek(items::venue(venue_id)).await?);
            }
            Role::Worker { .. } => {}
        }
    }
    let merchants = merchants
        .into_iter()
        .map(|merchant| OwnMerchant { merchant_id: merchant.merchant_id, name: merchant.name.to_string() });
    let platform = call.roles().contains(&Role::PlatformAdmin).then(|| OwnMerchant {
        merchant_id: Merchant::platform_id(),
        name: phrase!("Platform", "平台").into_language(call.language),
    });
    let mut merchants = Vec::from_iter(merchants.chain(platform));
    merchants.sort_by_key(|merchant| merchant.merchant_id.clone());
    merchants.dedup_by_key(|merchant| merchant.merchant_id.clone());
    venues.sort_by_key(|venue| venue.venue_id.clone());
    venues.dedup_by_key(|venue| venue.venue_id.clone());
    let venues = venues.into_iter().map(|venue| OwnVenue {
        venue_id: venue.venue_id,
        merchant_id: venue.merchant_id,
        name: venue.name,
        time_zone: venue.time_zone,
    });
    let settings = settings::load(&tx).await?;
    let today = Date(settings.business_date(tx.now()));
    Ok(Scopes { merchants, venues: venues.collect(), time_zone: settings.time_zone, today })
}
