//! Everything the simulator remembers, in SQLite.

use std::path::Path;

use anyhow::Result;
use nightdesk_domain::money::provider::RefundStatus;
use nightdesk_domain::{Fen, Timestamp};
use rusqlite::{Connection, Params};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::account::Account;
use super::fees::fee_fen;
use super::keys::MINI_PROGRAM_ID;
use super::platform::funds::Sharing;
use super::shipping::Shipment;
use super::transfers::TransferRecord;

/// Without syncing, a commit outlives a killed process but not a power cut, which is enough here.
const SCHEMA: &str = "
    PRAGMA synchronous = OFF;
    PRAGMA journal_mode = WAL;
    CREATE TABLE IF NOT EXISTS keys (id INTEGER PRIMARY KEY, json TEXT);
    CREATE TABLE IF NOT EXISTS payments (id TEXT PRIMARY KEY, transaction_id TEXT UNIQUE, json TEXT);
    CREATE TABLE IF NOT EXISTS refunds (number TEXT PRIMARY KEY, payment_id TEXT, json TEXT);
    CREATE INDEX IF NOT EXISTS refunds_by_payment ON refunds (payment_id);
    CREATE TABLE IF NOT EXISTS transfers (number TEXT PRIMARY KEY, json TEXT);
    CREATE TABLE IF NOT EXISTS used_codes (code TEXT PRIMARY KEY);
    CREATE INDEX IF NOT EXISTS payments_by_seller ON payments (json_extract(json, '$.seller'));
    CREATE TABLE IF NOT EXISTS filed (kind TEXT, key TEXT, json TEXT, PRIMARY KEY (kind, key));
    CREATE TABLE IF NOT EXISTS claims (kind TEXT, number TEXT, payment_id TEXT, PRIMARY KEY (kind, number));
";

/// A record that needs no table of its own.
pub trait Filed: Serialize + DeserializeOwned {
    const KIND: &str;

    fn key(&self) -> &str;
}

/// A payment, or one sub-order of a combined payment.
#[derive(Default, Serialize, Deserialize)]
pub struct PaymentRecord {
    pub id: String,
    /// Kept from the merchant until the payment is made.
    pub transaction_id: String,
    pub trade_type: String,
    /// The prepay request, which a repeat has to match.
    pub request: Value,
    pub notify_url: String,
    pub amount_fen: Fen,
    pub expires_at: Timestamp,
    pub paid_at: Option<Timestamp>,
    pub closed: bool,
    /// The `sub_mchid`, unless it is the direct merchant's.
    pub seller: Option<String>,
    pub combined_number: Option<String>,
    #[serde(default)]
    pub sharing: Sharing,
    pub shipment: Option<Shipment>,
}

impl PaymentRecord {
    pub fn account(&self) -> Account {
        Account::new(self.seller.is_some())
    }

    /// The merchant number in which the money settles.
    pub fn payee(&self) -> &str {
        self.seller.as_deref().unwrap_or(Account::Direct.id())
    }

    pub fn app_id(&self) -> &str {
        self.request["appid"].as_str().or(self.request["sp_appid"].as_str()).unwrap_or_default()
    }

    pub fn open_id(&self) -> Option<&str> {
        let payer = &self.request["payer"];
        payer["openid"].as_str().or(payer["sp_openid"].as_str())
    }

    pub fn description(&self) -> &str {
        self.request["description"].as_str().unwrap_or_default()
    }

    pub fn is_in_mini_program(&self) -> bool {
        self.trade_type == "JSAPI" && self.app_id() == MINI_PROGRAM_ID
    }

    pub fn is_wholly_refunded(&self, standing: &[RefundRecord]) -> bool {
        standing.iter().map(|refund| refund.amount_fen).sum::<Fen>() >= self.amount_fen
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct RefundRecord {
    pub number: String,
    pub refund_id: String,
    pub payment_id: String,
    pub notify_url: Option<String>,
    pub amount_fen: Fen,
    #[serde(with = "StatusName")]
    pub status: RefundStatus,
    pub created_at: Timestamp,
    pub changed_at: Timestamp,
    /// Only for a seller's refund.
    pub fee_back_fen: Option<Fen>,
    #[serde(default)]
    pub is_from_frozen: bool,
}

impl RefundRecord {
    /// The part of the payment's fee that comes back with it.
    pub fn fee_fen(&self) -> Fen {
        self.fee_back_fen.unwrap_or(fee_fen(self.amount_fen))
    }

    /// What it takes from the merchant's balance.
    pub fn cost_fen(&self) -> Fen {
        self.amount_fen - self.fee_fen()
    }
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "RefundStatus")]
enum StatusName {
    Processing,
    Succeeded,
    Closed,
    Abnormal,
}

pub struct Records(Connection);

impl Records {
    pub fn open(dir: &Path) -> Result<Self> {
        std::fs::create_dir_all(dir)?;
        let connection = Connection::open(dir.join("wechat.sqlite"))?;
        connection.execute_batch(SCHEMA)?;
        Ok(Self(connection))
    }

    pub fn keys<T: DeserializeOwned>(&self) -> Result<Option<T>> {
        Ok(self.select("SELECT json FROM keys", ())?.pop())
    }

    pub fn save_keys(&self, keys: &impl Serialize) -> Result<()> {
        self.0.execute("REPLACE INTO keys VALUES (1, ?1)", [serde_json::to_string(keys)?])?;
        Ok(())
    }

    pub fn payment(&self, id: &str) -> Result<Option<PaymentRecord>> {
        Ok(self.select("SELECT json FROM payments WHERE id = ?1", [id])?.pop())
    }

