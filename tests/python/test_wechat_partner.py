"""Onboarding, partner payments and combined payments at the simulator, by an outside client."""

import pytest
import requests
from wechatpayv3 import WeChatPayType

from harness.wechat import OPEN_ID, PRICE, TIMEOUT, number, ok, refusal

APPLICATIONS = "/v3/ecommerce/applyments/"
SCENE = {"scene_info": {"payer_client_ip": "192.0.2.7", "h5_info": {"type": "Wap"}}}
INVALID = (400, "INVALID_REQUEST")
BAD_FIELD = (400, "PARAM_ERROR")
NO_AUTH = (403, "NO_AUTH")


@pytest.fixture
def form(as_partner, tmp_path):
    picture = tmp_path / "licence.png"
    picture.write_bytes(b"\x89PNG\r\n\x1a\n\r\n\r\n--")
    media_id, seal = ok(as_partner.image_upload(picture))["media_id"], as_partner.encrypt
    return {
        "out_request_no": number(),
        "organization_type": "4",
        "business_license_info": {
            "business_license_copy": media_id,
            "business_license_number": "92310101MA1K000000",
            "merchant_name": "黄浦区小梅茶室",
            "legal_person": "李梅",
        },
        "id_doc_type": "IDENTIFICATION_TYPE_MAINLAND_IDCARD",
        "id_card_info": {
            "id_card_copy": media_id,
            "id_card_national": media_id,
            "id_card_name": seal("李梅"),
            "id_card_number": seal("11010519491231002X"),
            "id_card_valid_time_begin": "2020-01-01",
            "id_card_valid_time": "长期",
        },
        "account_info": {
            "bank_account_type": "75",
            "account_bank": "工商银行",
            "account_name": seal("李梅"),
            "account_number": seal("6222000000000000"),
        },
        "contact_info": {
            "contact_type": "65",
            "contact_name": seal("李梅"),
            "mobile_phone": seal("13000000000"),
        },
        "sales_scene_info": {"store_name": "小梅茶室", "store_url": "https://shop.invalid"},
        "merchant_shortname": "小梅茶室",
    }


def test_a_seller_sells_only_once_its_application_is_approved(lone_wechat, as_partner, form):
    def decide(state):
        lone_wechat.steer("onboarding", number=form["out_request_no"], state=state)
        return ok(as_partner.get(f"{APPLICATIONS}{applied['applyment_id']}"))

    def sell(seller):
        return as_partner.pay("茶室", number(), {"total": PRICE}, sub_mchid=seller)

    by_number = f"{APPLICATIONS}out-request-no/{form['out_request_no']}"
    assert refusal(as_partner.get(by_number)) == (404, "RESOURCE_NOT_EXISTS")
    applied = ok(as_partner.post(APPLICATIONS, **form))
    assert refusal(as_partner.post(APPLICATIONS, **form)) == (400, "RESOURCE_ALREADY_EXISTS")
    assert decide("rejected")["audit_detail"][0]["reject_reason"]
    assert ok(as_partner.post(APPLICATIONS, **form)) == applied
    assert ok(as_partner.get(by_number))["applyment_state"] == "AUDITING"
    assert decide("needs_verifying")["legal_validation_url"]
    signing = decide("needs_signing")
    assert signing["sign_url"]
    assert refusal(sell(signing["sub_mchid"])) == NO_AUTH
    assert decide("approved")["applyment_state"] == "FINISH"
    assert "code_url" in ok(sell(signing["sub_mchid"]))


def test_an_application_needs_encrypted_details_and_uploaded_pictures(as_partner, form):
    for part, field, value in [
        ("contact_info", "mobile_phone", "13000000000"),
        ("id_card_info", "id_card_copy", "never-uploaded"),
        ("account_info", "bank_account_type", "76"),
    ]:
        status, body = as_partner.post(APPLICATIONS, **form | {part: form[part] | {field: value}})
        assert (status, field in body) == (400, True)
    assert refusal(as_partner.post(APPLICATIONS, **form | {"organization_type": "2401"})) == BAD_FIELD


@pytest.mark.parametrize(
    ("channel", "extra", "ticket"),
    [
        (WeChatPayType.MINIPROG, {"payer": {"sp_openid": OPEN_ID}}, "prepay_id"),
        (WeChatPayType.APP, {}, "prepay_id"),
        (WeChatPayType.H5, SCENE, "h5_url"),
        (WeChatPayType.NATIVE, {}, "code_url"),
    ],
)
def test_every_channel_opens_and_closes_a_sellers_payment(as_partner, seller, channel, extra, ticket):
    payment_id = number()
    reply = as_partner.pay("茶室", payment_id, {"total": PRICE}, pay_type=channel, sub_mchid=seller, **extra)
    assert list(ok(reply)) == [ticket]
    assert as_partner.close(payment_id, sub_mchid=seller)[0] == 204
    assert ok(as_partner.query(out_trade_no=payment_id, sub_mchid=seller))["trade_state"] == "CLOSED"


