//! A request to one of the simulators, which share a server.

use std::collections::BTreeMap;

pub struct Request<'a> {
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

    pub fn header(&self, name: &str) -> &str {
        self.raw.headers().get(name).and_then(|value| value.to_str().ok()).unwrap_or_default()
    }

    /// From the form or the query. Empty if it is in neither.
    pub fn field(&self, name: &str) -> &str {
        self.form.get(name).or(self.query.get(name)).map_or("", String::as_str)
    }

    /// Those of the form or, if there is none, of the query, in order of name.
    pub fn fields(&self) -> impl Iterator<Item = (&String, &String)> {
        if self.form.is_empty() { &self.query } else { &self.form }.iter()
    }

    pub fn number(&self, name: &str) -> Option<i64> {
        self.field(name).parse().ok()
    }
}
