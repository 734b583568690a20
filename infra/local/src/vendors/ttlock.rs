//! TTLock's cloud, version 3.

use nightdesk_domain::devices::drivers::Driver;
use serde_json::{Value, json};

use super::catalogue::{ACCOUNTS, PASSWORD_MD5, secret_of};
use super::hardware::{Event, Lock, Passcode, Record};
use super::{Body, Callback, Fault, State, Token};
use crate::request::Request;

const TOKEN_SECONDS: i64 = 90 * 86_400;
const MOST_PASSCODES: usize = 250;

/// An `errcode` with its `errmsg`.
type Refused = (i64, &'static str);
const BAD_PARAMETER: Refused = (-3, "Invalid Parameter");

fn require(holds: bool, otherwise: Refused) -> Result<(), Refused> {
    holds.then_some(()).ok_or(otherwise)
}

pub(super) fn reaches_the_lock(request: &Request) -> bool {
    let is_remote = |name| request.field(name) == "2";
    matches!(request.path(), "/v3/lock/unlock" | "/v3/lock/queryOpenState")
        || ["addType", "changeType", "deleteType"].into_iter().any(is_remote)
}

pub(super) fn answer(state: &mut State, request: &Request, fault: Option<Fault>, now: i64) -> Value {
    let reply = match request.path().strip_prefix("/v3/") {
        Some(path) => authorize(state, request, fault, now)
            .and_then(|account| serve(state, &account, path, request, now)),
        None => grant(state, request, fault, now),
    };
    reply.unwrap_or_else(|(code, message)| json!({"errcode": code, "errmsg": message}))
}

fn grant(state: &mut State, request: &Request, fault: Option<Fault>, now: i64) -> Result<Value, Refused> {
    let either =
        |new, old| Some(request.field(new)).filter(|value| !value.is_empty()).unwrap_or(request.field(old));
    let account = either("clientId", "client_id");
    require(ACCOUNTS.contains(&account), (10000, "client_id does not exist"))?;
    require(either("clientSecret", "client_secret") == secret_of(account), (10001, "invalid client"))?;
    if request.field("grant_type") == "refresh_token" {
        let token = state.tokens.get(request.field("refresh_token"));
        let is_good = token.is_some_and(|token| token.is_refresh && token.account == account);
        require(is_good, (10011, "invalid refresh_token"))?;
    } else {
        let is_owner = (request.field("username"), request.field("password")) == (account, PASSWORD_MD5);
        require(is_owner && fault != Some(Fault::Revoked), (10007, "invalid account or invalid password"))?;
    }
    let mut issue = |life, is_refresh| {
        let token =
            Token { account: account.to_owned(), driver: Driver::Ttlock, expires_at: now + life, is_refresh };
        state.issue_token(token, now)
    };
    let (access_token, refresh_token) = (issue(TOKEN_SECONDS, false), issue(3650 * 86_400, true));
    Ok(
        json!({"access_token": access_token, "refresh_token": refresh_token, "uid": 1, "expires_in": TOKEN_SECONDS}),
    )
}

fn authorize(state: &State, request: &Request, fault: Option<Fault>, now: i64) -> Result<String, Refused> {
    let account = request.field("clientId");
    require(ACCOUNTS.contains(&account), (10000, "client_id does not exist"))?;
    let token = state.tokens.get(request.field("accessToken"));
    let token = token.filter(|token| {
        (token.driver, &*token.account, token.is_refresh) == (Driver::Ttlock, account, false)
    });
    require(now < token.ok_or((10003, "invalid token"))?.expires_at, (10004, "invalid grant"))?;
    let date = request.number("date").ok_or(BAD_PARAMETER)?;
    require((date / 1000).abs_diff(now) <= 300, (80000, "date must be current time, in 5 minutes"))?;
    require(fault != Some(Fault::Quota), (30006, "the number of API calls exceeds the limit"))?;
    Ok(account.to_owned())
}

fn page(request: &Request, all: Vec<Value>) -> Result<Value, Refused> {
    let number = request.number("pageNo").filter(|number| *number > 0).ok_or(BAD_PARAMETER)? as usize;
    let size =
        request.number("pageSize").filter(|size| (1..=200).contains(size)).ok_or(BAD_PARAMETER)? as usize;
    let list = all.chunks(size).nth(number - 1).unwrap_or_default();
    Ok(
        json!({"list": list, "pageNo": number, "pageSize": size, "pages": all.len().div_ceil(size), "total": all.len()}),
    )
}

fn describe(lock_id: &str, name: &str, lock: &Lock) -> Value {
    json!({
        "lockId": lock_id.parse::<u64>().ok(), "lockAlias": name, "electricQuantity": lock.battery_percent,
        "hasGateway": u8::from(lock.has_gateway), "featureValue": "F44354CD5F3",
    })
}

fn serve(
    state: &mut State,
    account: &str,
    path: &str,
    request: &Request,
    now: i64,
) -> Result<Value, Refused> {
    if path == "lock/list" {
        let own =
            state.units.iter().filter(|(_, unit)| unit.driver == Driver::Ttlock && unit.account == account);
        let locks = own.filter_map(|(lock_id, unit)| match &unit.body {
            Body::Lock(lock) => Some(describe(lock_id, &unit.name, lock)),
            _ => None,
        });
        return page(request, locks.collect());
    }
    let (lock_id, new_id) = (request.field("lockId"), state.new_id());
    let unit = state.unit(Driver::Ttlock, lock_id).ok_or((-1003, "lock does not exist"))?;
    require(unit.account == account, (20002, "not lock admin"))?;
    let Body::Lock(lock) = &mut unit.body else { return Err(BAD_PARAMETER) };
    let is_remote = reaches_the_lock(request);
    require(!is_remote || lock.has_gateway, (-2012, "the lock is not connected to any gateway"))?;
    require(!is_remote || unit.is_connected, (-3002, "the gateway is offline"))?;
    let done = json!({"errcode": 0, "errmsg": "none error message or means yes"});
    match path {
        "lock/detail" => Ok(describe(lock_id, &unit.name, lock)),
        "lock/queryElectricQuantity" => Ok(json!({"electricQuantity": lock.battery_percent})),
        "lock/queryOpenState" => {
            let is_unlocked = lock.records.last().is_some_and(|last| {
                matches!(last.event, Event::RemoteUnlock | Event::Passcode { .. }) && now < last.at + 5
            });
            Ok(json!({"state": u8::from(is_unlocked), "sensorState": u8::from(!lock.is_door_open)}))
        }
        "lock/unlock" => {
            lock.record(Event::RemoteUnlock, now);
            Ok(done)
        }
        "lockRecord/list" => {
            // Zero leaves an end open.
            let [from, until] =
                ["startDate", "endDate"].map(|name| request.number(name).filter(|at| *at > 0));
            let period = from.unwrap_or(0)..=until.unwrap_or(i64::MAX);
            let records = lock.uploaded().filter(|record| period.contains(&(record.at * 1000)));
            page(request, records.map(record_fields).collect())
        }
        "lock/listKeyboardPwd" => {
            let fields = |code: &Passcode| {
                json!({
                    "keyboardPwdId": code.id, "keyboardPwd": code.digits, "keyboardPwdName": code.name,
                    "keyboardPwdType": "3", "startDate": code.from * 1000, "endDate": code.until * 1000,
                })
            };
            page(request, lock.listed().map(fields).collect())
        }
        "keyboardPwd/get" => generate(lock, request, new_id),
        "keyboardPwd/add" => add(lock, request, new_id, is_remote.then_some(now)),
        "keyboardPwd/change" => {
            let (from, until) = period(request, 60)?;
            let code = lock.passcode(request.field("keyboardPwdId")).ok_or(BAD_PARAMETER)?;
            let before = Passcode { is_listed: false, ..code.clone() };
            (code.from, code.until) = (from, until);
            if !is_remote {
                code.on_lock_from = None;
                lock.passcodes.push(before);
            }
            Ok(done)
        }
        "keyboardPwd/delete" => {
            lock.passcode(request.field("keyboardPwdId")).ok_or(BAD_PARAMETER)?.is_listed = false;
            lock.passcodes.retain(|code| !is_remote || code.id.to_string() != request.field("keyboardPwdId"));
            Ok(done)
        }
        _ => Err((-4043, "the function is not supported")),
    }
}

/// Both ends are rounded down to a multiple of `precision` seconds.
fn period(request: &Request, precision: i64) -> Result<(i64, i64), Refused> {
    let [from, until] =
        ["startDate", "endDate"].map(|name| request.number(name).map(|at| at / 1000 / precision * precision));
    from.zip(until).filter(|(from, until)| from < until).ok_or(BAD_PARAMETER)
}

/// The lock works such a code out for itself, so it needs no connection. The same hours give the same code.
fn generate(lock: &mut Lock, request: &Request, id: u64) -> Result<Value, Refused> {
    require(request.field("keyboardPwdType") == "3", BAD_PARAMETER)?;
    let (from, until) = period(request, 3600)?;
    let digits = format!(
        "{:09}",
        (from / 3600 * 7919 + until / 3600 * 104_729 + request.number("lockId").unwrap_or(0)) % 1_000_000_000
    );
    let name = request.field("keyboardPwdName");
    let reply = json!({"keyboardPwd": digits, "keyboardPwdId": id});
    lock.passcodes.push(Passcode::listed(id, name, digits, (from, until), Some(0)));
    Ok(reply)
}

fn add(lock: &mut Lock, request: &Request, id: u64, on_lock_from: Option<i64>) -> Result<Value, Refused> {
    let digits = request.field("keyboardPwd").to_owned();
    let (from, until) = period(request, 60)?;
    let is_valid = (4..=9).contains(&digits.len()) && digits.bytes().all(|digit| digit.is_ascii_digit());
    require(is_valid, (-3006, "the passcode should be between 4 and 9 digits"))?;
    let steps = || digits.as_bytes().windows(2).map(|pair| i16::from(pair[1]) - i16::from(pair[0]));
    require(!(-1..=1).any(|run| steps().all(|step| step == run)), (-2032, "the passcode is too simple"))?;
    require(
        lock.passcodes.iter().all(|code| code.digits != digits),
        (-3007, "the same passcode already exists"),
    )?;
    require(lock.passcodes.len() < MOST_PASSCODES, (-3009, "there is no space for custom passcodes"))?;
    let name = request.field("keyboardPwdName");
    lock.passcodes.push(Passcode::listed(id, name, digits, (from, until), on_lock_from));
    Ok(json!({"keyboardPwdId": id}))
}

fn record_fields(record: &Record) -> Value {
    let (record_type, name, digits) = match &record.event {
        Event::RemoteUnlock => (12, "", ""),
        Event::Passcode { name, digits } => (4, &**name, &**digits),
        Event::Tampering => (44, "", ""),
        Event::Door { is_open } => (30 + u8::from(*is_open), "", ""),
    };
    let at = record.at * 1000;
    json!({"recordType": record_type, "success": 1, "username": name, "keyboardPwd": digits, "lockDate": at, "serverDate": at})
}

pub(super) fn callback(lock_id: &str, record: &Record, battery_percent: u32) -> Callback {
    let mut fields = record_fields(record);
    fields["electricQuantity"] = battery_percent.into();
    let fields = [("notifyType", "1"), ("lockId", lock_id), ("records", &json!([fields]).to_string())];
    let form = form_urlencoded::Serializer::new(String::new()).extend_pairs(fields).finish();
    Callback { lock_id: lock_id.to_owned(), form }
}
