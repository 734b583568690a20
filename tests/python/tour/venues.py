"""Rooms and tables: setting them up, visits, doors, cleaning and what staff can overrule."""

from harness.polling import eventually

from .party import HOME, REASON, WEEK, Person, unique_phone


def visit(tour):
    venue_id = tour.open_venue("ktv")
    set_up(tour, venue_id)
    reserved_visit(tour, venue_id)
    overrides(tour, venue_id)
    bought_lock(tour, venue_id)
    walk_ins(tour)


def set_up(tour, venue_id):
    owner, anyone, venue = tour.owner, tour.stranger, {"venue_id": venue_id}
    rate = {"from": "18:00", "to": "24:00", "hourly_fen": 9000}
    prices = {
        "fallback_hourly_fen": 6000,
        "bands": [rate],
        "overrides": [rate | {"date": tour.in_days(9)}],
        "packages": [{"name": "通宵", "from": "23:00", "to": "08:00", "price_fen": 19900}],
        "occupancy": {"floor": "0.8", "ceiling": "1.3"},
    }
    hours = {
        "weekly": [{"weekdays": WEEK, "from": "00:00", "to": "24:00"}],
        "holidays": [{"date": tour.in_days(10)}],
    }
    owner("/api/admin/venue/presets")
    owner("/api/admin/venue/preview-prices", prices=prices, start=tour.in_minutes(60), minutes=60)
    owner("/api/admin/venue/set-prices", **venue, prices=prices)
    owner("/api/admin/venue/preview-closure", **venue, change={"type": "hours", "hours": hours})
    owner("/api/admin/venue/set-hours", **venue, hours=hours)
    owner("/api/admin/venue/update", **venue, address="人民大道 200 号", position=HOME)
    owner("/api/admin/venue/detail", **venue)
    owner("/api/admin/venue/list", merchant_id=tour.merchant_id)

    room = {"resource_id": tour.add_resource(venue_id)}
    sheet = owner.upload("text/csv", b"name,capacity\nImported,4\n", **venue)
    owner("/api/admin/import/resources", **venue, upload_id=sheet, apply=True)
    owner("/api/admin/resource/update", **room, capacity=8)
    owner("/api/admin/resource/list", **venue)
    owner("/api/admin/resource/clear-fault", **room, reason=REASON)
    block = owner("/api/admin/block/create", **room, start=tour.in_minutes(600), minutes=30, reason=REASON)
    owner("/api/admin/block/list", **room)
    owner("/api/admin/block/remove", block_id=block["block_id"])

    spare = {"device_id": owner("/api/admin/device/enrol", **room, kind="speaker")["device_id"]}
    owner("/api/admin/device/reissue", **spare, reason=REASON)
    owner("/api/admin/device/remove", **spare, reason=REASON)

    anyone("/api/venue/list")
    anyone("/api/venue/detail", **venue)
    anyone("/api/venue/nearby", **HOME)
    anyone("/api/reservation/calendar", **venue, days=2)
    anyone("/api/reservation/search", **venue, start=tour.in_minutes(60), minutes=60)


def reserved_visit(tour, venue_id):
    owner, host, guest = tour.owner, tour.customer(), tour.customer()
    venue, room = {"venue_id": venue_id}, {"resource_id": tour.add_resource(venue_id)}
    enrolled = owner("/api/admin/device/enrol", **room, kind="door")
    lock, door = Person(tour, enrolled["token"]), {"device_id": enrolled["device_id"]}

    order = host.pay(host("/api/reservation/create", **room, start=tour.in_minutes(30), minutes=60))
    host.pay(host("/api/reservation/start-early", **order))
    host("/api/order/start", **order)
    host("/api/door/list")
    unlock = host("/api/door/open", **order)
    lock("/api/device/poll")
    lock("/api/device/event", type="confirmed", command_id=unlock["command_id"])
    lock("/api/device/event", type="code_scanned", code=host("/api/door/code", **order)["code"])
    lock("/api/device/event", type="help", sequence=1)
    host("/api/door/status", **unlock)
    invitation = host("/api/guest/invite", **order)
    guest("/api/guest/preview", **invitation)
    guest("/api/guest/join", **invitation)
    guest("/api/door/scan", **door)
    host("/api/guest/revoke", **order)
    host("/api/order/quote", **order)
    host.pay(host("/api/order/extend", **order, minutes=30))
    host("/api/order/help", **order)

    owner("/api/admin/door/open", **door, reason=REASON)
    owner("/api/admin/door/send-code", **order, reason=REASON)
    owner("/api/admin/door/view-codes", **door, reason=REASON)
    owner("/api/admin/door/rotate-codes", **door, reason=REASON)
    owner("/api/admin/device/list", **venue)
    owner("/api/admin/venue/floor", **venue)
    [case, *_] = eventually(lambda: owner("/api/admin/case/list", **venue)["items"])
    owner("/api/admin/order/show-phone", **order, reason=REASON)
    host("/api/order/remedy", **order, remedy="got_in")
    owner("/api/admin/case/acknowledge", case_id=case["case_id"])
    owner("/api/admin/case/resolve", case_id=case["case_id"], reason=REASON)

    host("/api/order/checkout", **order)
    cleaner = tour.staff({"role": "cleaner", **venue})
    cleaner("/api/admin/cleaning/list", **venue)
    cleaner("/api/admin/cleaning/claim", **room)
    cleaner("/api/admin/cleaning/finish", **room)

    host("/api/invoice/request", **order, title="环游公司")
    owner("/api/admin/invoice/list", **venue)
    owner("/api/admin/invoice/record", **order, number="0001")
    host("/api/invoice/list")
    owner("/api/admin/order/uphold-complaint", **order, reason=REASON)
    owner.is_refused("NOTHING_DUE", "/api/admin/order/write-off", **order, reason=REASON)
    tour.await_customer(venue_id, host)
    owner("/api/admin/customer/detail", user_id=host.user_id)
    owner("/api/admin/customer/names", user_ids=host.user_id)

    later = host.pay(host("/api/reservation/create", **room, start=tour.in_minutes(1440), minutes=60))
    host.is_refused("WRONG_STATE", "/api/order/remedies", **later)
    host("/api/reservation/preview-reschedule", **later, start=tour.in_minutes(1500), minutes=30)
    host("/api/reservation/reschedule", **later, start=tour.in_minutes(1500), minutes=30)
    host("/api/order/cancel", **later)
    host("/api/order/detail", **later)
    host("/api/order/list")
    host("/api/order/again")


