//! The sellers under the platform's number.

use std::collections::BTreeMap;

use anyhow::Result;
use nightdesk_domain::Fen;
use serde::{Deserialize, Serialize};

use super::funds;
use crate::wechat::Simulator;
use crate::wechat::account::PARTNER_ID;
use crate::wechat::records::{Filed, PaymentRecord, Records};
use crate::wechat::wire::{self, Refusal, require};

const FIRST_ID: usize = 1_900_001_001;

#[derive(Serialize, Deserialize)]
pub struct Seller {
    pub id: String,
    /// A seller has its number before it has signed.
    pub can_sell: bool,
}

impl Filed for Seller {
    const KIND: &str = "seller";

    fn key(&self) -> &str {
        &self.id
    }
}

pub fn next_id(records: &Records) -> Result<String> {
    Ok((FIRST_ID + records.all::<Seller>()?.len()).to_string())
}

pub fn check(records: &Records, seller_id: &str) -> Result<(), Refusal> {
    require(!seller_id.is_empty(), "sub_mchid is required")?;
    wire::allow(seller_id != PARTNER_ID, "the platform's own number cannot sell")?;
    match records.get::<Seller>(seller_id)? {
        Some(Seller { can_sell: true, .. }) => Ok(()),
        _ => Err(Refusal::no_auth("the platform has no relationship with this seller")),
    }
}

pub fn check_sold(payment: &PaymentRecord, seller_id: Option<&str>) -> Result<(), Refusal> {
    wire::allow(payment.seller.as_deref() == seller_id, "sub_mchid is not the payment's seller")
}

impl Simulator {
    /// Admits a seller without an application, and gives its `sub_mchid`.
    pub fn add_seller(&self) -> String {
        let records = self.records.lock();
        let seller = Seller { id: next_id(&records).expect("records are readable"), can_sell: true };
        records.put(&seller).expect("records are writable");
        seller.id
    }

    /// By `sub_mchid`: frozen and available money together, net of fees.
    pub fn seller_balances(&self) -> BTreeMap<String, Fen> {
        let records = self.records.lock();
        let sellers = records.all::<Seller>().expect("records are readable");
        let balances = sellers.into_iter().filter(|seller| seller.can_sell).map(|seller| {
            let proceeds = funds::of_seller(&records, &seller.id, self.now()).expect("records are readable");
            (seller.id, proceeds.iter().map(|proceeds| proceeds.total_fen).sum())
        });
        balances.collect()
    }
}
