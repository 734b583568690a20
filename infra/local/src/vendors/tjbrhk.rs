//! The 博瑞皓科 speaker's `notify.php`.

use nightdesk_domain::devices::drivers::Driver;
use serde_json::{Value, json};

use super::catalogue::{ACCOUNTS, secret_of};
use super::{Body, Fault, State};
use crate::request::Request;

const MAX_BYTES: usize = 128;
const REPEAT_SECONDS: i64 = 200;

pub(super) fn answer(state: &mut State, request: &Request, fault: Option<Fault>, now: i64) -> Value {
    let (code, message) = speak(state, request, fault, now).err().unwrap_or((0, "ok"));
    json!({"errcode": code, "errmsg": message})
}

fn speak(
    state: &mut State,
    request: &Request,
    fault: Option<Fault>,
    now: i64,
) -> Result<(), (u8, &'static str)> {
    let require = |holds: bool, code, message| holds.then_some(()).ok_or((code, message));
    let account = ACCOUNTS.into_iter().find(|account| secret_of(account) == request.field("token"));
    let account = account.filter(|_| fault != Some(Fault::Revoked)).ok_or((9, "无效的 token"))?;
    require(!request.field("id").is_empty(), 6, "未提供 SPEAKERID")?;
    let unit = state.unit(Driver::Tjbrhk, request.field("id")).ok_or((2, "SPEAKERID 不存在"))?;
    require(unit.account == account && request.field("version") == "1", 8, "此 token 无此 SPEAKERID 权限")?;
    let (text, seq) = (request.field("message"), request.field("seq"));
    require((1..=MAX_BYTES).contains(&text.len()), 1, "未知错误")?;
    let Body::Speaker(said) = &mut unit.body else { return Ok(()) };
    let is_repeat = |(at, earlier_seq, earlier): &(i64, String, String)| {
        !seq.is_empty() && (&**earlier_seq, &**earlier) == (seq, text) && now < at + REPEAT_SECONDS
    };
    require(!said.iter().any(is_repeat), 17, "重复的请求")?;
    // The cloud has no code for a speaker that is offline.
    said.extend(unit.is_connected.then(|| (now, seq.to_owned(), text.to_owned())));
    Ok(())
}
