"""Checks the WeChat Pay simulator with wechatpayv3, a client that shares no code with it."""

import uuid

import pytest
import requests
from wechatpayv3 import WeChatPayType

from harness.wechat import TIMEOUT, Outsider, ok, refusal, run_simulator

PRICE = 3000
PAYER = {"payer": {"openid": "o-mei"}}
SCENE = {"scene_info": {"payer_client_ip": "192.0.2.7", "h5_info": {"type": "Wap"}}}
TRANSFERS = "/v3/fund-app/mch-transfer/transfer-bills"


@pytest.fixture
def simulator(lone_wechat):
    return lone_wechat.url


@pytest.fixture
def client(as_merchant):
    return as_merchant


def prepay(client):
    payment_id = uuid.uuid4().hex
    ok(client.pay("棋牌室", payment_id, {"total": PRICE}))
    return payment_id


def pay(url, payment_id, notifications=0):
    body = {"payment_id": payment_id, "notifications": notifications}
    return requests.post(f"{url}/simulator/pay", json=body, timeout=TIMEOUT)


def refund(client, payment_id, number, fen):
    amount = {"refund": fen, "total": PRICE, "currency": "CNY"}
    return client.refund(f"{payment_id}R{number}", amount, out_trade_no=payment_id)


@pytest.mark.parametrize(
    ("channel", "extra", "ticket"),
    [
        (WeChatPayType.MINIPROG, PAYER, "prepay_id"),
        (WeChatPayType.JSAPI, PAYER, "prepay_id"),
        (WeChatPayType.APP, {}, "prepay_id"),
        (WeChatPayType.H5, SCENE, "h5_url"),
        (WeChatPayType.NATIVE, {}, "code_url"),
    ],
)
def test_every_channel_opens_an_unpaid_payment(client, channel, extra, ticket):
    payment_id = uuid.uuid4().hex
    reply = client.pay("茶室", payment_id, {"total": PRICE}, pay_type=channel, **extra)
    assert list(ok(reply)) == [ticket]
    assert ok(client.query(out_trade_no=payment_id))["trade_state"] == "NOTPAY"


def test_a_closed_payment_cannot_be_paid(simulator, client):
    payment_id = prepay(client)
    assert client.close(payment_id)[0] == 204
    assert ok(client.query(out_trade_no=payment_id))["trade_state"] == "CLOSED"
    assert pay(simulator, payment_id).status_code == 409


def test_a_paid_payment_cannot_be_closed(simulator, client):
    payment_id = prepay(client)
    pay(simulator, payment_id)
    assert refusal(client.close(payment_id)) == (400, "ORDERPAID")


def test_a_notification_verifies_and_decrypts(simulator, client, notified):
    payment_id = prepay(client)
    assert pay(simulator, payment_id, notifications=1).json() == {"statuses": [204]}
    headers, body = notified.received.get(timeout=TIMEOUT)
    notification = client.callback(headers, body)
    assert notification["event_type"] == "TRANSACTION.SUCCESS"
    assert notification["resource"]["amount"]["total"] == PRICE
    assert notification["resource"] == ok(client.query(out_trade_no=payment_id))
    assert client.callback(headers, body + b" ") is None


def test_refunds_happen_once_and_stay_within_the_payment(simulator, client):
    payment_id = prepay(client)
    pay(simulator, payment_id)
    first = ok(refund(client, payment_id, 1, 1000))
    assert (first["status"], first["amount"]["refund"]) == ("SUCCESS", 1000)
    assert ok(refund(client, payment_id, 1, 1000)) == first
    assert ok(client.query_refund(f"{payment_id}R1")) == first
    assert refusal(refund(client, payment_id, 2, 2001)) == (400, "INVALID_REQUEST")
    missing = client.query_refund(f"{payment_id}R2")
    assert refusal(missing) == (404, "RESOURCE_NOT_EXISTS")
    url = f"{simulator}/simulator/totals?prefix={payment_id}"
    totals = requests.get(url, timeout=TIMEOUT).json()
    assert totals == {"paid_fen": PRICE, "refunded_fen": 1000}


def test_a_refund_can_name_the_transaction(simulator, client):
    payment_id = prepay(client)
    pay(simulator, payment_id)
    transaction_id = ok(client.query(out_trade_no=payment_id))["transaction_id"]
    amount = {"refund": 1, "total": PRICE, "currency": "CNY"}
    reply = client.refund(f"{payment_id}R1", amount, transaction_id=transaction_id)
    assert ok(reply)["out_trade_no"] == payment_id


def test_the_certificate_list_is_signed_by_a_certificate_in_it(client):
    # Meeting a hex serial on this reply makes the client download and decrypt the list.
    [listed] = ok(client._core.request("/v3/certificates"))["data"]
    [certificate] = client._core._certificates
    assert certificate.serial_number == int(listed["serial_no"], 16)


def test_an_emoji_and_a_changed_repeat_are_refused(client):
    payment_id = prepay(client)
    assert refusal(client.pay("棋牌室🀄", uuid.uuid4().hex, {"total": PRICE})) == (400, "PARAM_ERROR")
    assert refusal(client.pay("茶室", payment_id, {"total": PRICE})) == (400, "INVALID_REQUEST")
    assert "code_url" in ok(client.pay("棋牌室", payment_id, {"total": PRICE}))


def transfer(client, number, fen, **more):
    report = [{"info_type": "岗位类型", "info_content": "技师"}]
    body = {"appid": client.app_id, "openid": "o-mei", "transfer_scene_id": "1005", "transfer_remark": "报酬"}
    body |= {"out_bill_no": number, "transfer_amount": fen, "transfer_scene_report_infos": report}
    return client.post(TRANSFERS, **body, **more)


def test_only_the_same_request_again_gives_a_transfers_package(client):
    number = uuid.uuid4().hex
    first = ok(transfer(client, number, 20_000, user_name=client.encrypt("李梅")))
    queried = ok(client.get(f"{TRANSFERS}/out-bill-no/{number}"))
    assert (queried["state"], queried["update_time"]) == ("WAIT_USER_CONFIRM", first["create_time"])
    assert "package_info" not in queried
    again = ok(transfer(client, number, 20_000, user_name=client.encrypt("李梅")))
    assert again["package_info"] == first["package_info"]
    assert refusal(transfer(client, number, 20_000)) == (400, "INVALID_REQUEST")


def test_a_transfer_keeps_to_the_ceiling_and_the_rules_for_names(client):
    number = uuid.uuid4().hex
    assert refusal(transfer(client, number, 20_001)) == (400, "INVALID_REQUEST")
    for fen, name in [
        (200_000, {}),
        (29, {"user_name": client.encrypt("李梅")}),
        (30, {"user_name": "李梅"}),
    ]:
        assert refusal(transfer(client, number, fen, **name)) == (400, "PARAM_ERROR")


def test_keys_and_payments_survive_a_kill(tmp_path, notified):
    with run_simulator(tmp_path) as simulator:
        client = Outsider(simulator, notified.url)
        payment_id = prepay(client)
        pay(simulator.url, payment_id)
    with run_simulator(tmp_path) as simulator:
        client._core._gate_way = simulator.url
        assert ok(client.query(out_trade_no=payment_id))["trade_state"] == "SUCCESS"
