//! Giving and taking roles.

use nightdesk_domain::accounts::role::Role;
use nightdesk_domain::accounts::user::{Invitation, StaffMembership, User};
use nightdesk_domain::refusal::require;

use super::scopes;
use crate::prelude::*;
use crate::runtime::signer::Signer;
use crate::workflows::accounts;

pub const INVITATION: &str = "invitation";

pub async fn grant(tx: &Tx, user: &mut User, role: Role) -> Result<()> {
    if user.roles.contains(&role) {
        return Ok(());
    }
    let scope = scopes::of_role(tx, &role).await?;
    tx.overwrite(&StaffMembership {
        user_id: user.user_id.clone(),
        role: role.clone(),
        scope,
        since: tx.now(),
    })?;
    user.grant(role);
    tx.put(user)
}

/// The index only finds a candidate. The commit depends on that user's item, so two holders cannot remove each
/// other.
pub async fn has_another_holder(tx: &Tx, app: &App, role: &Role, leaving: &Id) -> Result<bool> {
    let start = format!("{}#", role.label());
    for holder in app.store.all(&items::staff(None), Span::between(&start, &start)).await? {
        if holder.user_id != *leaving
            && tx.get(items::user(&holder.user_id)).await?.is_some_and(|user| user.roles.contains(role))
        {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Where a role applies, if the caller may give and take it.
pub async fn scope_to_grant(tx: &Tx, call: &Call, role: &Role) -> Result<Option<Scope>> {
    let scope = scopes::of_role(tx, role).await?;
    if let Some(scope) = &scope {
        call.authorize(Some(scope), if scope.venue_id.is_some() { "venue" } else { "merchant" })?;
    }
    require(role.can_be_granted(call.roles(), scope.as_ref()), Reason::NotAllowed)?;
    Ok(scope)
}

pub fn invitation_id(signer: &Signer, invitation: &str) -> Result<Id> {
    let [invitation_id] = signer.unseal(INVITATION, invitation).ok_or(Reason::BadCredentials)?;
    Ok(invitation_id)
}

/// An invitation lapses with its author's right to give the role, or a dismissed manager could come back.
pub async fn redeem(tx: &Tx, invitation_id: &Id) -> Result<Role> {
    let invitation = tx.get(items::invitation(invitation_id)).await?;
    let Invitation { role, scope, invited_by, .. } =
        invitation.filter(|invitation| tx.now() < invitation.expires_at).ok_or(Reason::BadCredentials)?;
    let author_id = accounts::current_id(tx, &invited_by).await?;
    let author = tx.peek(items::user(&author_id)).await?.ok_or(Reason::BadCredentials)?;
    require(role.can_be_granted(&author.roles, scope.as_ref()), Reason::BadCredentials)?;
    tx.delete(items::invitation(invitation_id));
    Ok(role)
}

pub async fn manages(tx: &Tx, user_id: &Id, scope: &Scope) -> Result<bool> {
    let roles = tx.peek(items::user(user_id)).await?.map(|user| user.roles).unwrap_or_default();
    Ok(roles.iter().any(|role| role.has(Permission::Manage) && role.reaches(Some(scope))))
}

/// The caller must be able to take every one of the user's roles away. Customers are the platform's alone.
pub async fn authority_over(tx: &Tx, call: &Call, user: &User) -> Result<Option<Scope>> {
    let mut known_in = None;
    let mut outranks = true;
    for role in &user.roles {
        let scope = scopes::of_role(tx, role).await?;
        outranks &= role.can_be_granted(call.roles(), scope.as_ref());
        known_in = known_in.or(call.authorize(scope.as_ref(), "user").is_ok().then_some(scope));
    }
    let known_in = known_in.or(call.roles().contains(&Role::PlatformAdmin).then_some(None));
    let scope = known_in.ok_or_else(|| Refusal::not_found("user"))?;
    if outranks { Ok(scope) } else { Err(Reason::NotAllowed.into()) }
}
