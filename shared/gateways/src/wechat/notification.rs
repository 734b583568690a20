//! Reading a notification whose signature has been verified.

use nightdesk_domain::Id;
use nightdesk_domain::money::provider::{Contract, PaymentReport};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::crypto::Encrypted;
use super::merchant::Merchant;
use super::messages::{PaymentReply, RefundNotice};
use crate::payments::Notification;

#[derive(Deserialize)]
struct Envelope {
    event_type: String,
    resource: Encrypted,
}

#[derive(Deserialize)]
struct ComplaintNotice {
    complaint_id: Id,
}

pub fn read(contract: Contract, merchant: &Merchant, body: &[u8]) -> Result<Notification, String> {
    let envelope: Envelope = parse(body)?;
    let plaintext = || merchant.api_key.decrypt(&envelope.resource).ok_or("`api_v3_key` does not decrypt it");
    match envelope.event_type.as_str() {
        "TRANSACTION.SUCCESS" => match parse::<PaymentReply>(&plaintext()?)?.into_report()? {
            PaymentReport::Paid(capture) => Ok(Notification::Paid(capture)),
            other => Err(format!("a success event holds a payment that is {other:?}")),
        },
        "REFUND.SUCCESS" | "REFUND.ABNORMAL" | "REFUND.CLOSED" => {
            let notice: RefundNotice = parse(&plaintext()?)?;
            // A refund report has no payee for the caller to check, as a capture has.
            match &notice.mchid {
                Some(other) if other != merchant.id() => Err(format!("the refund is merchant {other}'s")),
                _ => Ok(Notification::Refund(notice.into())),
            }
        }
        "COMPLAINT.CREATE" | "COMPLAINT.STATE_CHANGE" => {
            let ComplaintNotice { complaint_id } = parse(&plaintext()?)?;
            Ok(Notification::Complaint { contract, complaint_id })
        }
        _ => Ok(Notification::Other),
    }
}

fn parse<T: DeserializeOwned>(json: &[u8]) -> Result<T, String> {
    serde_json::from_slice(json).map_err(|error| error.to_string())
}
