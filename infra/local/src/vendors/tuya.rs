//! Tuya's cloud: tokens, signatures, switches and locks.

use aws_lc_rs::cipher::{
    AES_128, AES_256, DecryptionContext, PaddedBlockDecryptingKey, PaddedBlockEncryptingKey, UnboundCipherKey,
};
use aws_lc_rs::digest::{SHA256, digest};
use aws_lc_rs::hmac;
use nightdesk_domain::devices::drivers::Driver;
use serde_json::{Value, json};

use super::catalogue::{ACCOUNTS, secret_of};
use super::hardware::{Event, Lock, Output, Passcode};
use super::{Body, Fault, State, Token, Unit};
use crate::request::Request;

const TOKEN_SECONDS: i64 = 7200;
/// A password, or its deletion, takes this long to reach its lock.
const DELIVERY_SECONDS: i64 = 2;

/// A `code` with its `msg`.
type Refused = (i64, &'static str);
const BAD_PARAMETER: Refused = (1109, "param is illegal");
const NO_SUCH_PATH: Refused = (1108, "uri path invalid");
const NOT_SUPPORTED: Refused = (2008, "command or value not support");

fn require(holds: bool, otherwise: Refused) -> Result<(), Refused> {
    holds.then_some(()).ok_or(otherwise)
}

pub(super) fn answer(state: &mut State, request: &Request, fault: Option<Fault>, now: i64) -> Value {
    match serve(state, request, fault, now) {
        Ok(result) => json!({"success": true, "t": now * 1000, "result": result}),
        Err((code, message)) => json!({"success": false, "t": now * 1000, "code": code, "msg": message}),
    }
}

fn is_signed(request: &Request, account: &str) -> bool {
    let query = Vec::from_iter(request.query.iter().map(|(name, value)| format!("{name}={value}")));
    let url = [request.path(), if query.is_empty() { "" } else { "?" }, &query.join("&")].concat();
    let body = hex::encode(digest(&SHA256, request.raw.body().as_bytes()));
    let lines = [request.raw.method().as_str(), &body, "", &url].join("\n");
    let signed = [account, request.header("access_token"), request.header("t"), &lines].concat();
    let tag =
        hmac::sign(&hmac::Key::new(hmac::HMAC_SHA256, secret_of(account).as_bytes()), signed.as_bytes());
    request.header("sign_method") == "HMAC-SHA256" && request.header("sign") == hex::encode_upper(tag)
}

fn serve(state: &mut State, request: &Request, fault: Option<Fault>, now: i64) -> Result<Value, Refused> {
    let account = request.header("client_id");
    require(ACCOUNTS.contains(&account), (1005, "clientId invalid"))?;
    require(is_signed(request, account) && fault != Some(Fault::Revoked), (1004, "sign invalid"))?;
    let time: i64 = request.header("t").parse().unwrap_or(0);
    require((time / 1000).abs_diff(now) <= 900, (1013, "request time is invalid"))?;

    let path = Vec::from_iter(request.path().split('/').skip(1));
    if let ["v1.0", "token", refresh_token @ ..] = &path[..] {
        return grant(state, account, refresh_token.first().copied(), now);
    }
    let token = state.tokens.get(request.header("access_token"));
    let token = token
        .filter(|token| (token.driver, &*token.account, token.is_refresh) == (Driver::Tuya, account, false));
    require(now < token.ok_or((1011, "token invalid"))?.expires_at, (1010, "token is expired"))?;
    require(
        fault != Some(Fault::Quota),
        (28_841_004, "No permissions. Your quota of Trial Edition is used up."),
    )?;

    let (unit_id, rest) = match &path[..] {
        ["v1.0", "iot-01", "associated-users", "devices"] => return Ok(list(state, account, request, now)),
        ["v1.0", "iot-03", "devices", unit_id, rest @ ..]
        | ["v1.0" | "v1.1", "devices", unit_id, rest @ ..] => (*unit_id, rest),
        _ => return Err(NO_SUCH_PATH),
    };
    let body: Value = serde_json::from_str(request.raw.body()).unwrap_or_default();
    let ticket_key = body["ticket_id"].as_str().and_then(|ticket_id| state.tickets.remove(ticket_id));
    let (lag, new_id) = (state.lag, state.new_id());
    let unit = state.unit(Driver::Tuya, unit_id).filter(|unit| unit.account == account);
    let unit = unit.ok_or((1106, "permission deny"))?;
    let method = request.raw.method().as_str();
    match (method, rest) {
        ("GET", []) => return Ok(describe(unit_id, unit, now)),
        ("GET", ["status"]) => return Ok(describe(unit_id, unit, now)["status"].take()),
        ("POST", ["door-lock", "password-ticket"]) => {
            return ticket(state, account, new_id).ok_or(BAD_PARAMETER);
        }
        _ => require(method == "GET" || unit.is_connected, (2001, "device is offline"))?,
    }
    match (&mut unit.body, rest) {
        (Body::Switch { outputs, has_countdown, reported, reported_until }, ["commands"]) => {
            outputs.iter_mut().for_each(|output| *output = output.at(now));
            if *reported_until <= now {
                (*reported, *reported_until) = (outputs.clone(), now + lag);
            }
            let commands = body["commands"].as_array().ok_or(BAD_PARAMETER)?;
            commands
                .iter()
                .try_for_each(|command| obey(outputs, *has_countdown, command, now).ok_or(NOT_SUPPORTED))?;
            Ok(true.into())
        }
        (Body::Lock(lock), ["door-lock", rest @ ..]) => {
            let call = LockCall { request, body: &body, ticket_key: ticket_key.as_deref(), new_id, now };
            call.serve(lock, method, rest)
        }
        _ => Err(NO_SUCH_PATH),
    }
}

/// While a token lasts, asking again gives the same one.
fn grant(state: &mut State, account: &str, refresh_token: Option<&str>, now: i64) -> Result<Value, Refused> {
    let is_own = |token: &Token| token.driver == Driver::Tuya && token.account == account;
    if let Some(refresh_token) = refresh_token {
        let is_good = state.tokens.get(refresh_token).is_some_and(|token| is_own(token) && token.is_refresh);
        require(is_good, (1010, "token invalid"))?;
        state.tokens.retain(|_, token| !is_own(token));
    }
    let mut current = |is_refresh| {
        let mut tokens = state.tokens.iter();
        let found = tokens
            .find(|(_, token)| is_own(token) && token.is_refresh == is_refresh && now < token.expires_at);
        found.map(|(text, token)| (text.clone(), token.expires_at)).unwrap_or_else(|| {
            let expires_at = now + TOKEN_SECONDS;
            let token = Token { account: account.to_owned(), driver: Driver::Tuya, expires_at, is_refresh };
            (state.issue_token(token, now), expires_at)
        })
    };
    let ((access_token, expires_at), (refresh_token, _)) = (current(false), current(true));
    Ok(
        json!({"access_token": access_token, "refresh_token": refresh_token, "expire_time": expires_at - now, "uid": account}),
    )
}

fn list(state: &State, account: &str, request: &Request, now: i64) -> Value {
    let size = request.number("size").unwrap_or(20).clamp(1, 100) as usize;
    let is_next = |(unit_id, unit): &(&String, &Unit)| {
        unit.driver == Driver::Tuya
            && unit.account == account
            && unit_id.as_str() > request.field("last_row_key")
    };
    let rest = Vec::from_iter(state.units.iter().filter(is_next));
    let devices = Vec::from_iter(rest.iter().take(size).map(|(unit_id, unit)| describe(unit_id, unit, now)));
    json!({"last_row_key": devices.last().map(|last| &last["id"]), "has_more": rest.len() > size, "devices": devices})
}

/// A breaker's one output has no number.
fn switch_code(position: usize, count: usize) -> String {
    if count == 1 { "switch".to_owned() } else { format!("switch_{}", position + 1) }
}

fn describe(unit_id: &str, unit: &Unit, now: i64) -> Value {
    let mut status = Vec::new();
    let mut point = |code: &str, value: Value| status.push(json!({"code": code, "value": value}));
    let category = match &unit.body {
        Body::Switch { outputs, has_countdown, reported, reported_until } => {
            let shown = if now < *reported_until { reported } else { outputs };
            for (position, output) in shown.iter().map(|output| output.at(now)).enumerate() {
                point(&switch_code(position, shown.len()), output.is_on.into());
                let left = output.timer.map_or(0, |(start, length)| start + length - now);
                if *has_countdown {
                    point(&format!("countdown_{}", position + 1), left.into());
                }
            }
            point("fault", u8::from(shown.iter().any(|output| output.at(now).has_tripped)).into());
            if shown.len() == 1 { "dlq" } else { "kg" }
        }
        Body::Lock(lock) => {
            point("residual_electricity", lock.battery_percent.into());
            point("closed_opened", if lock.is_door_open { "open" } else { "closed" }.into());
            "ms"
        }
        Body::Speaker(_) => "",
    };
    json!({"id": unit_id, "name": unit.name, "category": category, "online": unit.is_connected, "sub": false, "status": status})
}

fn obey(outputs: &mut [Output], has_countdown: bool, command: &Value, now: i64) -> Option<()> {
    let (code, value) = (command["code"].as_str()?, &command["value"]);
    if let Some(number) = code.strip_prefix("countdown_").filter(|_| has_countdown) {
        let seconds = value.as_i64().filter(|seconds| (0..=43_200).contains(seconds))?;
        let output = outputs.get_mut(number.parse::<usize>().ok()?.checked_sub(1)?)?;
        output.timer = (seconds > 0).then_some((now, seconds));
        return Some(());
    }
    let position = (0..outputs.len()).find(|position| switch_code(*position, outputs.len()) == code)?;
    let (output, is_on) = (&mut outputs[position], value.as_bool()?);
    output.timer = output.timer.filter(|_| output.is_on == is_on);
    output.switch(is_on);
    Some(())
}

fn ticket(state: &mut State, account: &str, number: u64) -> Option<Value> {
    let (ticket_id, key) = (format!("ticket{number}"), format!("key{number:013}"));
    let mut sealed = key.clone().into_bytes();
    let secret = UnboundCipherKey::new(&AES_256, secret_of(account).as_bytes()).ok()?;
    PaddedBlockEncryptingKey::ecb_pkcs7(secret).ok()?.encrypt(&mut sealed).ok()?;
    state.tickets.insert(ticket_id.clone(), key);
    Some(json!({"ticket_id": ticket_id, "ticket_key": hex::encode_upper(sealed), "expire_time": 360}))
}

struct LockCall<'a> {
    request: &'a Request<'a>,
    body: &'a Value,
    /// A ticket works once.
    ticket_key: Option<&'a str>,
    new_id: u64,
    now: i64,
}

