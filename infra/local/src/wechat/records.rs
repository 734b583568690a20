//! Everything the simulator remembers, in SQLite.

use std::path::Path;

use anyhow::Result;
use nightdesk_domain::money::provider::RefundStatus;
use nightdesk_domain::{Fen, Timestamp};
use rusqlite::{Connection, Params};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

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
";

#[derive(Serialize, Deserialize)]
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

    fn select<T: DeserializeOwned>(&self, sql: &str, params: impl Params) -> Result<Vec<T>> {
        let mut statement = self.0.prepare_cached(sql)?;
        let rows = statement.query_map(params, |row| row.get::<_, String>(0))?;
        rows.map(|json| Ok(serde_json::from_str(&json?)?)).collect()
    }
}
