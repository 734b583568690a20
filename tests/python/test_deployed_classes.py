"""A gym on the deployed stack, in real time."""

import uuid
from datetime import UTC, datetime, timedelta

import pytest

from harness.api import Caller
from harness.orders import pay, stored
from harness.polling import eventually
from harness.venue import create_resource

pytestmark = pytest.mark.usefixtures("no_dead_letters")


def credits(member):
    return member.get("/api/pass/balance")["credits"]


def test_a_seat_passes_from_a_pass_holder_to_the_first_in_line(stack, wechat, admin, customer):
    venue_id, room = create_resource(admin, "ktv", {})
    merchant_id = admin.get("/api/admin/venue/detail", venue_id=venue_id)["merchant_id"]
    admin.post("/api/admin/venue/set-class-rules", venue_id=venue_id, rules={"weeks_ahead": 1})
    course = {
        "name": "动感单车",
        "minutes": 45,
        "capacity": 1,
        "credits": 1,
        "price_fen": 8000,
        "resource_id": room,
    }
    week = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"]
    admin.post("/api/admin/series/create", venue_id=venue_id, course=course, weekdays=week, time="19:00")
    date = (datetime.now(UTC) + timedelta(days=3)).date().isoformat()
    (listed,) = eventually(lambda: customer.get("/api/class/list", venue_id=venue_id, date=date)["items"])
    class_id = listed["class_id"]

    product = admin.post(
        "/api/admin/pass/save-product",
        merchant_id=merchant_id,
        name="十次卡",
        credits=10,
        valid_days=90,
        price_fen=50000,
    )
    order = customer.post("/api/pass/buy", venue_id=venue_id, product_id=product["product_id"])
    pay(customer, wechat, order["order_id"])
    assert customer.post("/api/class/book", class_id=class_id)["class"]["booked"] == 1
    assert credits(customer) == 9
    assert "SUMMARY:动感单车" in customer.send("GET", customer.get("/api/feed/link")["path"]).text

    second = Caller(stack).sign_in("/api/auth/mini-program", code=f"user-{uuid.uuid4().hex}")
    assert (
        second.send("POST", "/api/class/book", json={"class_id": class_id}).json()["reason"] == "CLASS_FULL"
    )
    assert second.post("/api/class/wait", class_id=class_id)["position"] == 1
    customer.post("/api/class/cancel", class_id=class_id)
    assert credits(customer) == 10
    (message,) = eventually(lambda: second.get("/api/inbox/list")["items"])
    assert message["notice"]["template"] == "waitlist_offer"

    order_id = second.post("/api/class/accept", class_id=class_id)["order_id"]
    assert pay(second, wechat, order_id) == 8000
    admin.post("/api/admin/class/cancel", class_id=class_id, reason="教练生病")
    eventually(lambda: stored(admin, order_id), lambda order: order["refunded_fen"] == 8000)
    assert wechat.totals(order_id) == {"paid_fen": 8000, "refunded_fen": 8000}
