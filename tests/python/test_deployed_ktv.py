"""KTV visits on the deployed stack, in real time."""

from datetime import datetime

import pytest

from harness.devices import desired
from harness.orders import pay, reaches, stored
from harness.polling import eventually
from harness.venue import FEN_A_MINUTE, whole_minute

pytestmark = pytest.mark.usefixtures("no_dead_letters")
A_DAY = 86_400


def search(customer, room, start, minutes):
    query = {"venue_id": room.venue_id, "start": start.isoformat(), "minutes": minutes}
    found = customer.get("/api/reservation/search", **query)["items"]
    return {offer["resource_id"]: offer["price_fen"] for offer in found}


def hold(customer, room, start, minutes):
    body = {"resource_id": room.resource_id, "start": start.isoformat(), "minutes": minutes}
    return customer.post("/api/reservation/create", **body)


def reserve(customer, room, start, minutes):
    return hold(customer, room, start, minutes)["order_id"]


def power_lasts_until(stack, room, instant):
    eventually(lambda: desired(stack, room.lights), lambda state: state.get("power_until") == instant)


def paid_end(order):
    return datetime.fromisoformat(order["visit"]["end"]).timestamp()


def test_a_visit_runs_from_search_to_settlement(stack, wechat, admin, room, customer, connect_device):
    door, speaker = connect_device(room.door), connect_device(room.speaker)
    start = whole_minute(seconds_away=15)
    assert search(customer, room, start, minutes=1) == {room.resource_id: FEN_A_MINUTE}
    order_id = reserve(customer, room, start, minutes=1)
    assert search(customer, room, start, minutes=1) == {}
    assert pay(customer, wechat, order_id, notifications=2) == FEN_A_MINUTE

    unlock = customer.post("/api/door/open", order_id=order_id)
    command = door.next_command()
    assert (command["action"], command["command_id"]) == ("unlock", unlock["command_id"])
    door.publish({"type": "confirmed", "command_id": command["command_id"]})
    eventually(lambda: customer.get("/api/door/status", **unlock)["confirmed_at"])

    order = reaches(admin, order_id, "in_use", seconds=100)
    power_lasts_until(stack, room, paid_end(order))
    assert speaker.next_command()["action"] == "announce"

    order = reaches(admin, order_id, "settled", seconds=90)
    assert (order["fee_fen"], order["debt_fen"]) == (FEN_A_MINUTE, 0)
    power_lasts_until(stack, room, 0)
    assert wechat.totals(order_id) == {"paid_fen": FEN_A_MINUTE, "refunded_fen": 0}


def test_an_extension_keeps_the_power_on_until_checkout(stack, wechat, admin, room, customer):
    order_id = reserve(customer, room, whole_minute(seconds_away=600), minutes=30)
    paid_fen = pay(customer, wechat, order_id)
    customer.post("/api/reservation/start-early", order_id=order_id)
    paid_fen += pay(customer, wechat, order_id)
    end = paid_end(reaches(admin, order_id, "in_use"))
    power_lasts_until(stack, room, end)

    customer.post("/api/order/extend", order_id=order_id, minutes=10)
    assert pay(customer, wechat, order_id) == 10 * FEN_A_MINUTE
    power_lasts_until(stack, room, end + 600)

    order = customer.post("/api/order/checkout", order_id=order_id)
    assert (order["state"], order["fee_fen"]) == ("settled", paid_fen + 10 * FEN_A_MINUTE)
    power_lasts_until(stack, room, 0)
    assert wechat.totals(order_id) == {"paid_fen": order["fee_fen"], "refunded_fen": 0}


def test_a_scanned_code_opens_the_door_that_published_it(wechat, room, customer, connect_device):
    order_id = reserve(customer, room, whole_minute(seconds_away=120), minutes=30)
    pay(customer, wechat, order_id)
    code = customer.get("/api/door/code", order_id=order_id)["code"]

    # If the rule took the device id from the payload, this would be the speaker's scan, and be refused.
    door = connect_device(room.door)
    door.publish({"type": "code_scanned", "code": code, "device_id": room.speaker})
    assert door.next_command()["action"] == "unlock"


def test_an_unpaid_hold_expires_through_the_queues_delay(admin, room, customer):
    admin.post("/api/admin/resource/update", resource_id=room.resource_id, policy={"hold_seconds": 4})
    start = whole_minute(seconds_away=A_DAY)
    # The reply is what was committed. A second request could arrive after the hold has ended.
    held = hold(customer, room, start, minutes=60)
    assert held["state"] == "unpaid"

    # The sweep leaves an effect alone until it is 20 seconds overdue, so this is the stream's message.
    reaches(admin, held["order_id"], "expired", seconds=20)
    assert list(search(customer, room, start, minutes=60)) == [room.resource_id]


def test_cancelling_in_time_refunds_everything(wechat, admin, room, customer):
    start = whole_minute(seconds_away=A_DAY)
    order_id = reserve(customer, room, start, minutes=60)
    paid_fen = pay(customer, wechat, order_id)

    assert customer.post("/api/order/cancel", order_id=order_id)["state"] == "cancelled"
    eventually(lambda: stored(admin, order_id), lambda order: order["refunded_fen"] == paid_fen)
    assert wechat.totals(order_id) == {"paid_fen": paid_fen, "refunded_fen": paid_fen}
    assert list(search(customer, room, start, minutes=60)) == [room.resource_id]


def test_the_sweep_finds_a_payment_whose_notification_was_lost(stack, wechat, admin, room, customer):
    # A scheduled sweep could find the payment before the order is seen unpaid.
    with stack.unscheduled("events-sweep-payments"):
        order_id = reserve(customer, room, whole_minute(seconds_away=A_DAY), minutes=60)
        paid_fen = pay(customer, wechat, order_id, notifications=0)
        assert stored(admin, order_id)["state"] == "unpaid"

    stack.invoke("events-sweep-payments", "schedule.json")
    assert reaches(admin, order_id, "reserved")["paid_fen"] == paid_fen
