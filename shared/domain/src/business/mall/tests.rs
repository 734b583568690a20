//! Random carts, coupons, mixed payments and refunds.

use proptest::prelude::*;
use rust_decimal::Decimal;

use super::*;
use crate::effects::outbox::Outbox;
use crate::inventory::stock::Stock;
use crate::money::ledger::{self, Account};
use crate::money::method::Method;
use crate::money::provider::{Capture, Channel, Payee};
use crate::orders::{Discount, OrderChange, OrderSummary, Purchase};
use crate::shipping::Tracking;
use crate::{Fen, Id, Refusal, Timestamp};

const NOW: Timestamp = Timestamp::UNIX_EPOCH;

/// For each shop: its shipping, and each line's price, quantity and commission in thousandths.
type Cart = Vec<(Fen, Vec<(Fen, u32, i64)>)>;

fn order_of(cart: &Cart) -> MallOrder {
    let sub_orders = cart.iter().enumerate().map(|(number, (shipping_fen, lines))| {
        let id = Id::new(format!("s{number}"));
        let name = "Shop".parse::<crate::text::Name>().unwrap();
        let lines = lines.iter().enumerate().map(|(number, &(price_fen, quantity, commission))| Line {
            variant_id: Id::new(format!("v{number}")),
            product_id: id.clone(),
            name: name.clone(),
            variant_name: None,
            price_fen,
            quantity,
            commission: Decimal::new(commission, 3),
            discount_fen: 0,
            refunded_fen: 0,
            refunded: 0,
            restocked: 0,
            taken: 0,
        });
        let lines = lines.collect();
        let shop = Shop {
            shop_id: id.clone(),
            merchant_id: id,
            name,
            delivery: ShopTerms { shipping_fen: *shipping_fen, ..ShopTerms::default() },
            is_open: true,
        };
        SubOrder::new(&shop, ProductKind::Goods, lines, false, NOW).unwrap()
    });
    MallOrder::new(Id::new("order"), &Id::new("ada"), sub_orders.collect(), MallRules::default(), 900, NOW)
        .unwrap()
}

/// A refusal stores nothing.
fn attempt(
    order: &mut MallOrder,
    context: &mut MallContext,
    act: impl FnOnce(&mut MallOrder, &mut MallContext) -> Result<(), Refusal>,
) {
    let mut tried = order.clone();
    let mut trial = context.clone();
    if tried.change(&mut trial, act).is_ok() {
        (*order, *context) = (tried, trial);
    }
}

fn pay(order: &mut MallOrder, context: &mut MallContext, percents: [Fen; 3]) -> Result<(), Refusal> {
    for (method, percent) in [Method::WalletBonus, Method::Wallet, Method::Cash].into_iter().zip(percents) {
        if let Some(due) = order.payable(NOW) {
            order.apply(OrderChange::PayBy(&[(method, due.amount_fen * percent / 100)]), context)?;
        }
    }
    let Some(due) = order.payable(NOW) else { return Ok(()) };
    let payee = Payee { merchant_id: "m".into(), app_id: "a".into() };
    order.apply(
        OrderChange::OpenPayment {
            sellers: &[],
            method: Method::Wechat { channel: Channel::Native, payee: payee.clone() },
            stale: false,
        },
        context,
    )?;
    let payment_id = order.order.payment_to_make().unwrap().payment_id.to_string();
    let capture = Capture {
        payment_id,
        payee,
        transaction_id: "t".into(),
        amount_fen: due.amount_fen,
        paid_at: NOW,
        trades: Vec::new(),
    };
    order.apply(OrderChange::Receive { capture: &capture, cannot_revive: false }, context)
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(500))]

    #[test]
    fn entries_balance_refunds_stay_within_each_method_and_shares_sum_to_what_was_kept(
        cart in prop::collection::vec((0..2000_i64, prop::collection::vec((1..20_000_i64, 1..5_u32, 0..=1000_i64), 1..4)), 1..4),
        coupon in prop::option::of((1..=100_i64, any::<bool>())),
        percents in prop::array::uniform3(prop_oneof![Just(0), Just(100), 0..100_i64]),
        events in prop::collection::vec((0..3_usize, 0..6_u8, 0..3_usize, 0..3_u32, prop::option::of(1..5000_i64)), 0..25),
    ) {
        let mut order = order_of(&cart);
        let stocks = order.lines().map(|(subject, _)| (subject.clone(), Stock::new(subject, 10))).collect();
        let mut context = MallContext { stocks, outbox: Outbox::new(NOW) };
        if let Some((percent, by_merchant)) = coupon {
            let merchant_id = by_merchant.then(|| Id::new("s0"));
            let price_fen = order.discountable_fen(merchant_id.as_ref());
            let discount = Discount { coupon_id: None, merchant_id, amount_fen: price_fen * percent / 100, earned_by_fen: price_fen, tier: None, new_customers_only: false };
            order.change(&mut context, |order, context| order.apply(OrderChange::Discount(Some(discount)), context)).unwrap();
        }
        order.change(&mut context, |order, context| pay(order, context, percents)).unwrap();
        prop_assert_eq!((order.state(), order.order.paid_fen()), (MallState::Paid, order.fee_fen(NOW)));

        let rules = order.rules;
        let tracking = Tracking { carrier: "SF".parse().unwrap(), number: "1".parse().unwrap() };
        for (shop, event, line, quantity, amount_fen) in events {
            attempt(&mut order, &mut context, |order, _| {
                let sub = order.sub_order_mut(&Id::new(format!("s{shop}")))?;
                let asked = ClaimLine { variant_id: Id::new(format!("v{line}")), quantity, amount_fen };
                match event {
                    0 if line == 0 => sub.cancel(NOW),
                    0 | 1 => sub.ship(Some(tracking.clone()), NOW),
                    2 => sub.complete(NOW),
                    3 | 4 => sub.claim(if event == 3 { ClaimKind::Return } else { ClaimKind::Refund }, vec![asked], line == 1, &rules, NOW),
                    _ => sub.move_claim(ClaimStep::Refund, true, NOW).map(drop),
                }
            });
        }
        for index in 0..cart.len() {
            attempt(&mut order, &mut context, |order, _| order.sub_orders[index].move_claim(ClaimStep::Close, false, NOW).map(drop));
            attempt(&mut order, &mut context, |order, _| order.sub_orders[index].ship(Some(tracking.clone()), NOW));
            attempt(&mut order, &mut context, |order, _| order.sub_orders[index].complete(NOW));
        }

        let books = &order.order;
        let entries = &context.outbox.entries;
        prop_assert!(entries.iter().all(|entry| entry.postings_fen.values().sum::<Fen>() == 0));
        for payment in books.payments() {
            let refunds = books.refunds().iter().filter(|refund| refund.payment_id == payment.payment_id);
            prop_assert!(refunds.map(|refund| refund.amount_fen).sum::<Fen>() <= payment.received_fen());
        }
        let posted = ledger::sum(entries.iter().flat_map(|entry| entry.postings_fen.clone()));
        let balance = |account| posted.get(&account).copied().unwrap_or(0);
        let shares_fen = -(balance(Account::MerchantIncome) + balance(Account::Commission) + balance(Account::Subsidy));
        prop_assert_eq!([shares_fen, order.fee_fen(NOW), books.settled_fee_fen().unwrap()], [books.kept_fen(); 3]);
        prop_assert_eq!([Account::Prepaid, Account::Frozen, Account::Debt].map(balance), [0; 3]);
        prop_assert!(order.lines().all(|(subject, line)| context.stocks[&subject].available + line.taken == 10));
    }
}
