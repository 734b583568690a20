//! Group-buy vouchers. Redeeming one buys a card, a pass or a credit for a package, in an order of its own. So whatever
//! then happens to a booking, the customer has what the voucher was for.

mod deal;
mod reconciliation;
mod redemption;
mod shop;

pub use deal::{Deal, Goods, OwnCode};
pub use reconciliation::{Differences, PlatformRecord};
pub use redemption::{Redemption, RedemptionState, Ticket, Voucher, VoucherLock, VoucherWay};
pub use shop::{PlatformToken, VoucherShop};
