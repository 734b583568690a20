//! Meituan and Dianping's 到店综合 API.

use std::collections::BTreeMap;

use async_trait::async_trait;
use aws_lc_rs::digest::{SHA1_FOR_LEGACY_USE_ONLY, digest};
use chrono::{NaiveDateTime, TimeDelta};
use nightdesk_domain::time::Zone;
use nightdesk_domain::vouchers::{PlatformRecord, Redemption, Ticket, VoucherShop};
use nightdesk_domain::{Interval, Timestamp, sheet};
use serde_json::{Value, json};

use super::{
    ListedDeal, Prepared, Result, Scan, Session, VoucherError, VoucherPlatform, list, number, text, unknown,
};
use crate::transport::{CLOUD_TIMEOUT, Host};

const SERVICE: &str = "Meituan";
const BUSINESS_ID: &str = "58";
/// Who the platform's own records say has redeemed a voucher.
const OPERATOR: &str = "nightdesk";
const RECORDS_PER_PAGE: usize = 300;
/// Ordinary deals, group purchases, cards with several uses and universal products.
const BIZ_TYPES: [u32; 4] = [0, 203, 205, 217];

pub struct Meituan {
    pub(super) host: Host,
    pub(super) authorisation_url: String,
}

fn sign(key: &str, fields: &BTreeMap<&str, String>) -> String {
    let pairs =
        fields.iter().filter(|(_, value)| !value.is_empty()).map(|(name, value)| format!("{name}{value}"));
    hex::encode(digest(&SHA1_FOR_LEGACY_USE_ONLY, format!("{key}{}", String::from_iter(pairs)).as_bytes()))
}

impl Meituan {
    fn signed<'a>(
        &self,
        developer_id: &str,
        key: &str,
        own: &[(&'a str, &str)],
    ) -> BTreeMap<&'a str, String> {
        let timestamp = self.host.clock.now().timestamp().to_string();
        let common = [
            ("developerId", developer_id),
            ("businessId", BUSINESS_ID),
            ("timestamp", &timestamp),
            ("charset", "utf-8"),
        ];
        let mut fields =
            BTreeMap::from_iter(common.iter().chain(own).map(|(name, value)| (*name, (*value).to_owned())));
        fields.insert("sign", sign(key, &fields));
        fields
    }

    async fn post(&self, path: &str, fields: BTreeMap<&str, String>) -> Result<Value> {
        let fields = Vec::from_iter(fields.iter().map(|(name, value)| (*name, value.as_str())));
        Ok(self.host.post_form(path, &fields, CLOUD_TIMEOUT).await?)
    }

    /// The page on which an owner authorises a shop, and is given a code.
    pub fn authorisation_url(&self, developer_id: &str, key: &str, state: &str) -> String {
        let fields = self.signed(developer_id, key, &[("state", state), ("scope", "tuangou")]);
        let query = form_urlencoded::Serializer::new(String::new()).extend_pairs(fields).finish();
        format!("{}/general/auth?{query}", self.authorisation_url)
    }

    /// Returns the shop's id too.
    pub async fn sign_in(&self, developer_id: &str, key: &str, code: &str) -> Result<(Session, String)> {
        self.token("/oauth/token", developer_id, key, &[("code", code), ("grantType", "authorization_code")])
            .await
    }

    async fn token(
        &self,
        path: &str,
        developer_id: &str,
        key: &str,
        own: &[(&str, &str)],
    ) -> Result<(Session, String)> {
        let reply = self.post(path, self.signed(developer_id, key, own)).await?;
        if reply["code"] != 0 {
            return Err(match error(&reply) {
                VoucherError::Refused(cause) => VoucherError::Credentials(cause),
                other => other,
            });
        }
        let data = &reply["data"];
        let life = number(&data["expireIn"])
            .and_then(TimeDelta::try_seconds)
            .ok_or_else(|| unknown(SERVICE, "no token"))?;
        let session = Session {
            client_id: developer_id.to_owned(),
            secret: key.to_owned(),
            access_token: text(&data["accessToken"]),
            refresh_token: text(&data["refreshToken"]),
            renew_at: self.host.clock.now() + life * 2 / 3,
        };
        Ok((session, text(&data["opBizCode"])))
    }

