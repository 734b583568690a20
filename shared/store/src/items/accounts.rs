use chrono::TimeDelta;
use nightdesk_domain::accounts::role::{Role, Scope};
use nightdesk_domain::accounts::user::{
    FirstAdmin, Identity, IdentityLink, Invitation, Session, SmsCode, StaffMembership, Tries, User,
};
use nightdesk_domain::messaging::notice::Message;
use nightdesk_domain::money::customer_link::CustomerLink;
use nightdesk_domain::{Id, Timestamp};

use super::{FOR_GOOD, in_each_scope, scoped};
use crate::ids::{UNDATED, first_id_at};
use crate::{Index, Item, ItemKind, Key, List, RawKey};

pub(super) const KINDS: &[ItemKind] = &[
    User::KIND,
    CustomerLink::KIND,
    IdentityLink::KIND,
    Session::KIND,
    Message::KIND,
    StaffMembership::KIND,
    Invitation::KIND,
    SmsCode::KIND,
    Tries::KIND,
    FirstAdmin::KIND,
];

pub fn user(user_id: &Id) -> Key<User> {
    Key::new(format!("USER#{user_id}"), "USER")
}

/// Every item in the user's partition, of whatever kind.
pub fn everything_of(user_id: &Id) -> List<()> {
    List::under(format!("USER#{user_id}"), "")
}

/// A key from [`everything_of`], if it is that of a `T`. Each kind there has its own first word.
pub fn own<T: Item>(key: &RawKey) -> Option<Key<T>> {
    let pattern = T::KIND.keys.strip_prefix("USER#id / ")?;
    (pattern.split('#').next() == key.sk.split('#').next()).then(|| key.clone().into())
}

impl Item for User {
    const KIND: ItemKind =
        ItemKind::new("user", "USER#id / USER", "all, in order of signing up", "as long as the user")
            .in_format(2);

    fn key(&self) -> Key<Self> {
        user(&self.user_id)
    }

    fn listed_in(&self) -> Vec<(List<Self>, String)> {
        let date =
            if self.user_id.starts_with(UNDATED) { first_id_at(self.created_at) } else { String::new() };
        vec![users().at(format!("{date}{}", self.user_id))]
    }
}

/// In order of signing up.
pub fn users() -> List<User> {
    scoped("USERS", None)
}

/// Whose own item this is.
pub fn user_id_in(key: &RawKey) -> Option<Id> {
    key.pk.strip_prefix("USER#")?.parse().ok()
}

pub fn customer_link(user_id: &Id, scope: &Scope) -> Key<CustomerLink> {
    let venue_id = scope.venue_id.as_deref().unwrap_or_default();
    Key::new(format!("USER#{user_id}"), format!("CUSTOM#{}#{venue_id}", scope.merchant_id))
}

/// In order of their last day.
pub fn customers_of(scope: &Scope) -> List<CustomerLink> {
    scoped("CUSTOMERS", Some(scope))
}

impl Item for CustomerLink {
    const KIND: ItemKind = ItemKind::new(
        "custom",
        "USER#id / CUSTOM#merchant#venue",
        "by venue or merchant, and time",
        "as long as the user",
    );

    fn key(&self) -> Key<Self> {
        customer_link(&self.user_id, &self.scope)
    }

    fn listed_in(&self) -> Vec<(List<Self>, String)> {
        vec![customers_of(&self.scope).at(super::position(self.last_at))]
    }
}

pub fn identity(identity: &Identity) -> Key<IdentityLink> {
    Key::new(format!("IDENTITY#{}#{}", identity.platform, identity.subject), "IDENTITY")
}

impl Item for IdentityLink {
    const KIND: ItemKind =
        ItemKind::new("identity", "IDENTITY#platform#subject / IDENTITY", "", "as long as the user");

    fn key(&self) -> Key<Self> {
        identity(&self.identity)
    }
}

pub fn sessions(user_id: &Id) -> List<Session> {
    List::under(format!("USER#{user_id}"), "SESSION#")
}

pub fn session(user_id: &Id, device_id: &Id) -> Key<Session> {
    sessions(user_id).key(device_id)
}

impl Item for Session {
    const KIND: ItemKind =
        ItemKind::new("session", "USER#id / SESSION#device", "by user", "30 days from its last refresh");

