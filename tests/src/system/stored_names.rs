//! Variant names that are stored as text. `#[serde(rename)]` does not protect them, so a renamed variant keeps
//! its name with `#[strum(to_string = "...")]`.

use std::fmt::Display;

use nightdesk_domain::accounts::review::Verdict;
use nightdesk_domain::accounts::user::Platform;
use nightdesk_domain::mall::{ClaimState, SubOrderState};
use nightdesk_domain::messaging::push_targets::PushChannel;
use nightdesk_domain::money::method::Method;
use nightdesk_domain::money::provider::{Channel, Payee};

#[track_caller]
fn assert_names(names: &[(impl Display, &str)]) {
    for (variant, stored) in names {
        assert_eq!(variant.to_string(), *stored);
    }
}

#[test]
fn platforms_keep_their_names_in_identity_keys_and_digests() {
    assert_names(&[
        (Platform::MiniProgram, "mini_program"),
        (Platform::OfficialAccount, "official_account"),
        (Platform::App, "app"),
        (Platform::WechatUnion, "wechat_union"),
        (Platform::Phone, "phone"),
        (Platform::Password, "password"),
    ]);
}

#[test]
fn verdicts_keep_their_names_in_list_keys() {
    assert_names(&[
        (Verdict::Pending, "pending"),
        (Verdict::Approved, "approved"),
        (Verdict::Rejected, "rejected"),
    ]);
}

#[test]
fn shop_order_states_keep_their_names_in_list_keys() {
    assert_names(&[
        (SubOrderState::Unpaid, "unpaid"),
        (SubOrderState::ToShip, "to_ship"),
        (SubOrderState::ToReceive, "to_receive"),
        (SubOrderState::ToBook, "to_book"),
        (SubOrderState::Booked, "booked"),
        (SubOrderState::Serving, "serving"),
        (SubOrderState::Completed, "completed"),
        (SubOrderState::Refunded, "refunded"),
        (SubOrderState::Cancelled, "cancelled"),
        (SubOrderState::Expired, "expired"),
    ]);
}

#[test]
fn claim_states_keep_their_names_in_notices() {
    assert_names(&[
        (ClaimState::Asked, "asked"),
        (ClaimState::ToReturn, "to_return"),
        (ClaimState::Returning, "returning"),
        (ClaimState::Rejected, "rejected"),
        (ClaimState::Arbitration, "arbitration"),
        (ClaimState::Refunded, "refunded"),
        (ClaimState::Closed, "closed"),
    ]);
}

#[test]
fn push_channels_keep_their_names_in_case_ids() {
    assert_names(&[
        (PushChannel::Socket, "socket"),
        (PushChannel::OfficialAccount, "official_account"),
        (PushChannel::Subscription, "subscription"),
        (PushChannel::Sms, "sms"),
    ]);
}

#[test]
fn ways_of_paying_keep_their_names_in_the_ledger() {
    let payee = Payee { merchant_id: "1900000001".into(), app_id: "wx1".into() };
    let wechat = |channel| Method::Wechat { channel, payee: payee.clone() }.channel();
    assert_names(&[
        (wechat(Channel::MiniProgram), "mini_program"),
        (wechat(Channel::Jsapi), "jsapi"),
        (wechat(Channel::H5), "h5"),
        (wechat(Channel::App), "app"),
        (wechat(Channel::Native), "native"),
        (Method::Cash.channel(), "cash"),
        (Method::Wallet.channel(), "wallet"),
        (Method::WalletBonus.channel(), "wallet_bonus"),
    ]);
}
