//! The platforms' simulators over HTTP.

use std::sync::Arc;

use axum::extract::Path;
use axum::response::{IntoResponse, Redirect};
use axum::routing::{any, get};
use axum::{Json, Router};
use http::StatusCode;
use http::request::Parts;

use super::Platforms;

/// While time stands still, they answer at once.
pub fn router(
    platforms: &Arc<Platforms>,
    is_time_running: impl Fn() -> bool + Clone + Send + Sync + 'static,
) -> Router {
    let [api, page, links] = [(); 3].map(|()| platforms.clone());
    let api = any(move |head: Parts, body: String| async move {
        let request = http::Request::from_parts(head, body);
        // In a task of its own, since a platform acts even if its caller has stopped waiting.
        let reply = tokio::spawn(async move {
            if is_time_running() {
                tokio::time::sleep(api.delay_of(&request)).await;
            }
            api.answer(&request)
        });
        reply.await.ok().flatten().map(Json).ok_or(StatusCode::SERVICE_UNAVAILABLE).into_response()
    });
    // The real page goes on to the developer's own address, with the code in its query.
    let page = get(move |head: Parts| async move {
        page.authorise(&http::Request::from_parts(head, String::new()))
            .map_err(|cause| (StatusCode::BAD_REQUEST, cause))
    });
    let links = get(move |Path(path): Path<String>| async move {
        links.redirect(&path).map(|place| Redirect::temporary(&place)).ok_or(StatusCode::NOT_FOUND)
    });
    let paths = ["/oauth/{*rest}", "/ddzh/{*rest}", "/goodlife/{*rest}"];
    let router = paths.into_iter().fold(Router::new(), |router, path| router.route(path, api.clone()));
    router.route("/general/auth", page).route("/douyin-link/{*path}", links)
}

/// Where a customer buys a voucher, when there is no local stack to do it.
pub fn shop(platforms: Arc<Platforms>) -> Router {
    let sell = move |Json(sale): Json<super::Sale>| async move {
        let (code, link) = platforms.sell(sale);
        Json(serde_json::json!({"code": code, "link": link}))
    };
    Router::new().route("/simulator/sell-voucher", axum::routing::post(sell))
}
