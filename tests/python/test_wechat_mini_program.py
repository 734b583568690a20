"""The simulator's shipping information, mini-program codes and sign-in scopes, over plain HTTP."""

import pytest
import requests
from wechatpayv3 import WeChatPayType

from harness.wechat import DAY, OPEN_ID, PRICE, TIMEOUT, number, ok, refusal

IN_MINI_PROGRAM = {"pay_type": WeChatPayType.MINIPROG, "payer": {"sp_openid": OPEN_ID}}
VIRTUAL = {"logistics_type": 3, "delivery_mode": 1, "shipping_list": [{"item_desc": "茶室两小时"}]}
PARCEL = {"item_desc": "茶叶", "tracking_no": "SF1", "express_company": "SF"}
MASKED = {"contact": {"receiver_contact": "130****0000"}}


@pytest.fixture
def call(lone_wechat):
    app = lone_wechat.settings()["mini_program"]
    body = {"grant_type": "client_credential", "appid": app["app_id"], "secret": app["secret"]}
    token = requests.post(f"{lone_wechat.url}/cgi-bin/stable_token", json=body, timeout=TIMEOUT).json()
    query = {"access_token": token["access_token"]}
    return lambda path, **body: requests.post(
        lone_wechat.url + path, params=query, json=body, timeout=TIMEOUT
    )


def upload(call, path="upload_shipping_info", minute=0, **body):
    common = {"upload_time": f"2026-01-02T15:{minute:02}:00.000+08:00", "payer": {"openid": OPEN_ID}}
    return call(f"/wxa/sec/order/{path}", **common | body).json()["errcode"]


def ship(call, sale, **changes):
    key = {"order_number_type": 2, "transaction_id": sale.transaction_id}
    return upload(call, order_key=key, **VIRTUAL | changes)


def order(call, sale):
    return call("/wxa/sec/order/get_order", transaction_id=sale.transaction_id).json()["order"]


@pytest.mark.parametrize(
    ("delivery", "days"), [({}, 2), ({"logistics_type": 1, "shipping_list": [PARCEL | MASKED]}, 10)]
)
def test_a_payment_is_shared_only_once_shipped_and_settled(lone_wechat, call, sell, delivery, days):
    sale = sell(subsidy_fen=500, **IN_MINI_PROGRAM)
    lone_wechat.advance(30 * DAY)
    assert (order(call, sale)["order_state"], sale.totals()["shipped"]) == (1, False)
    assert ship(call, sale, **delivery) == 0
    lone_wechat.advance(days * DAY - 60)
    assert (order(call, sale)["order_state"], sale.totals()["shipped"]) == (2, True)
    assert {refusal(sale.subsidise(500)), refusal(sale.share(1000))} == {(400, "INVALID_REQUEST")}
    lone_wechat.advance(60)
    ok(sale.subsidise(500))
    ok(sale.share(1000))
    assert (order(call, sale)["order_state"], ship(call, sale, minute=1)) == (4, 10060002)


def test_a_later_repeat_spends_the_one_correction(call, sell):
    sale = sell(**IN_MINI_PROGRAM)
    assert [ship(call, sale, minute=minute) for minute in (0, 0, 1, 2)] == [0, 10060023, 0, 10060003]
    shipping = order(call, sale)["shipping"]
    assert (shipping["finish_shipping_count"], shipping["shipping_list"][0]["goods_desc"]) == (
        2,
        "茶室两小时",
    )


def test_bad_shipping_information_is_refused(call, sell):
    sale = sell(**IN_MINI_PROGRAM)
    split = {"logistics_type": 1, "delivery_mode": 2}
    for change, errcode in [
        ({"logistics_type": 5}, 10060005),
        ({"delivery_mode": 2}, 10060006),
        (split, 10060007),
        ({"shipping_list": [{}]}, 10060008),
        ({"shipping_list": [{"item_desc": "茶" * 121}]}, 10060009),
        ({"logistics_type": 1, "shipping_list": [PARCEL]}, 10060014),
        (split | {"is_all_delivered": True, "shipping_list": [PARCEL | MASKED] * 16}, 10060024),
        ({"payer": {"openid": "o-lan"}}, 10060031),
        ({"logistics_type": "3"}, 47001),
    ]:
        assert ship(call, sale, **change) == errcode, change
    assert ship(call, sell()) == 10060001, "it was not paid in the mini-program"
    ok(sale.refund(PRICE))
    assert (ship(call, sale), order(call, sale)["order_state"]) == (10060004, 5)


def test_sub_orders_are_shipped_under_their_combined_payment(lone_wechat, as_partner, call, seller):
    combined = number()
    goods = {"description": "茶叶", "attach": "cart", "amount": {"total_amount": PRICE, "currency": "CNY"}}
    numbers = [f"{combined}S1", f"{combined}S2"]
    orders = [{"mchid": as_partner.id, "sub_mchid": seller, "out_trade_no": no} | goods for no in numbers]
    payer = {"combine_payer_info": {"openid": OPEN_ID}, "pay_type": WeChatPayType.MINIPROG}
    ok(as_partner.combine_pay(combined, orders, **payer))
    lone_wechat.pay(combined, notifications=0)

    def key(no):
        return {"order_key": {"order_number_type": 1, "mchid": as_partner.id, "out_trade_no": no}}

    for no, is_all_shipped in zip(numbers, [False, True], strict=True):
        assert (
            upload(call, "upload_combined_shipping_info", **key(combined), sub_orders=[key(no) | VIRTUAL])
            == 0
        )
        assert lone_wechat.call("GET", "gateway", params={"prefix": combined})["shipped"] == is_all_shipped
    ids = {"merchant_id": as_partner.id, "sub_merchant_id": seller, "merchant_trade_no": numbers[1]}
    assert call("/wxa/sec/order/get_order", **ids).json()["order"].items() >= ids.items()


def test_the_mini_program_is_under_trade_management(as_partner, call):
    app = {"appid": as_partner.app_id}
    assert call("/wxa/sec/order/is_trade_managed", **app).json()["is_trade_managed"]
    assert call("/wxa/sec/order/is_trade_management_confirmation_completed", **app).json()["completed"]
    couriers = call("/cgi-bin/express/delivery/open_msg/get_delivery_list", **app).json()["delivery_list"]
    assert {"delivery_id": "SF", "delivery_name": "顺丰速运"} in couriers


def test_a_code_needs_a_plain_scene_and_a_released_page(call):
    path = "/wxa/getwxacodeunlimit"
    assert call(path, scene="r=table-1", page="pages/home").content.startswith(b"\x89PNG")
    assert call(path, scene="r=1", page="pages/new", check_path=False).headers["content-type"] == "image/png"
    for scene, page, errcode in [("r%3D1", "", 40129), ("r" * 33, "", 40169), ("r=1", "/pages/home", 41030)]:
        assert call(path, scene=scene, page=page).json()["errcode"] == errcode


def test_only_the_full_scope_gives_a_union_id(lone_wechat):
    app = lone_wechat.settings()["official_account"]
    query = {"appid": app["app_id"], "secret": app["secret"], "grant_type": "authorization_code"}
    url = f"{lone_wechat.url}/sns/oauth2/access_token"
    full, base, snapshot = (
        requests.get(url, params=query | {"code": code}, timeout=TIMEOUT).json()
        for code in ("mei", "base-mei", "snapshot-mei")
    )
    assert ("unionid" in full, "unionid" in base, snapshot["is_snapshotuser"]) == (True, False, 1)
