//! Every path, with who may call it and which faults strike it.

use std::sync::Arc;

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::middleware::from_fn_with_state;
use axum::routing::{MethodRouter, get, post};

use super::account::Account;
use super::complaints::{self, address};
use super::gate::{self, Gate};
use super::payments::{combined, direct, partner};
use super::platform::{media, onboarding, share_returns, shares, subsidies};
use super::{Call, Simulator, bills, codes, control, messages, refunds, shipping, sign_in, transfers};

type Routes = Router<Arc<Simulator>>;
type Route = (&'static str, Option<Call>, MethodRouter<Arc<Simulator>>);

impl Simulator {
    pub fn router(self: &Arc<Self>) -> Router {
        Router::new()
            .route("/v3/certificates", get(gate::certificates))
            .route(bills::DOWNLOAD_PATH, get(bills::download))
            .merge(self.guarded(&[Account::Direct], for_direct()))
            .merge(self.guarded(&[Account::Partner], for_partner()))
            .merge(self.guarded(&Account::BOTH, for_both()))
            .merge(for_apps())
            .merge(control::routes())
            .with_state(self.clone())
    }

    fn guarded(self: &Arc<Self>, callers: &'static [Account], routes: Vec<Route>) -> Routes {
        routes.into_iter().fold(Router::new(), |router, (path, call, handler)| {
            let gate = Gate { simulator: self.clone(), callers, call };
            router.route(path, handler.route_layer(from_fn_with_state(gate, gate::guard)))
        })
    }
}

fn for_direct() -> Vec<Route> {
    vec![
        ("/v3/pay/transactions/{channel}", Some(Call::Prepay), post(direct::prepay)),
        ("/v3/pay/transactions/out-trade-no/{id}", Some(Call::Query), get(direct::query)),
        ("/v3/pay/transactions/out-trade-no/{id}/close", Some(Call::Close), post(direct::close)),
        ("/v3/fund-app/mch-transfer/transfer-bills", Some(Call::Transfer), post(transfers::create)),
        (
            "/v3/fund-app/mch-transfer/transfer-bills/out-bill-no/{number}",
            Some(Call::QueryTransfer),
            get(transfers::query),
        ),
    ]
}

fn for_partner() -> Vec<Route> {
    vec![
        (media::PATH, None, post(media::upload).layer(DefaultBodyLimit::disable())),
        ("/v3/ecommerce/applyments/", Some(Call::Applyment), post(onboarding::apply)),
        ("/v3/ecommerce/applyments/{id}", Some(Call::Applyment), get(onboarding::query)),
        (
            "/v3/ecommerce/applyments/out-request-no/{number}",
            Some(Call::Applyment),
            get(onboarding::query_by_number),
        ),
        ("/v3/pay/partner/transactions/{channel}", Some(Call::Prepay), post(partner::prepay)),
        ("/v3/pay/partner/transactions/out-trade-no/{id}", Some(Call::Query), get(partner::query)),
        ("/v3/pay/partner/transactions/out-trade-no/{id}/close", Some(Call::Close), post(partner::close)),
        ("/v3/combine-transactions/{channel}", Some(Call::Prepay), post(combined::prepay)),
        ("/v3/combine-transactions/out-trade-no/{id}", Some(Call::Query), get(combined::query)),
        ("/v3/combine-transactions/out-trade-no/{id}/close", Some(Call::Close), post(combined::close)),
        ("/v3/ecommerce/refunds/apply", Some(Call::Refund), post(refunds::create_for_seller)),
        ("/v3/ecommerce/refunds/out-refund-no/{number}", Some(Call::QueryRefund), get(refunds::query)),
        ("/v3/ecommerce/profitsharing/orders", Some(Call::Share), post(shares::create)),
        ("/v3/ecommerce/profitsharing/orders", Some(Call::QueryShare), get(shares::query)),
        ("/v3/ecommerce/profitsharing/orders/{id}/amounts", Some(Call::QueryShare), get(shares::remainder)),
        ("/v3/ecommerce/profitsharing/finish-order", Some(Call::Share), post(shares::release)),
        (
            "/v3/ecommerce/profitsharing/returnorders",
            Some(Call::ReturnShare),
            post(share_returns::create).get(share_returns::query),
        ),
        ("/v3/ecommerce/subsidies/create", Some(Call::Subsidy), post(subsidies::create)),
        ("/v3/ecommerce/subsidies/cancel", Some(Call::Subsidy), post(subsidies::cancel)),
        ("/v3/ecommerce/subsidies/return", Some(Call::Subsidy), post(subsidies::take_back)),
    ]
}

fn for_both() -> Vec<Route> {
    let complaint = Some(Call::Complaint);
    vec![
        ("/v3/refund/domestic/refunds", Some(Call::Refund), post(refunds::create)),
        ("/v3/refund/domestic/refunds/{number}", Some(Call::QueryRefund), get(refunds::query)),
        ("/v3/bill/tradebill", Some(Call::Bill), get(bills::link_to_trades)),
        ("/v3/bill/fundflowbill", Some(Call::Bill), get(bills::link_to_funds)),
        (
            "/v3/merchant-service/complaint-notifications",
            complaint,
            get(address::show).post(address::create).put(address::change),
        ),
        ("/v3/merchant-service/complaints-v2", complaint, get(complaints::list)),
        ("/v3/merchant-service/complaints-v2/{id}", complaint, get(complaints::detail)),
        ("/v3/merchant-service/complaints-v2/{id}/negotiation-historys", complaint, get(complaints::history)),
        ("/v3/merchant-service/complaints-v2/{id}/response", complaint, post(complaints::respond)),
        ("/v3/merchant-service/complaints-v2/{id}/complete", complaint, post(complaints::complete)),
    ]
}

/// Those of `api.weixin.qq.com`.
fn for_apps() -> Routes {
    Router::new()
        .route("/sns/jscode2session", get(sign_in::exchange_code))
        .route("/sns/oauth2/access_token", get(sign_in::exchange_oauth_code))
        .route("/wxa/business/getuserphonenumber", post(sign_in::phone_number))
        .route("/cgi-bin/stable_token", post(messages::stable_token))
        .route("/cgi-bin/message/subscribe/send", post(messages::send_subscription))
        .route("/cgi-bin/message/template/send", post(messages::send_template))
        .route("/wxa/msg_sec_check", post(messages::check_content))
        .route("/wxa/getwxacodeunlimit", post(codes::create))
        .route("/wxa/sec/order/upload_shipping_info", post(shipping::upload))
        .route("/wxa/sec/order/upload_combined_shipping_info", post(shipping::upload_combined))
        .route("/wxa/sec/order/get_order", post(shipping::queries::order))
        .route("/wxa/sec/order/is_trade_managed", post(shipping::queries::is_managed))
        .route(
            "/wxa/sec/order/is_trade_management_confirmation_completed",
            post(shipping::queries::is_confirmed),
        )
        .route("/cgi-bin/express/delivery/open_msg/get_delivery_list", post(shipping::queries::couriers))
}