def test_only_the_partner_can_read_its_notifications(lone_wechat, as_partner, as_merchant, notified, sell):
    sale = sell()
    lone_wechat.pay(sale.id)
    headers, body = notified.received.get(timeout=TIMEOUT)
    paid = as_partner.callback(headers, body)["resource"]
    assert paid == ok(as_partner.query(out_trade_no=sale.id, sub_mchid=sale.seller))
    assert (paid["sp_mchid"], paid["sub_mchid"], paid["amount"]["total"]) == (
        as_partner.id,
        sale.seller,
        PRICE,
    )
    assert as_merchant._core._apiv3_key != as_partner._core._apiv3_key

    amount = {"refund": 1000, "total": PRICE, "currency": "CNY"}
    refund = ok(as_partner.refund(f"{sale.id}R1", amount, out_trade_no=sale.id, sub_mchid=sale.seller))
    assert ok(as_partner.query_refund(f"{sale.id}R1", sub_mchid=sale.seller)) == refund
    lone_wechat.steer("notify-refund", refund_number=f"{sale.id}R1")
    notice = as_partner.callback(*notified.received.get(timeout=TIMEOUT))
    assert notice["event_type"] == "REFUND.SUCCESS"
    assert (notice["resource"]["sp_mchid"], notice["resource"]["sub_mchid"]) == (as_partner.id, sale.seller)


def test_the_partner_has_certificates_of_its_own(as_partner, as_merchant):
    [own], [other] = (ok(client.get("/v3/certificates"))["data"] for client in (as_partner, as_merchant))
    [certificate] = as_partner._core._certificates
    assert certificate.serial_number == int(own["serial_no"], 16) != int(other["serial_no"], 16)


def test_each_number_keeps_to_its_own_paths_and_sellers(lone_wechat, as_partner, as_merchant, sell):
    sale, other = sell(), lone_wechat.steer("seller")["sub_mchid"]
    assert refusal(as_merchant.combine_query(sale.id)) == NO_AUTH
    assert refusal(as_partner.get(f"/v3/pay/transactions/out-trade-no/{sale.id}")) == NO_AUTH
    assert refusal(as_merchant.query(out_trade_no=sale.id)) == (404, "ORDER_NOT_EXIST")
    for seller, refused in [("1900009999", NO_AUTH), (as_partner.id, INVALID), (other, INVALID)]:
        assert refusal(as_partner.query(out_trade_no=sale.id, sub_mchid=seller)) == refused
    unnamed = as_partner.get(f"/v3/pay/partner/transactions/out-trade-no/{sale.id}", sp_mchid=as_partner.id)
    assert refusal(unnamed) == BAD_FIELD


def test_an_open_id_pays_only_in_its_own_app(lone_wechat, as_partner, seller):
    app = lone_wechat.settings()["official_account"]
    query = {
        "appid": app["app_id"],
        "secret": app["secret"],
        "code": "mei",
        "grant_type": "authorization_code",
    }
    person = requests.get(f"{lone_wechat.url}/sns/oauth2/access_token", params=query, timeout=TIMEOUT).json()
    terms = {"payer": {"sp_openid": person["openid"]}, "pay_type": WeChatPayType.JSAPI, "sub_mchid": seller}
    assert refusal(as_partner.pay("茶室", number(), {"total": PRICE}, **terms)) == BAD_FIELD
    assert "prepay_id" in ok(as_partner.pay("茶室", number(), {"total": PRICE}, appid=app["app_id"], **terms))


@pytest.fixture
def cart(lone_wechat, as_partner, seller):
    combined = number()
    sellers = [seller, lone_wechat.steer("seller")["sub_mchid"]]
    keys = [
        {"mchid": as_partner.id, "sub_mchid": id, "out_trade_no": f"{combined}S{id[-4:]}"} for id in sellers
    ]
    goods = {"description": "茶叶", "attach": "cart", "amount": {"total_amount": PRICE, "currency": "CNY"}}
    orders = [key | goods for key in keys]
    assert "code_url" in ok(as_partner.combine_pay(combined, orders))
    return combined, keys, orders


def test_a_combined_payment_pays_every_seller_at_once(lone_wechat, as_partner, notified, cart):
    combined, keys, _ = cart
    assert lone_wechat.pay(combined) == [204]
    paid = as_partner.callback(*notified.received.get(timeout=TIMEOUT))["resource"]
    assert paid == ok(as_partner.combine_query(combined))
    assert [(order["sub_mchid"], order["trade_state"]) for order in paid["sub_orders"]] == [
        (key["sub_mchid"], "SUCCESS") for key in keys
    ]
    assert refusal(as_partner.combine_close(combined, keys)) == (400, "ORDERPAID")

    first = {"out_trade_no": keys[0]["out_trade_no"], "sub_mchid": keys[0]["sub_mchid"]}
    assert refusal(as_partner.query(**first)) == (404, "ORDER_NOT_EXIST")
    ok(as_partner.refund(f"{combined}R1", {"refund": PRICE, "total": PRICE, "currency": "CNY"}, **first))
    balances = lone_wechat.call("GET", "sellers")
    assert [balances[key["sub_mchid"]] for key in keys] == [0, 9940]
    assert lone_wechat.totals(combined) == {"paid_fen": 2 * PRICE, "refunded_fen": PRICE}


def test_a_combined_payment_is_repeated_and_closed_whole(as_partner, cart):
    combined, keys, orders = cart
    assert "code_url" in ok(as_partner.combine_pay(combined, orders))
    assert refusal(as_partner.combine_pay(combined, orders[:1])) == INVALID
    assert refusal(as_partner.combine_pay(number(), orders)) == (403, "OUT_TRADE_NO_USED")
    assert refusal(as_partner.combine_close(combined, keys[:1])) == INVALID
    assert as_partner.combine_close(combined, keys)[0] == 204
    assert {order["trade_state"] for order in ok(as_partner.combine_query(combined))["sub_orders"]} == {
        "CLOSED"
    }
