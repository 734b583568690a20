use nightdesk_domain::accounts::role::Role;
use nightdesk_domain::accounts::user::{Platform, User};
use nightdesk_domain::language::Language;

use crate::prelude::*;

#[derive(Serialize, JsonSchema)]
pub struct Profile {
    pub user_id: Id,
    pub name: Option<Name>,
    pub language: Language,
    /// How this user can sign in.
    pub platforms: Vec<Platform>,
    /// For the console, if they have a password.
    pub username: Option<String>,
    pub roles: Vec<Role>,
    pub revision: Revision,
}

impl From<User> for Profile {
    fn from(user: User) -> Self {
        let platforms = user.identities.iter().map(|identity| identity.platform);
        let platforms = platforms.filter(|platform| *platform != Platform::WechatUnion).collect();
        Self {
            revision: user.revision(),
            username: user.subject_on(Platform::Password).map(str::to_owned),
            user_id: user.user_id,
            name: user.name,
            language: user.language,
            platforms,
            roles: user.roles,
        }
    }
}
