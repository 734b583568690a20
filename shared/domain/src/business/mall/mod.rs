//! The mall: shops and products, and an order with a sub-order for each shop.

mod after_sales;
mod catalogue;
mod line;
mod order;
mod state;
mod sub_order;

#[cfg(test)]
mod tests;

pub use after_sales::{Claim, ClaimKind, ClaimLine, ClaimState, ClaimStep};
pub use catalogue::{
    Listing, MallRules, Product, ProductCategory, ProductKind, Shelf, Shop, ShopTerms, Variant,
};
pub use line::Line;
pub use order::{MallOrder, MallScene};
pub use state::{MallState, SubOrderState};
pub use sub_order::{ShopOrderEntry, SubOrder};
