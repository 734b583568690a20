//! Douyin's life services API (抖音来客).

use async_trait::async_trait;
use chrono::TimeDelta;
use nightdesk_domain::vouchers::{PlatformRecord, Redemption, Ticket, VoucherShop};
use nightdesk_domain::{Interval, Timestamp};
use serde_json::{Value, json};

use super::{Prepared, Result, Scan, Session, VoucherError, VoucherPlatform, list, number, text, unknown};
use crate::transport::{CLOUD_TIMEOUT, Host};

const SERVICE: &str = "Douyin";
const CERTIFICATES: &str = "/goodlife/v1/fulfilment/certificate";
const RECORDS_PER_PAGE: usize = 20;
const USED: i64 = 2;

pub struct Douyin {
    pub(super) host: Host,
    pub(super) links_url: String,
}

impl Douyin {
    pub async fn sign_in(&self, client_key: &str, secret: &str) -> Result<Session> {
        let body =
            json!({"client_key": client_key, "client_secret": secret, "grant_type": "client_credential"});
        let data = match self
            .send(http::Request::post(format!("{}/oauth/client_token/", self.host.url)), body.to_string())
            .await
        {
            Err(VoucherError::Refused(cause)) => return Err(VoucherError::Credentials(cause)),
            data => data?,
        };
        let life = number(&data["expires_in"])
            .and_then(TimeDelta::try_seconds)
            .ok_or_else(|| unknown(SERVICE, "no token"))?;
        Ok(Session {
            client_id: client_key.to_owned(),
            secret: secret.to_owned(),
            access_token: text(&data["access_token"]),
            refresh_token: String::new(),
            renew_at: self.host.clock.now() + life * 3 / 4,
        })
    }

    async fn send(&self, head: http::request::Builder, body: String) -> Result<Value> {
        let mut reply =
            self.host.send(head.header("content-type", "application/json"), body, CLOUD_TIMEOUT).await?;
        let failed = [&reply["data"], &reply["extra"]]
            .into_iter()
            .find(|part| number(&part["error_code"]).unwrap_or(0) != 0);
        match failed {
            Some(part) => Err(error(number(&part["error_code"]), text(&part["description"]))),
            None if reply["data"].is_object() => Ok(reply["data"].take()),
            None => Err(unknown(SERVICE, "the reply has no data")),
        }
    }

    async fn get(&self, session: &Session, path: &str, query: &[(&str, &str)]) -> Result<Value> {
        let query = form_urlencoded::Serializer::new(String::new()).extend_pairs(query).finish();
        let head = http::Request::get(format!("{}{CERTIFICATES}/{path}/?{query}", self.host.url));
        self.send(head.header("access-token", &session.access_token), String::new()).await
    }

    async fn post(&self, session: &Session, path: &str, body: Value) -> Result<Value> {
        let head = http::Request::post(format!("{}{CERTIFICATES}/{path}/", self.host.url));
        self.send(head.header("access-token", &session.access_token), body.to_string()).await
    }

    async fn encrypted_data(&self, path: &str) -> Result<String> {
        let place = self
            .host
            .transport
            .redirect(&format!("{}/{path}/", self.links_url), CLOUD_TIMEOUT)
            .await?
            .unwrap_or_default();
        let query = place.split_once('?').map_or("", |(_, query)| query);
        let object_id = form_urlencoded::parse(query.as_bytes()).find(|(name, _)| name == "object_id");
        object_id
            .map(|(_, id)| id.into_owned())
            .ok_or_else(|| VoucherError::Refused("该二维码不是团购券".to_owned()))
    }
}

fn error(code: Option<i64>, cause: String) -> VoucherError {
    match code {
        Some(2_190_002 | 2_190_008) => VoucherError::Token,
        Some(10_003 | 10_013 | 2_190_004 | 2_119_005 | 1508) => VoucherError::Credentials(cause),
        Some(10_020 | 2_100_001 | 2_100_004 | 2_119_002 | 2_119_003) | None => unknown(SERVICE, cause),
        Some(1229) => VoucherError::UnderReview,
        Some(_) => VoucherError::Refused(cause),
    }
}

/// Seconds, though milliseconds have been seen.
fn instant(value: &Value) -> Option<Timestamp> {
    let time = number(value).filter(|time| *time > 0)?;
    Timestamp::from_timestamp(if time > 100_000_000_000 { time / 1000 } else { time }, 0)
}

/// How many uses a card has in all, if it is one.
fn uses(certificate: &Value) -> Option<i64> {
    number(&certificate["time_card"]["times_count"]).filter(|uses| *uses > 0)
}

fn uses_left(certificate: &Value) -> u32 {
    let left = match uses(certificate) {
        Some(uses) => uses - number(&certificate["time_card"]["times_used"]).unwrap_or(0),
        None => (number(&certificate["status"]) != Some(USED)).into(),
    };
    left.try_into().unwrap_or(0)
}

#[async_trait]
impl VoucherPlatform for Douyin {
    fn could_know(&self, scan: &Scan) -> bool {
        match scan {
            Scan::Code(code) => code.len() >= 12 && code.bytes().all(|byte| byte.is_ascii_digit()),
            Scan::Link(_) => true,
        }
    }

