//! The page to which a simulated H5 payment leads. It needs none of the web clients.

use std::sync::Arc;

use axum::Router;
use axum::extract::{Query, State};
use axum::response::{Html, IntoResponse, Redirect, Response};
use axum::routing::get;
use http::HeaderMap;
use http::header::CACHE_CONTROL;
use nightdesk_domain::language::{Language, Phrase, yuan};
use nightdesk_domain::{Fen, Id, phrase};
use nightdesk_functions::runtime::http::{envelope, language};
use nightdesk_store::Error;
use parking_lot::Mutex;
use quick_xml::escape::escape;
use reqwest::Url;
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::stack::Stack;

pub const PATH: &str = "/dev/cashier";
const MOST_LISTED: usize = 10;

#[derive(Clone, Serialize, Deserialize)]
struct Ticket {
    payment_id: Id,
    description: String,
    amount_fen: Fen,
    #[serde(skip_serializing)]
    redirect_url: Option<String>,
}

struct Cashier {
    stack: Arc<Stack>,
    /// Newest first, as a payer would find them in WeChat's bills.
    paid: Mutex<Vec<Ticket>>,
}

pub fn router(stack: &Arc<Stack>) -> Router {
    Router::new()
        .route(PATH, get(offer).post(choose))
        .route("/dev/payments", get(list))
        .with_state(Arc::new(Cashier { stack: stack.clone(), paid: Mutex::default() }))
}

async fn offer(
    State(cashier): State<Arc<Cashier>>,
    headers: HeaderMap,
    Query(ticket): Query<Ticket>,
) -> Response {
    match cashier.stack.simulator.awaits_payer(&ticket.payment_id) {
        Ok(true) => {}
        Ok(false) => return say(&headers, &ticket, phrase!("This is paid already.", "该支付单已支付。")),
        Err(refused) => return say(&headers, &ticket, super::wechat::refusal(refused).message),
    }
    let language = language(&headers);
    let [pay, leave, lose] = [
        phrase!("Confirm payment", "确认支付"),
        phrase!("Do not pay", "放弃支付"),
        phrase!("Lose WeChat's notification", "模拟支付通知丢失"),
    ]
    .map(|words| words.into_language(language));
    let form = format!(
        r#"<form method="post">
        <button name="choice" value="pay">{pay}</button>
        <button name="choice" value="leave">{leave}</button>
        <label><input type="checkbox" name="notification" value="lost" /> {lose}</label>
      </form>"#
    );
    page(&ticket, language, &form)
}

async fn choose(
    State(cashier): State<Arc<Cashier>>,
    headers: HeaderMap,
    Query(ticket): Query<Ticket>,
    form: String,
) -> Response {
    let has = |name, value| {
        form_urlencoded::parse(form.as_bytes()).any(|given| given.0 == name && given.1 == value)
    };
    let outcome = if has("choice", "pay") {
        let (stack, payment_id) = (cashier.stack.clone(), ticket.payment_id.clone());
        let input =
            super::wechat::Pay { payment_id, notifications: Some((!has("notification", "lost")).into()) };
        match super::settled(stack, input, super::wechat::pay).await {
            Ok(_) => {}
            Err(Error::Refused(refusal)) => return say(&headers, &ticket, refusal.message),
            Err(fault) => {
                return say(
                    &headers,
                    &ticket,
                    phrase!("The local stack has failed: {fault}", "本地环境出错：{fault}"),
                );
            }
        }
        let mut paid = cashier.paid.lock();
        paid.retain(|earlier| earlier.payment_id != ticket.payment_id);
        paid.insert(0, ticket.clone());
        paid.truncate(MOST_LISTED);
        phrase!("Paid. You can close this page.", "支付成功，可以关闭此页面。")
    } else {
        phrase!("Not paid. You can close this page.", "未支付，可以关闭此页面。")
    };
    match way_back(&headers, &ticket) {
        Some(url) => Redirect::to(url.as_str()).into_response(),
        None => say(&headers, &ticket, outcome),
    }
}

fn say(headers: &HeaderMap, ticket: &Ticket, words: Phrase) -> Response {
    let language = language(headers);
    let mut content = format!(r#"<p role="status">{}</p>"#, escape(words.into_language(language)));
    if let Some(url) = way_back(headers, ticket) {
        let label = phrase!("Back to the order", "返回订单").into_language(language);
        content += &format!(r#"<a href="{}">{label}</a>"#, escape(url.as_str()));
    }
    page(ticket, language, &content)
}

/// WeChat goes back only to the site that asked for the payment. Here that is any on this machine.
fn way_back(headers: &HeaderMap, ticket: &Ticket) -> Option<Url> {
    let own = Url::parse(&format!("http://{}", headers.get("host")?.to_str().ok()?)).ok()?;
    let url = own.join(ticket.redirect_url.as_ref()?).ok()?;
    (url.host() == own.host() || matches!(url.host_str(), Some("127.0.0.1" | "localhost")))
        .then_some(url)
        .filter(|url| matches!(url.scheme(), "http" | "https"))
}

fn page(ticket: &Ticket, language: Language, content: &str) -> Response {
    let page = Html(format!(
        include_str!("cashier.html"),
        lang = phrase!("en", "zh-CN").into_language(language),
        title = phrase!("Simulated cashier. No money moves.", "模拟收银台，不会产生真实扣款。")
            .into_language(language),
        description = escape(&ticket.description),
        amount = yuan(ticket.amount_fen),
        content = content,
    ));
    // The browser's Back must not offer a payment that has since been made.
    ([(CACHE_CONTROL, "no-store")], page).into_response()
}

async fn list(State(cashier): State<Arc<Cashier>>, headers: HeaderMap) -> Response {
    envelope(Ok(json!({"payments": *cashier.paid.lock()})), language(&headers)).into_response()
}
