//! Finding things within a staff member's scope.

use nightdesk_domain::accounts::merchant::Merchant;
use nightdesk_domain::accounts::role::Role;
use nightdesk_domain::venues::{Resource, Venue};

use crate::prelude::*;

pub async fn venue(tx: &Tx, call: &Call, venue_id: &Id) -> Result<Venue> {
    let venue = tx.peek_required(items::venue(venue_id)).await?;
    call.authorize(Some(&venue.scope()), "venue")?;
    Ok(venue)
}

pub async fn resource(tx: &Tx, call: &Call, resource_id: &Id) -> Result<Resource> {
    let resource = tx.peek_required(items::resource(resource_id)).await?;
    call.authorize(Some(&resource.scope()), "resource")?;
    Ok(resource)
}

pub async fn merchant(tx: &Tx, call: &Call, merchant_id: &Id) -> Result<Scope> {
    let scope = Scope::merchant(merchant_id);
    call.authorize(Some(&scope), "merchant")?;
    // The platform has orders whether or not it has set itself up as a seller.
    if *merchant_id != Merchant::platform_id() {
        tx.peek_required(items::merchant(merchant_id)).await?;
    }
    Ok(scope)
}

/// Refuses any of these venues that the caller cannot see or, with a merchant, that is not theirs.
pub async fn require_venues(tx: &Tx, call: &Call, merchant_id: Option<&Id>, venue_ids: &[Id]) -> Result<()> {
    venue_ids.iter().for_each(|venue_id| tx.prefetch(items::venue(venue_id)));
    for venue_id in venue_ids {
        let owner = venue(tx, call, venue_id).await?.merchant_id;
        merchant_id.is_none_or(|id| *id == owner).then_some(()).ok_or_else(|| Refusal::not_found("venue"))?;
    }
    Ok(())
}

/// Where a role applies. `None` is the whole platform.
pub async fn of_role(tx: &Tx, role: &Role) -> Result<Option<Scope>> {
    Ok(match role {
        Role::PlatformAdmin => None,
        Role::MerchantOwner { merchant_id }
        | Role::Worker { merchant_id }
        | Role::Accountant { merchant_id } => {
            Some(Scope::merchant(&tx.peek_required(items::merchant(merchant_id)).await?.merchant_id))
        }
        Role::VenueManager { venue_id } | Role::Cleaner { venue_id } | Role::Coach { venue_id } => {
            Some(tx.peek_required(items::venue(venue_id)).await?.scope())
        }
    })
}

/// The input of a list that takes a scope and no more.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ScopePage {
    pub merchant_id: Option<Id>,
    pub venue_id: Option<Id>,
    pub cursor: Option<String>,
    pub limit: Option<u32>,
}

/// The input of a list that is a merchant's or the platform's.
#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct OwnerPage {
    /// If left out, your own merchant or, for an administrator, the platform.
    pub merchant_id: Option<Id>,
    pub cursor: Option<String>,
    pub limit: Option<u32>,
}

/// The scope that a list is asked for or, if the caller has only one, that one.
pub async fn chosen(
    tx: &Tx,
    call: &Call,
    merchant_id: Option<&Id>,
    venue_id: Option<&Id>,
) -> Result<Option<Scope>> {
    match (venue_id, merchant_id, call.roles()) {
        (Some(venue_id), ..) => Ok(Some(venue(tx, call, venue_id).await?.scope())),
        (None, Some(merchant_id), _) => Ok(Some(merchant(tx, call, merchant_id).await?)),
        (None, None, roles) if roles.contains(&Role::PlatformAdmin) => Ok(None),
        (None, None, [role]) => of_role(tx, role).await,
        _ => Err(Refusal::invalid(
            "venue_id",
            phrase!("you have several roles, so name a venue or merchant", "您有多个角色，请指定门店或商户"),
        )
        .into()),
    }
}