    fn key(&self) -> Key<Self> {
        session(&self.user_id, &self.device_id)
    }

    fn keep_until(&self) -> Option<Timestamp> {
        Some(self.expires_at)
    }
}

pub fn inbox(user_id: &Id) -> List<Message> {
    List::under(format!("USER#{user_id}"), "MESSAGE#")
}

/// A list and not a counter, which every order's transaction would have to write.
pub fn unread(user_id: &Id) -> List<Message> {
    List::indexed(Index::List1, format!("UNREAD#{user_id}"))
}

pub fn message(user_id: &Id, message_id: &Id) -> Key<Message> {
    inbox(user_id).key(message_id)
}

impl Item for Message {
    const KIND: ItemKind =
        ItemKind::new("message", "USER#id / MESSAGE#id", "by user; a user's unread ones", "a year")
            .in_format(2);

    fn key(&self) -> Key<Self> {
        message(&self.user_id, &self.message_id)
    }

    fn listed_in(&self) -> Vec<(List<Self>, String)> {
        Vec::from_iter((!self.read).then(|| unread(&self.user_id).at(&self.message_id)))
    }

    fn keep_until(&self) -> Option<Timestamp> {
        Some(self.at + TimeDelta::days(366))
    }
}

pub fn staff_membership(user_id: &Id, role: &Role) -> Key<StaffMembership> {
    Key::new(format!("USER#{user_id}"), format!("ROLE#{}", role.label()))
}

/// In order of [`Role::label`].
pub fn staff(scope: Option<&Scope>) -> List<StaffMembership> {
    scoped("STAFF", scope)
}

impl Item for StaffMembership {
    const KIND: ItemKind = ItemKind::new(
        "appointment",
        "USER#id / ROLE#role#scope",
        "by venue, merchant or platform",
        "as long as the role",
    )
    .in_format(2);

    fn key(&self) -> Key<Self> {
        staff_membership(&self.user_id, &self.role)
    }

    fn listed_in(&self) -> Vec<(List<Self>, String)> {
        in_each_scope("STAFF", self.scope.as_ref(), &format!("{}#{}", self.role.label(), self.user_id))
    }
}

pub fn sms_code(phone_digest: &str) -> Key<SmsCode> {
    Key::new(format!("SMS#{phone_digest}"), "CODE")
}

impl Item for SmsCode {
    const KIND: ItemKind = ItemKind::new("sms_code", "SMS#digest / CODE", "", "until used, or 5 minutes");

    fn key(&self) -> Key<Self> {
        sms_code(&self.phone_digest)
    }

    fn keep_until(&self) -> Option<Timestamp> {
        Some(self.expires_at)
    }
}

pub fn invitations(scope: Option<&Scope>) -> List<Invitation> {
    scoped("INVITATIONS", scope)
}

pub fn invitation(invitation_id: &Id) -> Key<Invitation> {
    Key::new(format!("INVITATION#{invitation_id}"), "INVITATION")
}

impl Item for Invitation {
    const KIND: ItemKind = ItemKind::new(
        "invitation",
        "INVITATION#id / INVITATION",
        "by venue, merchant or platform",
        "until used, or 7 days",
    )
    .in_format(2);

    fn key(&self) -> Key<Self> {
        invitation(&self.invitation_id)
    }

    fn listed_in(&self) -> Vec<(List<Self>, String)> {
        in_each_scope("INVITATIONS", self.scope.as_ref(), &self.invitation_id)
    }

    fn keep_until(&self) -> Option<Timestamp> {
        Some(self.expires_at)
    }
}

pub fn tries(digest: &str) -> Key<Tries> {
    Key::new(format!("TRIES#{digest}"), "TRIES")
}

impl Item for Tries {
    const KIND: ItemKind = ItemKind::new("tries", "TRIES#digest / TRIES", "", "until its window ends");

    fn key(&self) -> Key<Self> {
        tries(&self.digest)
    }

    fn keep_until(&self) -> Option<Timestamp> {
        Some(self.resets_at)
    }
}

pub fn first_admin() -> Key<FirstAdmin> {
    Key::new("PLATFORM", "FOUNDING")
}

impl Item for FirstAdmin {
    const KIND: ItemKind = ItemKind::new("founding", "PLATFORM / FOUNDING", "", FOR_GOOD);

    fn key(&self) -> Key<Self> {
        first_admin()
    }
}
