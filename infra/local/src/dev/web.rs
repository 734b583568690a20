//! Serves the built web clients, as CloudFront does, and the start page, which is never deployed.

use std::path::Path;

use anyhow::ensure;
use axum::Router;
use axum::response::Redirect;
use axum::routing::get;
use tower_http::services::ServeDir;

pub fn router(folder: Option<&Path>) -> anyhow::Result<Router> {
    let Some(folder) = folder else { return Ok(Router::new().route("/", get(Redirect::temporary("/docs")))) };
    ensure!(folder.is_dir(), "there is no folder {}; `make web` builds the clients", folder.display());
    let router = Router::new().route("/", get(Redirect::temporary("/start/")));
    Ok(["start", "console", "app"].iter().fold(router, |router, client| {
        router.nest_service(&format!("/{client}/"), ServeDir::new(folder.join(client)))
    }))
}
