//! How an order was delivered, and the rules for saying so.

use serde::{Deserialize, Serialize};

use super::{BAD_PARAMETER, Errcode, ensure};

pub const COURIERS: [(&str, &str); 7] = [
    ("SF", "顺丰速运"),
    ("YTO", "圆通速递"),
    ("ZTO", "中通快递"),
    ("STO", "申通快递"),
    ("YD", "韵达速递"),
    ("JD", "京东快递"),
    ("EMS", "EMS"),
];

const BY_COURIER: u8 = 1;
const ALL_AT_ONCE: u8 = 1;
const IN_PARTS: u8 = 2;
const MAX_PARCELS: usize = 15;
const MAX_DESCRIPTION_CHARACTERS: usize = 120;

const BAD_LOGISTICS_TYPE: Errcode = Errcode(10_060_005);
const ONLY_COURIERS_SPLIT: Errcode = Errcode(10_060_006);
const NO_IS_ALL_DELIVERED: Errcode = Errcode(10_060_007);
const NO_DESCRIPTION: Errcode = Errcode(10_060_008);
const LONG_DESCRIPTION: Errcode = Errcode(10_060_009);
const TOO_MANY_PARCELS: Errcode = Errcode(10_060_024);
const LONG_TRACKING_NUMBER: Errcode = Errcode(10_060_026);
const BAD_MODE: Errcode = Errcode(268_485_224);
const NO_TRACKING_NUMBER: Errcode = Errcode(268_485_226);
const NO_COURIER: Errcode = Errcode(268_485_227);
const NOT_ONE_PARCEL: Errcode = Errcode(268_485_228);

#[derive(Clone, Serialize, Deserialize)]
pub struct Delivery {
    pub logistics_type: u8,
    pub delivery_mode: u8,
    is_all_delivered: Option<bool>,
    pub shipping_list: Vec<Parcel>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Parcel {
    pub item_desc: String,
    pub tracking_no: String,
    pub express_company: String,
    contact: Contact,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
struct Contact {
    consignor_contact: String,
    receiver_contact: String,
}

impl Delivery {
    pub fn is_by_courier(&self) -> bool {
        self.logistics_type == BY_COURIER
    }

    pub fn is_complete(&self) -> bool {
        self.delivery_mode == ALL_AT_ONCE || self.is_all_delivered == Some(true)
    }

    /// With the parcels of an unfinished delivery that it does not name again.
    pub fn after(mut self, earlier: Self) -> Self {
        let mut parcels = earlier.shipping_list;
        parcels.retain(|old| self.shipping_list.iter().all(|new| new.tracking_no != old.tracking_no));
        parcels.append(&mut self.shipping_list);
        Self { shipping_list: parcels, ..self }
    }

    pub(super) fn check(&self) -> Result<(), Errcode> {
        ensure((1..=4).contains(&self.logistics_type), BAD_LOGISTICS_TYPE)?;
        match self.delivery_mode {
            ALL_AT_ONCE => ensure(self.shipping_list.len() == 1, NOT_ONE_PARCEL)?,
            IN_PARTS => {
                ensure(self.is_by_courier(), ONLY_COURIERS_SPLIT)?;
                ensure(self.is_all_delivered.is_some(), NO_IS_ALL_DELIVERED)?;
                ensure(!self.shipping_list.is_empty(), BAD_PARAMETER)?;
                ensure(self.shipping_list.len() <= MAX_PARCELS, TOO_MANY_PARCELS)?;
            }
            _ => return Err(BAD_MODE),
        }
        self.shipping_list.iter().try_for_each(|parcel| parcel.check(self.is_by_courier()))
    }
}

impl Parcel {
    fn check(&self, is_by_courier: bool) -> Result<(), Errcode> {
        ensure(!self.item_desc.is_empty(), NO_DESCRIPTION)?;
        ensure(self.item_desc.chars().count() <= MAX_DESCRIPTION_CHARACTERS, LONG_DESCRIPTION)?;
        if !is_by_courier {
            return Ok(());
        }
        ensure(!self.tracking_no.is_empty(), NO_TRACKING_NUMBER)?;
        ensure(self.tracking_no.len() <= 128, LONG_TRACKING_NUMBER)?;
        ensure(!self.express_company.is_empty(), NO_COURIER)?;
        ensure(COURIERS.iter().any(|(code, _)| *code == self.express_company), BAD_PARAMETER)?;
        let contacts = [&self.contact.receiver_contact, &self.contact.consignor_contact];
        ensure(self.express_company != "SF" || contacts.iter().any(|phone| is_masked(phone)), BAD_PARAMETER)
    }
}

/// Hidden, but for the last four digits.
fn is_masked(phone: &str) -> bool {
    phone.rsplit_once('*').is_some_and(|(_, end)| end.chars().filter(char::is_ascii_digit).count() >= 4)
}