    async fn renew(&self, session: Session) -> Result<Session> {
        self.sign_in(&session.client_id, &session.secret).await
    }

    async fn prepare(&self, session: &Session, shop: &VoucherShop, scan: &Scan) -> Result<Prepared> {
        let (name, given, typed) = match scan {
            Scan::Code(code) => ("code", code.clone(), Some(code)),
            Scan::Link(path) => ("encrypted_data", self.encrypted_data(path).await?, None),
        };
        let data = self.get(session, "prepare", &[(name, &given), ("poi_id", &shop.shop_id)]).await?;
        let now = self.host.clock.now();
        // The list can have vouchers that are out of date.
        let is_good = |certificate: &&Value| {
            instant(&certificate["expire_time"]).is_none_or(|end| now < end)
                && instant(&certificate["start_time"]) <= Some(now)
        };
        let certificate = list(&data["certificates"]).iter().find(is_good);
        let certificate = certificate
            .ok_or_else(|| VoucherError::Refused("该券已使用、已退款或不在有效期内".to_owned()))?;
        let amount = |name: &str| number(&certificate["amount"][name]);
        let price_fen =
            amount("original_amount").map(|fen| fen - amount("merchant_ticket_amount").unwrap_or(0));
        Ok(Prepared {
            key: text(&certificate["certificate_id"]),
            code: typed.cloned().unwrap_or_else(|| text(&certificate["code"])),
            deal_keys: vec![text(&certificate["sku"]["sku_id"])],
            title: text(&certificate["sku"]["title"]),
            price_fen: price_fen.map(|fen| fen / uses(certificate).unwrap_or(1)),
            ticket: Ticket {
                handle: text(&certificate["encrypted_code"]),
                verify_token: text(&data["verify_token"]),
                verify_id: String::new(),
                uses_left: uses_left(certificate),
                is_multi_use: uses(certificate).is_some(),
            },
        })
    }

    /// On a retry, "already used" can mean by the try before. It is a refusal here, and `find` settles that.
    async fn redeem(&self, session: &Session, shop: &VoucherShop, redemption: &Redemption) -> Result<Ticket> {
        let ticket = &redemption.voucher.ticket;
        let body = json!({"verify_token": ticket.verify_token, "poi_id": shop.shop_id, "encrypted_codes": [ticket.handle]});
        let data = self.post(session, "verify", body).await?;
        let outcome = &data["verify_results"][0];
        match number(&outcome["result"]) {
            Some(0) => Ok(Ticket { verify_id: text(&outcome["verify_id"]), ..ticket.clone() }),
            code => Err(error(code, text(&outcome["msg"]))),
        }
    }

    async fn find(
        &self,
        session: &Session,
        shop: &VoucherShop,
        redemption: &Redemption,
    ) -> Result<Option<Ticket>> {
        let ticket = &redemption.voucher.ticket;
        let data = self.get(session, "get", &[("encrypted_code", &ticket.handle)]).await?;
        let (certificate, verify) = (&data["certificate"], &data["certificate"]["verify"]);
        let is_here = verify["poi_id"].is_null() || text(&verify["poi_id"]) == shop.shop_id;
        let is_spent = uses_left(certificate) < ticket.uses_left && is_here;
        Ok(is_spent.then(|| Ticket { verify_id: text(&verify["verify_id"]), ..ticket.clone() }))
    }

    async fn undo(&self, session: &Session, redemption: &Redemption) -> Result<()> {
        let ticket = &redemption.voucher.ticket;
        let mut body = json!({"verify_id": ticket.verify_id, "certificate_id": redemption.voucher.key});
        if ticket.is_multi_use {
            (body["times_card_cancel_count"], body["cancel_token"]) =
                (json!(1), json!(redemption.redemption_id));
        }
        self.post(session, "cancel", body).await.map(drop)
    }

    async fn records(
        &self,
        session: &Session,
        shop: &VoucherShop,
        period: Interval,
    ) -> Result<Vec<PlatformRecord>> {
        let [start, end] = [period.start, period.end].map(|at| at.timestamp().to_string());
        let (mut records, mut cursor, size) = (Vec::new(), "0".to_owned(), RECORDS_PER_PAGE.to_string());
        loop {
            let query = [
                ("account_id", &*shop.account_id),
                ("poi_ids", &shop.shop_id),
                ("cursor", &cursor),
                ("size", &size),
                ("start_time", &start),
                ("end_time", &end),
            ];
            let data = self.get(session, "verify_record/query", &query).await?;
            let page = list(&data["records"]);
            for record in page.iter().filter(|record| instant(&record["cancel_time"]).is_none()) {
                let at = instant(&record["verify_time"])
                    .ok_or_else(|| unknown(SERVICE, "a record has no time"))?;
                let (key, code) = (text(&record["certificate_id"]), text(&record["code"]));
                records.push(PlatformRecord {
                    code: if code.is_empty() { key.clone() } else { code },
                    key,
                    at,
                });
            }
            match page.get(RECORDS_PER_PAGE - 1) {
                Some(last) => cursor = text(&last["cursor"]),
                None => return Ok(records),
            }
        }
    }
}
