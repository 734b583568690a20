mod invitations;
mod invite;
mod list;
mod reset_password;
mod revoke_invitation;
mod revoke_role;
mod scopes;
mod sign_out;

pub fn endpoints() -> Vec<crate::prelude::Function> {
    vec![
        invitations::endpoint(),
        invite::endpoint(),
        list::endpoint(),
        reset_password::endpoint(),
        revoke_invitation::endpoint(),
        revoke_role::endpoint(),
        scopes::endpoint(),
        sign_out::endpoint(),
    ]
}
