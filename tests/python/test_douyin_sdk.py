"""Douyin's own SDK against our simulator, beside the production client. Neither has met the real service."""

import json
import subprocess
from urllib.error import HTTPError
from urllib.parse import urlsplit

import pytest

from dev_stack import DevStack
from harness.tools import ROOT, running

# The demo venue has this deal, which is for a night.
SALE = {"source": "douyin", "platform_deal_id": 2001, "price_fen": 16800}


class SdkError(Exception):
    pass


class Sdk:
    def __init__(self, process, account):
        self.process, self.account = process, account
        self.poi_id = account["poi_id"]
        self.token = self.sign_in(account["secret"])["access_token"]

    def send(self, call, **fields):
        """Gives the reply's data as the SDK's model holds it, which must be all that the simulator sent."""
        print(json.dumps({"call": call, "fields": fields}), file=self.process.stdin, flush=True)
        outcome = json.loads(self.process.stdout.readline())
        if "error" in outcome:
            raise SdkError(outcome["error"])
        parsed = as_text(outcome["parsed"]["data"])
        assert parsed == as_text(outcome["wire"]["data"]), call
        return parsed

    def sign_in(self, secret):
        login = {"client_key": self.account["client_id"], "client_secret": secret}
        return self.send("oauthClientToken", **login, grant_type="client_credential")

    def __call__(self, call, **fields):
        return self.send(call, access_token=self.token, **fields)

    def prepare(self, code):
        return self("certificatePrepare", code=code, poi_id=self.poi_id)

    def verify(self, prepared):
        codes = [certificate["encrypted_code"] for certificate in prepared["certificates"]]
        fields = {"verify_token": prepared["verify_token"], "poi_id": self.poi_id, "encrypted_codes": codes}
        [result] = self("certificateVerify", **fields)["verify_results"]
        return result

    def cancel(self, verified):
        ids = {name: verified[name] for name in ["verify_id", "certificate_id"]}
        return self("certificateCancel", **ids)

    def certificate(self, prepared):
        code = prepared["certificates"][0]["encrypted_code"]
        return self("certificateGet", encrypted_code=code)["certificate"]

    def records(self, code, **period):
        query = {
            "account_id": self.account["account_id"],
            "poi_ids": [self.poi_id],
            "cursor": "0",
            "size": 20,
        }
        return [
            record
            for record in self("verifyRecordQuery", **query, **period)["records"]
            if record["code"] == code
        ]


def as_text(value):
    """The SDK's models hold 64-bit numbers as strings, so every value is compared as one."""
    if isinstance(value, dict):
        return {name: as_text(part) for name, part in value.items() if part is not None}
    return [as_text(part) for part in value] if isinstance(value, list) else str(value)


@pytest.fixture(scope="module")
def dev(tmp_path_factory):
    with DevStack(tmp_path_factory.mktemp("data"), "--clock", "2027-01-06T12:00:00+08:00") as dev:
        dev.post("/dev/offers")
        yield dev


@pytest.fixture(scope="module")
def node(dev):
    command = [
        "node",
        ROOT / "tests/douyin_sdk/call.mjs",
        str(urlsplit(dev.get("/dev/vouchers")["url"]).port),
    ]
    with running(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        yield process


@pytest.fixture
def sdk(dev, node):
    return Sdk(node, dev.get("/dev/vouchers")["credentials"]["douyin"])


@pytest.fixture
def code(dev):
    return dev.post("/dev/voucher/sell", **SALE)["code"]


def test_the_sdk_redeems_a_voucher_once_and_undoes_it(sdk, code):
    prepared = sdk.prepare(code)
    [certificate] = prepared["certificates"]
    assert (certificate["sku"]["sku_id"], certificate["amount"]["pay_amount"]) == ("2001", "16800")

    verified = sdk.verify(prepared)
    assert (verified["result"], verified["origin_code"]) == ("0", code)
    assert sdk.verify(prepared)["result"] == "1208"
    used = sdk.certificate(prepared)
    assert (used["status"], used["verify"]["verify_id"]) == ("2", verified["verify_id"])
    assert sdk.prepare(code)["certificates"] == []

    assert sdk.cancel(verified)["error_code"] == "0"
    assert sdk.certificate(prepared)["status"] == "1"
    [record] = sdk.records(code)
    assert (record["verify_id"], record["cancel_time"]) == (verified["verify_id"], record["verify_time"])
    at = int(record["verify_time"])
    assert sdk.records(code, start_time=at, end_time=at) == [record]
    assert sdk.records(code, start_time=at + 1) == sdk.records(code, end_time=at - 1) == []


def test_the_sdk_knows_the_refusals(dev, sdk, code):
    with pytest.raises(SdkError, match="^10013:"):
        sdk.sign_in("mistyped")
    with pytest.raises(SdkError, match="^2190002:"):
        sdk.send("certificatePrepare", access_token="mistyped", code=code, poi_id=sdk.poi_id)
    with pytest.raises(SdkError, match="^1212:"):
        sdk.prepare("199999999999999")
    with pytest.raises(SdkError, match="^3000002:"):
        sdk("certificatePrepare", code=code, poi_id="1")

    verified = sdk.verify(sdk.prepare(code))
    dev.post("/dev/clock/advance", seconds=3600)
    with pytest.raises(SdkError, match="^3000001:"):
        sdk.cancel(verified)


def test_the_sdk_sees_what_our_client_does_and_our_client_what_the_sdk_does(dev, sdk, code):
    """The simulator knows each path, header and required field by one name, so both clients must use the same."""
    token = dev.post("/dev/login", name="singer")["token"]
    prepared = sdk.prepare(code)
    stay = {"resource_id": "ktv-101", "start": "2027-01-08T23:00:00+08:00", "minutes": 540}
    order = {"order_id": dev.post("/api/reservation/create", token, **stay)["order_id"]}

    # Without the reply to `verify`, our client needs `get` for the id that it gives to `cancel`.
    dev.post("/dev/voucher/fault", source="douyin", fault="lost_replies")
    redemption = {
        "redemption_id": dev.post("/api/voucher/redeem", token, **order, code=code)["redemption_id"]
    }
    dev.post("/dev/voucher/fault", source="douyin")
    dev.post("/dev/clock/advance", seconds=60)
    assert dev.get("/api/voucher/detail", token, **redemption)["state"] == "redeemed"
    [record] = sdk.records(code)
    assert sdk.certificate(prepared)["verify"]["verify_id"] == record["verify_id"]
    assert sdk.verify(prepared)["result"] == "1208"

    dev.post("/api/order/cancel", token, **order)
    dev.post("/dev/clock/advance", seconds=1)
    assert dev.get("/api/voucher/detail", token, **redemption)["state"] == "undone"
    assert sdk.verify(sdk.prepare(code))["result"] == "0"
    with pytest.raises(HTTPError) as refused:
        dev.post("/api/voucher/check", token, venue_id="ktv", code=code)
    assert json.load(refused.value)["reason"] == "VOUCHER_NOT_VALID"
