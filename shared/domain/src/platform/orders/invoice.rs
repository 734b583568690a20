//! A customer's request for an invoice. It is one of their own items, so deleting the account deletes it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::accounts::role::Scope;
use crate::language::yuan;
use crate::messaging::notice::Notice;
use crate::text::Name;
use crate::{Fen, Id, Reason, Refusal, Text, Timestamp, phrase};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(inline)]
pub struct Invoice {
    pub customer_id: Id,
    pub order_id: Id,
    pub shop_id: Option<Id>,
    /// Who issues it.
    pub scope: Scope,
    /// What it was issued for or, while it waits, what the customer has paid with their own money.
    pub amount_fen: Fen,
    pub title: Text<100>,
    pub tax_number: Option<Name>,
    pub email: Option<Text<100>>,
    pub asked_at: Timestamp,
    /// Set once staff have issued it.
    pub number: Option<Name>,
}

/// What staff have issued in their tax system.
#[derive(Clone, Debug)]
pub struct Recording {
    pub number: Name,
    /// The recorded number that this corrects.
    pub replaces: Option<Name>,
    pub amount_fen: Option<Fen>,
}

impl Invoice {
    /// What is `None` stays as it is, and `Some(None)` is cleared.
    pub fn address_to(
        &mut self,
        title: Text<100>,
        tax_number: Option<Option<Name>>,
        email: Option<Option<Text<100>>>,
    ) -> Result<(), Refusal> {
        if self.number.is_some() {
            return Err(Reason::AlreadyExists.saying(phrase!("The invoice has been issued.", "发票已开具。")));
        }
        self.title = title;
        if let Some(tax_number) = tax_number {
            self.tax_number = tax_number.as_deref().map(parse_tax_number).transpose()?;
        }
        if let Some(email) = email {
            email.as_deref().map_or(Ok(()), check_email)?;
            self.email = email;
        }
        Ok(())
    }

    /// Gives what the customer is to be told, which is nothing for a repeat.
    pub fn record(&mut self, recording: Recording, invoiceable_fen: Fen) -> Result<Option<Notice>, Refusal> {
        let Recording { number, replaces, amount_fen } = recording;
        if self.number.as_ref() == Some(&number) && amount_fen.is_none_or(|fen| fen == self.amount_fen) {
            return Ok(None);
        }
        if self.number != replaces {
            return Err(match &self.number {
                Some(recorded) => Reason::AlreadyExists.saying(phrase!(
                    "It is already recorded as {recorded}. To change that, make a correction.",
                    "该发票已登记为「{recorded}」，如需修改请使用更正。"
                )),
                None => Reason::WrongState.saying(phrase!(
                    "No number is recorded that could be corrected.",
                    "该发票尚未登记，无法更正。"
                )),
            });
        }
        // Correcting a mistyped number leaves the invoice at the amount that it was issued for.
        let usual_fen = if replaces.is_some() { self.amount_fen } else { invoiceable_fen };
        let amount_fen = amount_fen.unwrap_or(usual_fen);
        if amount_fen != usual_fen && amount_fen != invoiceable_fen {
            let amount = yuan(invoiceable_fen);
            return Err(Reason::StaleRevision.saying(phrase!(
                "The amount to invoice is now {amount}.",
                "可开票金额已变为 {amount}，请刷新后核对。"
            )));
        }
        if amount_fen == 0 && replaces.is_none() {
            return Err(Reason::WrongState
                .saying(phrase!("Nothing is left to invoice on this order.", "该订单已没有可开票的金额。")));
        }
        (self.number, self.amount_fen) = (Some(number.clone()), amount_fen);
        let number = number.to_string();
        Ok(Some(match replaces {
            Some(replaces) => Notice::InvoiceCorrected { number, replaces: replaces.to_string(), amount_fen },
            None => Notice::InvoiceIssued { number, amount_fen },
        }))
    }
}

/// A unified social credit code has 18 characters. The tax numbers from before it have 15, 17 or 20.
fn parse_tax_number(typed: &str) -> Result<Name, Refusal> {
    let number = typed.split_whitespace().collect::<String>().to_ascii_uppercase();
    let is_valid =
        [15, 17, 18, 20].contains(&number.len()) && number.bytes().all(|byte| byte.is_ascii_alphanumeric());
    number.parse().ok().filter(|_| is_valid).ok_or_else(|| {
        Refusal::invalid(
            "tax_number",
            phrase!("expected 15, 17, 18 or 20 letters and digits", "应为 15、17、18 或 20 位数字或字母"),
        )
    })
}

/// Catches slips of typing. Only sending to it could show that an address exists.
fn check_email(email: &str) -> Result<(), Refusal> {
    let is_label = |label: &str| {
        !label.is_empty() && label.chars().all(|character| character.is_alphanumeric() || character == '-')
    };
    let is_valid = email.split_once('@').is_some_and(|(name, domain)| {
        !name.is_empty()
            && !name.contains(char::is_whitespace)
            && domain.contains('.')
            && domain.split('.').all(is_label)
    });
    if is_valid {
        Ok(())
    } else {
        Err(Refusal::invalid("email", phrase!("expected an email address", "格式不正确")))
    }
}
