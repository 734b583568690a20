"""The people on the tour, and the record of what they have called."""

import json
import uuid
from abc import ABC, abstractmethod
from dataclasses import dataclass
from datetime import timedelta, timezone
from email.utils import parsedate_to_datetime

import requests

from harness.polling import eventually
from harness.tools import ROOT

DOCUMENT = json.loads((ROOT / "docs/openapi.json").read_bytes())
METHODS = {path: method.upper() for path, (method,) in DOCUMENT["paths"].items()}
BEIJING = timezone(timedelta(hours=8))
HOME = {"latitude": 31.2304, "longitude": 121.4737, "system": "gcj02"}
WEEK = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"]
REASON = "巡检"


def unique():
    """The stack may have been toured before. As a sign-in code, it must not start with "bad"."""
    return "u" + uuid.uuid4().hex[:11]


def unique_phone():
    return f"139{uuid.uuid4().int % 10**8:08}"


@dataclass
class Call:
    path: str
    token: str | None
    fields: dict


class Tour(ABC):
    """A subclass says how its stack is reached."""

    def __init__(self, admin_token):
        self.admin = Person(self, admin_token)
        self.stranger = Person(self)
        self.calls = []
        self.served = set()

    @abstractmethod
    def send(self, path, token, **request):
        """Makes the HTTP request, and gives its response."""

    @abstractmethod
    def pay_at_wechat(self, payment_id):
        """Returns once WeChat's notification has been taken."""

    @abstractmethod
    def approve_at_wechat(self, merchant_id):
        """As WeChat Pay's reviewer does with an application for an account. The stack is not told."""

    @abstractmethod
    def complain_at_wechat(self, payment_id, text):
        """As a payer does inside WeChat. Its case opens soon after."""

    @abstractmethod
    def buy_voucher(self, **sale):
        """As in the app of Meituan or Douyin. Gives its `code` and, at Douyin, the `link` in its QR code."""

    @abstractmethod
    def deliver_parcel(self, user_id, number):
        """As its carrier does. Returns once 快递100's callback has been taken."""

    @abstractmethod
    def sms_code(self, phone):
        """The last sign-in code that was sent to this phone."""

    @abstractmethod
    def wait(self, seconds):
        """Lets the stack's clock move on."""

    def end_chapter(self):  # noqa: B027
        """Lets the stack drop what the chapter has left running."""

    def make(self, call):
        self.calls.append(call)
        return self.attempt(call)

    def attempt(self, call):
        place = "params" if METHODS[call.path] == "GET" else "json"
        return self.send(call.path, call.token, **{place: call.fields})

    def now(self):
        return parsedate_to_datetime(self.send("/api/venue/list", None).headers["Date"]).astimezone(BEIJING)

    def in_minutes(self, minutes):
        return (self.now().replace(second=0) + timedelta(minutes=minutes)).isoformat()

    def in_days(self, days):
        return (self.now() + timedelta(days=days)).date().isoformat()

    def open_merchant(self):
        self.merchant_id = self.admin("/api/admin/merchant/create", name="环游")["merchant_id"]
        self.owner = self.staff({"role": "merchant_owner", "merchant_id": self.merchant_id})

    def merchant_without_statements(self):
        """Gives its id and its owner. It has income, but none from before yesterday."""
        return self.merchant_id, self.owner

    def open_venue(self, preset, **policy):
        venue = {"merchant_id": self.merchant_id, "name": "环游店", "preset": preset, "position": HOME}
        prices, policy = {"fallback_hourly_fen": 6000}, {"grid_minutes": 1} | policy
        return self.owner("/api/admin/venue/create", **venue, prices=prices, policy=policy)["venue_id"]

    def add_resource(self, venue_id):
        room = {"venue_id": venue_id, "name": unique(), "capacity": 6}
        return self.owner("/api/admin/resource/create", **room)["resource_id"]

    def await_customer(self, venue_id, person):
        """A venue knows a customer only once an effect has rolled up their payment."""
        eventually(
            lambda: self.owner("/api/admin/customer/list", venue_id=venue_id)["items"],
            lambda customers: person.user_id in [each["user_id"] for each in customers],
        )

    def customer(self):
        return self.sign_in("/api/auth/mini-program", code=unique())

    def staff(self, grant, username=None, password="correct horse battery"):
        invitation = self.admin("/api/admin/staff/invite", grant=grant)["invitation"]
        account = {"username": username or unique(), "password": password}
        return self.sign_in("/api/admin/auth/join", invitation=invitation, **account)

    def sign_in(self, path, **credentials):
        session = self.stranger(path, device_id="phone", **credentials)
        return Person(self, session["token"], session["user_id"], session["refresh_token"])


@dataclass
class Person:
    tour: Tour
    token: str | None = None
    user_id: str | None = None
    refresh_token: str | None = None

    def __call__(self, path, /, **fields):
        """Gives the reply's data, or the text of a file."""
        reply = self.tour.make(Call(path, self.token, fields))
        assert reply.status_code == 200, f"{path} {fields}: {reply.status_code} {reply.text}"
        self.tour.served.add(path)
        return reply.json()["data"] if "json" in reply.headers["Content-Type"] else reply.text

    def is_refused(self, reason, path, /, **fields):
        reply = self.tour.make(Call(path, self.token, fields))
        assert reply.json().get("reason") == reason, f"{path} {fields}: {reply.status_code} {reply.text}"

    def pay(self, order):
        """Gives the field that names the order."""
        named = {"order_id": order["order_id"]}
        self.tour.pay_at_wechat(self("/api/order/pay", **named, channel="mini_program")["payment_id"])
        self.tour.served.add("/api/pay/callback")
        return named

    def upload(self, media_type, content, route="/api/admin/upload/create", **owner):
        link = self(route, media_type=media_type, bytes=len(content), **owner)
        reply = requests.put(link["url"], data=content, headers={"Content-Type": media_type}, timeout=60)
        assert reply.ok, reply.text
        return link["upload_id"]

    def save_address(self):
        address = {"name": "张伟", "phone": "13800138000", "district": "黄浦区", "line": "人民大道 200 号"}
        return self("/api/address/save", **address, position=HOME, as_default=True)["address_id"]