    async fn call(&self, session: &Session, path: &str, biz: Value) -> Result<Value> {
        let own = [("appAuthToken", &*session.access_token), ("version", "2"), ("biz", &biz.to_string())];
        let mut reply = self
            .post(&format!("/ddzh/tuangou/{path}"), self.signed(&session.client_id, &session.secret, &own))
            .await?;
        if reply["code"] == "OP_SUCCESS" { Ok(reply["data"].take()) } else { Err(error(&reply)) }
    }

    /// `None` for a refusal.
    async fn ask(&self, session: &Session, path: &str, code: &str) -> Result<Option<Value>> {
        match self.call(session, path, json!({"receiptCode": code})).await {
            Err(VoucherError::Refused(_)) => Ok(None),
            reply => reply.map(Some),
        }
    }
}

/// The codes for a voucher that is unknown, used or out of date are not published, so any other is a refusal.
fn error(reply: &Value) -> VoucherError {
    let cause = text(if reply["msg"].is_null() { &reply["message"] } else { &reply["msg"] });
    match text(&reply["code"]).as_str() {
        "OP_UNIAUTH_FAILED" if number(&reply["data"]["code"]) == Some(4) => VoucherError::Token,
        "OP_UNIAUTH_FAILED" | "OP_API_GRANT_FAILED" => VoucherError::Credentials(cause),
        code if code.is_empty() || code.starts_with("OP_") || code == "1004" => {
            unknown(SERVICE, format!("{code} {cause}"))
        }
        _ => VoucherError::Refused(cause),
    }
}

/// Milliseconds, or the time in Beijing.
fn instant(value: &Value) -> Option<Timestamp> {
    let local = || {
        NaiveDateTime::parse_from_str(value.as_str()?, "%Y-%m-%d %H:%M:%S")
            .ok()?
            .and_local_timezone(Zone::SHANGHAI.0)
            .single()
    };
    number(value).and_then(Timestamp::from_timestamp_millis).or_else(|| Some(local()?.to_utc()))
}

#[async_trait]
impl VoucherPlatform for Meituan {
    fn could_know(&self, scan: &Scan) -> bool {
        matches!(scan, Scan::Code(code) if (10..=13).contains(&code.len()) && code.bytes().all(|byte| byte.is_ascii_digit()))
    }

    async fn renew(&self, session: Session) -> Result<Session> {
        let own =
            [("refreshToken", &*session.refresh_token), ("scope", "tuangou"), ("grantType", "refresh_token")];
        Ok(self.token("/oauth/refresh", &session.client_id, &session.secret, &own).await?.0)
    }

    async fn prepare(&self, session: &Session, _: &VoucherShop, scan: &Scan) -> Result<Prepared> {
        let (Scan::Code(code) | Scan::Link(code)) = scan;
        let data = self.call(session, "receipt/prepare", json!({"receiptCode": code})).await?;
        let uses_left =
            number(&data["count"]).and_then(|count| count.try_into().ok()).filter(|count| *count > 0);
        let uses_left = uses_left.ok_or_else(|| VoucherError::Refused("没有可用的券".to_owned()))?;
        let is_multi_use = data["tgTimesCardFlag"] == true || data["bizType"] == 205;
        let deal_keys = ["dealId", "dealGroupId", "productItemId"].map(|name| text(&data[name]));
        let deal_keys = Vec::from_iter(deal_keys.into_iter().filter(|key| !key.is_empty() && key != "0"));
        Ok(Prepared {
            key: code.clone(),
            code: code.clone(),
            title: text(&data["dealTitle"]),
            // A card's price is for all its uses, and their number is not given.
            price_fen: sheet::fen(&text(&data["dealPrice"])).ok().filter(|_| !is_multi_use),
            ticket: Ticket {
                handle: deal_keys.first().cloned().unwrap_or_default(),
                uses_left,
                is_multi_use,
                ..Ticket::default()
            },
            deal_keys,
        })
    }

