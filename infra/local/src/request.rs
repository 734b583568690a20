//! A request to one of the clouds, which share a server.

use std::collections::BTreeMap;

use nightdesk_domain::devices::drivers::Driver;

pub(super) struct Request<'a> {
    pub raw: &'a http::Request<String>,
    pub query: BTreeMap<String, String>,
    form: BTreeMap<String, String>,
}

impl<'a> Request<'a> {
    pub fn read(raw: &'a http::Request<String>) -> Self {
        let fields = |text: &str| form_urlencoded::parse(text.as_bytes()).into_owned().collect();
        let mut request =
            Self { raw, query: fields(raw.uri().query().unwrap_or_default()), form: BTreeMap::new() };
        if request.header("content-type").starts_with("application/x-www-form-urlencoded") {
            request.form = fields(raw.body());
        }
        request
    }

    pub fn path(&self) -> &str {
        self.raw.uri().path()
    }

    pub fn driver(&self) -> Driver {
        match self.path().split('/').nth(1) {
            Some("v3" | "oauth2") => Driver::Ttlock,
            Some("notify.php") => Driver::Tjbrhk,
            _ => Driver::Tuya,
        }
    }

    pub fn header(&self, name: &str) -> &str {
        self.raw.headers().get(name).and_then(|value| value.to_str().ok()).unwrap_or_default()
    }

    /// From the form or the query. Empty if it is in neither.
    pub fn field(&self, name: &str) -> &str {
        self.form.get(name).or(self.query.get(name)).map_or("", String::as_str)
    }

    pub fn number(&self, name: &str) -> Option<i64> {
        self.field(name).parse().ok()
    }
}