    pub fn payment_by_transaction(&self, transaction_id: &str) -> Result<Option<PaymentRecord>> {
        Ok(self.select("SELECT json FROM payments WHERE transaction_id = ?1", [transaction_id])?.pop())
    }

    /// Oldest first. The range works because `~` sorts after every character that an id may hold.
    pub fn payments_starting_with(&self, prefix: &str) -> Result<Vec<PaymentRecord>> {
        self.select("SELECT json FROM payments WHERE id BETWEEN ?1 AND ?1 || '~' ORDER BY rowid", [prefix])
    }

    pub fn payments_to(&self, seller_id: &str) -> Result<Vec<PaymentRecord>> {
        self.select("SELECT json FROM payments WHERE json_extract(json, '$.seller') = ?1", [seller_id])
    }

    /// All or none.
    pub fn save_payments(&self, payments: &[PaymentRecord]) -> Result<()> {
        let transaction = self.0.unchecked_transaction()?;
        payments.iter().try_for_each(|payment| self.save_payment(payment))?;
        Ok(transaction.commit()?)
    }

    pub fn save_payment(&self, payment: &PaymentRecord) -> Result<()> {
        self.0.execute(
            "INSERT INTO payments VALUES (?1, ?2, ?3) ON CONFLICT (id) DO UPDATE SET json = ?3",
            (&payment.id, &payment.transaction_id, serde_json::to_string(payment)?),
        )?;
        Ok(())
    }

    /// The refund, with the payment that it returns.
    pub fn refund(&self, number: &str) -> Result<Option<(RefundRecord, PaymentRecord)>> {
        let sql = "SELECT json_array(json(refunds.json), json(payments.json))
                   FROM refunds JOIN payments ON payments.id = payment_id WHERE number = ?1";
        Ok(self.select(sql, [number])?.pop())
    }

    /// Oldest first.
    pub fn refunds_of(&self, payment_id: &str) -> Result<Vec<RefundRecord>> {
        self.select("SELECT json FROM refunds WHERE payment_id = ?1 ORDER BY rowid", [payment_id])
    }

    /// Those that have not been closed, whose money has therefore left the merchant.
    pub fn standing_refunds_of(&self, payment_id: &str) -> Result<Vec<RefundRecord>> {
        let mut refunds = self.refunds_of(payment_id)?;
        refunds.retain(|refund| refund.status != RefundStatus::Closed);
        Ok(refunds)
    }

    pub fn save_refund(&self, refund: &RefundRecord) -> Result<()> {
        self.0.execute(
            "INSERT INTO refunds VALUES (?1, ?2, ?3) ON CONFLICT (number) DO UPDATE SET json = ?3",
            (&refund.number, &refund.payment_id, serde_json::to_string(refund)?),
        )?;
        Ok(())
    }

    pub fn transfer(&self, number: &str) -> Result<Option<TransferRecord>> {
        Ok(self.select("SELECT json FROM transfers WHERE number = ?1", [number])?.pop())
    }

    pub fn transfers(&self) -> Result<Vec<TransferRecord>> {
        self.select("SELECT json FROM transfers ORDER BY rowid", ())
    }

    pub fn save_transfer(&self, transfer: &TransferRecord) -> Result<()> {
        self.0.execute(
            "REPLACE INTO transfers VALUES (?1, ?2)",
            (&transfer.number, serde_json::to_string(transfer)?),
        )?;
        Ok(())
    }

    /// Whether this is the code's first use.
    pub fn use_code(&self, code: &str) -> Result<bool> {
        Ok(self.0.execute("INSERT OR IGNORE INTO used_codes VALUES (?1)", [code])? == 1)
    }

    /// Gives the number of a share, subsidy or return to a payment. False if another payment has it.
    pub fn claim(&self, kind: &str, number: &str, payment_id: &str) -> Result<bool> {
        let sql = "INSERT INTO claims VALUES (?1, ?2, ?3)
                   ON CONFLICT (kind, number) DO UPDATE SET payment_id = ?3 WHERE payment_id = ?3";
        Ok(self.0.execute(sql, [kind, number, payment_id])? == 1)
    }

    pub fn claimant(&self, kind: &str, number: &str) -> Result<Option<PaymentRecord>> {
        let sql = "SELECT json FROM claims JOIN payments ON id = payment_id WHERE kind = ?1 AND number = ?2";
        Ok(self.select(sql, [kind, number])?.pop())
    }

    pub fn get<T: Filed>(&self, key: &str) -> Result<Option<T>> {
        Ok(self.select("SELECT json FROM filed WHERE kind = ?1 AND key = ?2", [T::KIND, key])?.pop())
    }

    /// Oldest first.
    pub fn all<T: Filed>(&self) -> Result<Vec<T>> {
        self.select("SELECT json FROM filed WHERE kind = ?1 ORDER BY rowid", [T::KIND])
    }

    pub fn put<T: Filed>(&self, record: &T) -> Result<()> {
        self.0.execute(
            "INSERT INTO filed VALUES (?1, ?2, ?3) ON CONFLICT (kind, key) DO UPDATE SET json = ?3",
            (T::KIND, record.key(), serde_json::to_string(record)?),
        )?;
        Ok(())
    }

    fn select<T: DeserializeOwned>(&self, sql: &str, params: impl Params) -> Result<Vec<T>> {
        let mut statement = self.0.prepare_cached(sql)?;
        let rows = statement.query_map(params, |row| row.get::<_, String>(0))?;
        rows.map(|json| Ok(serde_json::from_str(&json?)?)).collect()
    }
}