def overrides(tour, venue_id):
    owner, why = tour.owner, {"reason": REASON}
    booking = {"resource_id": tour.add_resource(venue_id), "start": tour.in_minutes(300), "minutes": 60}
    owner("/api/admin/order/quote", **booking)
    order = {"order_id": owner("/api/admin/order/book", **booking, phone=unique_phone(), **why)["order_id"]}
    owner("/api/admin/order/take-cash", **order, **why)
    owner("/api/admin/order/relocate", **order, resource_id=tour.add_resource(venue_id), **why)
    owner("/api/admin/order/extend", **order, minutes=30, free=True, **why)
    owner("/api/admin/order/waive", **order, amount_fen=100, **why)
    owner("/api/admin/order/refund", **order, amount_fen=100, **why)
    refund = {"refund_id": owner("/api/admin/order/detail", **order)["refunds"][0]["refund_id"]}
    owner.is_refused("WRONG_STATE", "/api/admin/refund/retry", **order, **refund, **why)
    owner("/api/admin/refund/paid-by-hand", **order, **refund, **why)
    owner("/api/admin/order/cancel", **order, **why)
    owner("/api/admin/order/list", venue_id=venue_id)


def walk_ins(tour):
    owner, player, venue_id = tour.owner, tour.customer(), tour.open_venue("billiards")
    first, second, third = ({"resource_id": tour.add_resource(venue_id)} for _ in range(3))
    player("/api/table/list", venue_id=venue_id)
    player("/api/table/detail", **first)
    order = player.pay(player("/api/order/create", **first, minutes=60))
    player("/api/order/keep-playing", **order)
    player("/api/order/change-table", **order, **second)
    owner("/api/admin/order/end", **order, reason=REASON)

    relay = Person(tour, owner("/api/admin/device/enrol", **third, kind="power_relay")["token"])
    owner("/api/admin/resource/power", **third, on=True, minutes=5, reason=REASON)
    relay("/api/device/poll")
    relay("/api/device/event", type="heartbeat", sequence=1, revision=1, powered=True)
    owner("/api/admin/resource/power-status", **third)


def bought_lock(tour, venue_id):
    owner, venue = tour.owner, {"venue_id": venue_id}
    account = {"merchant_id": tour.merchant_id, "driver": "ttlock"}
    login = {"client_id": "demo", "secret": "demo".ljust(32, "0"), "username": "demo", "password": "password"}
    owner("/api/admin/device/link-account", **account, **login)
    owner("/api/admin/device/accounts", merchant_id=tour.merchant_id)
    [found, *_] = owner("/api/admin/device/discover", **venue, driver="ttlock")["items"]
    devices = [{"unit_id": found["unit_id"], "kind": "door", "resource_id": tour.add_resource(venue_id)}]
    [device_id] = owner("/api/admin/device/assign", **venue, driver="ttlock", devices=devices)["device_ids"]
    owner("/api/admin/device/test", device_id=device_id)

    def has_passed():
        listed = owner("/api/admin/device/list", **venue)["items"]
        return any(
            each["device_id"] == device_id and each["test"]["progress"] == "confirmed" for each in listed
        )

    eventually(has_passed)
    callback = "/api/device/ttlock-callback"
    assert tour.send(callback, None, data={"lockId": found["unit_id"]}).text == "success"
    tour.served.add(callback)
    owner("/api/admin/device/remove", device_id=device_id, reason=REASON)
    eventually(
        lambda: (
            not owner("/api/admin/device/accounts", merchant_id=tour.merchant_id)["items"][0]["device_count"]
        )
    )
    owner("/api/admin/device/unlink-account", **account)
