//! The accounts at the simulated vendors, and the products that they can hold.

use nightdesk_domain::devices::drivers::Driver;
use serde::Deserialize;
use serde_json::{Value, json};

use super::hardware::{Lock, Output};
use super::{Body, State, Unit};

/// Each is an account at every vendor. Its name is its client id and its TTLock user name.
pub(super) const ACCOUNTS: [&str; 2] = ["demo", "other"];
pub(super) const PASSWORD: &str = "password";
/// As TTLock takes it.
pub(super) const PASSWORD_MD5: &str = "5f4dcc3b5aa765d61d8327deb882cf99";

/// It has 32 characters, since Tuya also uses it as an AES-256 key.
pub(super) fn secret_of(account: &str) -> String {
    format!("{account:0<32}")
}

/// The input of `device/link-account`, apart from the merchant.
pub fn credentials(driver: Driver, account: &str) -> Value {
    let mut input = json!({"driver": driver, "secret": secret_of(account)});
    if driver != Driver::Tjbrhk {
        input["client_id"] = account.into();
    }
    if driver == Driver::Ttlock {
        (input["username"], input["password"]) = (account.into(), PASSWORD.into());
    }
    input
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Product {
    TtlockLock,
    TtlockLockWithoutGateway,
    TuyaLock,
    TuyaBreaker,
    TuyaThreeWaySwitch,
    TuyaPlugWithoutCountdown,
    Speaker,
}

pub(super) fn add(state: &mut State, account: &str, product: Product, name: &str) -> String {
    let switch = |count, has_countdown| Body::Switch {
        outputs: vec![Output::default(); count],
        has_countdown,
        reported: Vec::new(),
        reported_until: 0,
    };
    let (driver, body) = match product {
        Product::TtlockLock => (Driver::Ttlock, Body::Lock(Lock::new(true))),
        Product::TtlockLockWithoutGateway => (Driver::Ttlock, Body::Lock(Lock::new(false))),
        Product::TuyaLock => (Driver::Tuya, Body::Lock(Lock::new(true))),
        Product::TuyaBreaker => (Driver::Tuya, switch(1, true)),
        Product::TuyaThreeWaySwitch => (Driver::Tuya, switch(3, true)),
        Product::TuyaPlugWithoutCountdown => (Driver::Tuya, switch(1, false)),
        Product::Speaker => (Driver::Tjbrhk, Body::Speaker(Vec::new())),
    };
    let number = 1000 + state.new_id();
    let unit_id = if driver == Driver::Tuya { format!("6c{number:020}") } else { number.to_string() };
    let unit = Unit { driver, account: account.to_owned(), name: name.to_owned(), is_connected: true, body };
    state.units.insert(unit_id.clone(), unit);
    unit_id
}

/// The demo venues' devices, and enough spare ones to fit out six more rooms. The speakers are 1001 to 1008.
pub(super) fn demo() -> State {
    let mut state = State::default();
    let mut put = |product, name: &str| drop(add(&mut state, "demo", product, name));
    (0..8).for_each(|_| put(Product::Speaker, ""));
    put(Product::TtlockLock, "105 门锁");
    put(Product::TuyaLock, "106 门锁");
    put(Product::TuyaBreaker, "106 总闸");
    put(Product::TuyaBreaker, "8 号台");
    for room in 201..=206 {
        put(Product::TtlockLock, &format!("{room} 门锁"));
        put(Product::TuyaBreaker, &format!("{room} 总闸"));
    }
    put(Product::TtlockLock, "大门");
    put(Product::TtlockLockWithoutGateway, "仓库");
    put(Product::TuyaPlugWithoutCountdown, "招牌");
    state
}