impl LockCall<'_> {
    fn serve(&self, lock: &mut Lock, method: &str, path: &[&str]) -> Result<Value, Refused> {
        match (method, path) {
            ("POST", ["password-free", "open-door"]) => {
                self.ticket_key.ok_or(BAD_PARAMETER)?;
                lock.record(Event::RemoteUnlock, self.now);
                Ok(true.into())
            }
            ("POST", ["temp-password"]) => {
                let code = self.passcode().ok_or(BAD_PARAMETER)?;
                let is_taken = |held: &Passcode| held.digits == code.digits && !held.is_off_lock(self.now);
                require(!lock.passcodes.iter().any(is_taken), (2302, "password already exists"))?;
                lock.passcodes.push(code);
                Ok(json!({"id": self.new_id}))
            }
            ("PUT", ["temp-passwords", id, "modify-password"]) => {
                let (held, code) = lock.passcode(id).zip(self.passcode()).ok_or(BAD_PARAMETER)?;
                *held = Passcode { id: held.id, on_lock_from: held.on_lock_from, ..code };
                Ok(true.into())
            }
            ("DELETE", ["temp-passwords", id]) => {
                lock.passcode(id)
                    .ok_or(BAD_PARAMETER)?
                    .off_lock_from
                    .get_or_insert(self.now + DELIVERY_SECONDS);
                Ok(true.into())
            }
            ("GET", ["temp-passwords"]) => Ok(lock.listed().map(|code| self.describe(code)).collect()),
            ("GET", ["open-logs"]) => {
                let period = self.request.number("start_time").zip(self.request.number("end_time"));
                let (from, until) = period.ok_or(BAD_PARAMETER)?;
                let records = lock.uploaded().filter(|record| (from..=until).contains(&(record.at * 1000)));
                let logs = Vec::from_iter(records.filter_map(|record| {
                    let (code, name) = match &record.event {
                        Event::RemoteUnlock => ("unlock_app", ""),
                        Event::Passcode { name, .. } => ("unlock_temporary", &**name),
                        _ => return None,
                    };
                    Some(json!({"status": {"code": code, "value": 1}, "unlock_name": name, "update_time": record.at * 1000}))
                }));
                Ok(json!({"total": logs.len(), "logs": logs}))
            }
            ("GET", ["alarm-logs"]) => {
                let alarms = lock.uploaded().filter(|record| matches!(record.event, Event::Tampering));
                let status = json!([{"code": "alarm_lock", "value": "pry"}]);
                let records = Vec::from_iter(
                    alarms.map(|record| json!({"status": status, "update_time": record.at * 1000})),
                );
                Ok(json!({"total": records.len(), "records": records}))
            }
            _ => Err(NO_SUCH_PATH),
        }
    }

    fn describe(&self, code: &Passcode) -> Value {
        let phase = match code.off_lock_from {
            Some(_) if code.is_off_lock(self.now) => 0,
            Some(_) => 3,
            None if code.on_lock_from > Some(self.now) => 1,
            None => 2,
        };
        json!({"id": code.id, "name": code.name, "phase": phase, "effective_time": code.from, "invalid_time": code.until})
    }

    /// A Wi-Fi lock takes 7 digits.
    fn passcode(&self) -> Option<Passcode> {
        let body = self.body;
        let mut sealed =
            hex::decode(body["password"].as_str().filter(|_| body["password_type"] == "ticket")?).ok()?;
        let key = PaddedBlockDecryptingKey::ecb_pkcs7(
            UnboundCipherKey::new(&AES_128, self.ticket_key?.as_bytes()).ok()?,
        );
        let digits = key.ok()?.decrypt(&mut sealed, DecryptionContext::None).ok()?;
        let digits = String::from_utf8(digits.to_vec()).ok().filter(|digits| digits.len() == 7)?;
        let period = (body["effective_time"].as_i64()?, body["invalid_time"].as_i64()?);
        Some(Passcode::listed(
            self.new_id,
            body["name"].as_str()?,
            digits,
            period,
            Some(self.now + DELIVERY_SECONDS),
        ))
    }
}
