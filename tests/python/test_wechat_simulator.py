"""Checks the WeChat Pay simulator with wechatpayv3, a client that shares no code with it."""

import json
import os
import queue
import subprocess
import threading
import uuid
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest
import requests
from wechatpayv3 import WeChatPay, WeChatPayType

ROOT = Path(__file__).parents[2]
NIGHTDESK = os.environ.get("NIGHTDESK_BIN", ROOT / "target/debug/nightdesk")
TIMEOUT = 10
PRICE = 3000
PAYER = {"payer": {"openid": "o-mei"}}
SCENE = {"scene_info": {"payer_client_ip": "192.0.2.7", "h5_info": {"type": "Wap"}}}


@contextmanager
def run_simulator(data):
    command = [NIGHTDESK, "wechat-simulator", "--port", "0", "--data", data]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            ready = process.stdout.readline()
            assert ready.startswith("ready http://127.0.0.1:")
            yield ready.split()[1]
        finally:
            process.kill()


def fetch_settings(url):
    return requests.get(f"{url}/simulator/settings", timeout=TIMEOUT).json()


def connect(url, settings, notify_url):
    [(key_id, key)] = settings["public_keys"].items()
    # Without a public key, the constructor would fetch certificates from the real host.
    client = WeChatPay(
        wechatpay_type=WeChatPayType.NATIVE,
        mchid=settings["merchant_id"],
        private_key=settings["merchant_private_key"],
        cert_serial_no=settings["merchant_serial"],
        appid=settings["mini_program"]["app_id"],
        apiv3_key=settings["api_v3_key"],
        notify_url=notify_url,
        public_key=key,
        public_key_id=key_id,
        timeout=TIMEOUT,
    )
    client._core._gate_way = url
    return client


class Receiver(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        self.server.received.put((self.headers, body))
        self.send_response(204)
        self.end_headers()


@pytest.fixture(scope="module")
def inbox():
    with HTTPServer(("127.0.0.1", 0), Receiver) as server:
        server.received = queue.Queue()
        server.url = f"http://127.0.0.1:{server.server_port}/notify"
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture(scope="module")
def simulator(tmp_path_factory):
    with run_simulator(tmp_path_factory.mktemp("wechat")) as url:
        yield url


@pytest.fixture
def client(simulator, inbox):
    return connect(simulator, fetch_settings(simulator), inbox.url)


def ok(reply):
    """The client has verified the signature of any 2xx reply that it returns."""
    status, body = reply
    assert status == 200, body
    return json.loads(body)


def refusal(reply):
    status, body = reply
    return status, json.loads(body)["code"]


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


def test_a_notification_verifies_and_decrypts(simulator, client, inbox):
    payment_id = prepay(client)
    assert pay(simulator, payment_id, notifications=1).json() == {"statuses": [204]}
    headers, body = inbox.received.get(timeout=TIMEOUT)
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


def test_keys_and_payments_survive_a_kill(tmp_path, inbox):
    with run_simulator(tmp_path) as url:
        settings = fetch_settings(url)
        payment_id = prepay(connect(url, settings, inbox.url))
        pay(url, payment_id)
    with run_simulator(tmp_path) as url:
        reply = connect(url, settings, inbox.url).query(out_trade_no=payment_id)
        assert ok(reply)["trade_state"] == "SUCCESS"
