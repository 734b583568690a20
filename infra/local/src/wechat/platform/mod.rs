//! 平台收付通: sellers, how they join, and how their money is shared with the platform.

mod form;
pub mod funds;
pub mod media;
pub mod onboarding;
pub mod sellers;
pub mod share_returns;
pub mod shares;
pub mod subsidies;

use super::records::{PaymentRecord, Records};
use super::wire::{self, Refusal};

/// The paid payment that a share or a subsidy names.
fn find_sale(records: &Records, seller_id: &str, transaction_id: &str) -> Result<PaymentRecord, Refusal> {
    sellers::check(records, seller_id)?;
    let payment = records.payment_by_transaction(transaction_id)?.filter(|payment| payment.paid_at.is_some());
    let payment = payment.ok_or_else(|| Refusal::invalid_request("no such payment"))?;
    sellers::check_sold(&payment, Some(seller_id))?;
    Ok(payment)
}

fn check_number(field: &str, number: &str) -> Result<(), Refusal> {
    wire::check_length(field, Some(number), 1..=64)?;
    wire::check_alphabet(field, number, "_-*|@")
}

fn check_description(description: &str) -> Result<(), Refusal> {
    wire::check_length("description", Some(description), 1..=80)
}

/// Saves a payment that has gained something under a new number, unless another payment has that number.
fn save_numbered(
    records: &Records,
    payment: &PaymentRecord,
    kind: &str,
    number: &str,
) -> Result<(), Refusal> {
    wire::allow(records.claim(kind, number, &payment.id)?, "the number was used for another payment")?;
    Ok(records.save_payment(payment)?)
}