    async fn redeem(&self, session: &Session, _: &VoucherShop, redemption: &Redemption) -> Result<Ticket> {
        let biz = json!({
            "receiptCode": redemption.voucher.code, "count": 1, "requestId": redemption.redemption_id,
            "appShopAccount": OPERATOR, "appShopAccountName": OPERATOR,
        });
        self.call(session, "receipt/consume", biz).await?;
        Ok(redemption.voucher.ticket.clone())
    }

    /// That it has been consumed is not enough, since one code can have several uses.
    async fn find(
        &self,
        session: &Session,
        _: &VoucherShop,
        redemption: &Redemption,
    ) -> Result<Option<Ticket>> {
        let (code, ticket) = (&redemption.voucher.code, &redemption.voucher.ticket);
        let left = self
            .ask(session, "receipt/prepare", code)
            .await?
            .and_then(|data| number(&data["count"]))
            .unwrap_or(0);
        let is_spent = left < ticket.uses_left.into()
            && self
                .ask(session, "receipt/getconsumed", code)
                .await?
                .is_some_and(|data| !data["verifyTime"].is_null());
        Ok(is_spent.then(|| ticket.clone()))
    }

    async fn undo(&self, session: &Session, redemption: &Redemption) -> Result<()> {
        let biz = json!({
            "receiptCode": redemption.voucher.code, "dealId": redemption.voucher.ticket.handle,
            "appShopAccount": OPERATOR, "appShopAccountName": OPERATOR,
        });
        self.call(session, "receipt/reverseconsume", biz).await.map(drop)
    }

    async fn records(
        &self,
        session: &Session,
        _: &VoucherShop,
        period: Interval,
    ) -> Result<Vec<PlatformRecord>> {
        let mut records = Vec::new();
        let dates =
            period.local_days(Zone::SHANGHAI).filter(|date| Zone::SHANGHAI.day(*date).overlaps(period));
        for (date, biz_type) in
            Vec::from_iter(dates.flat_map(|date| BIZ_TYPES.map(|biz_type| (date, biz_type))))
        {
            for offset in (0..).step_by(RECORDS_PER_PAGE) {
                let biz = json!({"date": date, "offset": offset, "limit": RECORDS_PER_PAGE, "type": 0, "bizType": biz_type});
                let data = self.call(session, "receipt/querylistbydate", biz).await?;
                for record in list(&data["records"]) {
                    let at = instant(&record["verifyTime"])
                        .ok_or_else(|| unknown(SERVICE, "a record has no time"))?;
                    let code = text(&record["receiptCode"]);
                    records.extend(period.contains(at).then(|| PlatformRecord {
                        key: code.clone(),
                        code,
                        at,
                    }));
                }
                if list(&data["records"]).len() < RECORDS_PER_PAGE {
                    break;
                }
            }
        }
        Ok(records)
    }

    async fn deals(&self, session: &Session) -> Result<Vec<ListedDeal>> {
        let mut deals = Vec::new();
        // Dianping's, and Meituan's.
        for source in [1, 2] {
            let data = self
                .call(session, "deal/queryshopdeal", json!({"offset": 1, "limit": 100, "source": source}))
                .await?;
            deals.extend(list(&data["result"]).iter().map(|deal| ListedDeal {
                platform_deal_id: text(&deal["dealId"]),
                title: text(&deal["title"]),
                price_fen: sheet::fen(&text(&deal["price"])).unwrap_or(0),
            }));
        }
        Ok(deals)
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_signature_leaves_out_empty_values_and_sorts_the_rest() {
        let fields = [
            ("version", "2"),
            ("developerId", "10010"),
            ("businessId", "58"),
            ("appAuthToken", "tok"),
            ("timestamp", "1800000000"),
            ("charset", "utf-8"),
            ("biz", r#"{"receiptCode":"0012345678"}"#),
            ("state", ""),
        ];
        let fields = fields.map(|(name, value)| (name, value.to_owned())).into();
        assert_eq!(super::sign("key", &fields), "0d05b17a2e28546bd3709f2ecbaeabfa72964488");
    }
}
