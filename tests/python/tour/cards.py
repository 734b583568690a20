"""Packages, hour cards, a gym's street door, and a coupon for those who have come."""

from harness.polling import eventually

from .party import REASON, Person, unique_phone

WHY = {"reason": REASON}


def visit(tour):
    venue = {"venue_id": tour.open_venue("billiards", deposit_fen=0, refund_unused_time=False)}
    room, player = {"resource_id": tour.add_resource(venue["venue_id"])}, tour.customer()
    packages(tour, venue, room, player)
    hour_card(tour, venue, room, player)
    campaign(tour, venue, player)
    gym(tour)


def add_product(tour, venue, **terms):
    card = {"merchant_id": tour.merchant_id, "limits": {"venue_ids": [venue["venue_id"]]}, **terms}
    return {**venue, "product_id": tour.owner("/api/admin/card/save-product", **card)["product_id"]}


def packages(tour, venue, room, player):
    package = {"name": "任选 3 小时", "from": "10:00", "to": "18:00", "minutes": 180, "price_fen": 9900}
    tour.owner(
        "/api/admin/venue/set-prices", **venue, prices={"fallback_hourly_fen": 6000, "packages": [package]}
    )
    [choice] = tour.stranger("/api/package/list", **venue, **room, date=tour.in_days(2))["items"]
    [offer] = choice["rooms"]
    assert (offer["price_fen"], offer["saving_fen"]) == (9900, 8100)
    # So that the walk-in which follows has one price at any time of day.
    tour.owner("/api/admin/venue/set-prices", **venue, prices={"fallback_hourly_fen": 6000, "packages": []})


def hour_card(tour, venue, room, player):
    owner = tour.owner
    product = add_product(
        tour, venue, name="10 小时卡", kind="hours", minutes=600, valid_days=180, price_fen=30000
    )
    for person, path in [(tour.stranger, "/api/card/products"), (owner, "/api/admin/card/products")]:
        assert product["product_id"] in [each["product_id"] for each in person(path, **venue)["items"]]
    bought = player("/api/card/buy", **product)
    assert bought["due_fen"] == 30000
    card = {"card_id": player.pay(bought)["order_id"]}

    order = {"order_id": player("/api/order/create", **room, minutes=60)["order_id"]}
    [held] = player("/api/card/mine", **order)["items"]
    assert held["offer"] == {"minutes": 60, "rest_fen": 0}
    paid = player("/api/card/apply", **order, **card)
    assert (paid["state"], paid["due_fen"], paid["visit"]["card_minutes"]) == ("in_use", 0, 60)
    player("/api/order/checkout", **order)

    def minutes_left():
        return sorted(each["minutes_left"] for each in player("/api/card/mine")["items"])

    assert minutes_left() == [540]
    owner("/api/admin/order/return-minutes", **order, **WHY)
    assert minutes_left() == [60, 540]


def campaign(tour, venue, player):
    owner = tour.owner
    offer = {"name": "回头客", "total": 5, "until": tour.in_minutes(1440), "is_private": True}
    offer |= {"benefit": {"type": "save", "amount_fen": 500}, "limits": {"venue_ids": [venue["venue_id"]]}}
    coupon_id = owner("/api/admin/coupon/create", merchant_id=tour.merchant_id, **offer)["coupon_id"]
    tour.await_customer(venue["venue_id"], player)
    audience = {"group": "customers", **venue}
    assert owner("/api/admin/coupon/send", coupon_id=coupon_id, audience=audience, apply=True)["people"] == 1
    [received] = eventually(lambda: player("/api/coupon/mine")["items"])
    assert (received["coupon_id"], received["left"]) == (coupon_id, 1)


def gym(tour):
    owner, member, venue = tour.owner, tour.customer(), {"venue_id": tour.open_venue("gym")}
    lock = Person(tour, owner("/api/admin/device/enrol", **venue, kind="door", name="大门")["token"])
    product = add_product(tour, venue, name="月卡", kind="month", price_fen=19900, freeze_days=7)
    sold = owner("/api/admin/card/sell", **product, phone=unique_phone(), expected_fen=19900)
    assert (sold["state"], sold["paid_fen"]) == ("active", 19900)
    frozen = owner("/api/admin/card/freeze", **venue, card_id=sold["order_id"], frozen=True, **WHY)
    assert frozen["frozen"]

    assert member("/api/gym/status", **venue)["admission"] is None
    card = {"card_id": member.pay(member("/api/card/buy", **product))["order_id"]}
    unlock = member("/api/gym/enter", **venue)
    lock("/api/device/event", type="confirmed", command_id=unlock["command_id"])
    [entry] = eventually(lambda: owner("/api/admin/gym/entries", **venue)["items"])
    assert (entry["user_id"], entry["reason"], entry["progress"]) == (member.user_id, "card", "confirmed")

    assert member("/api/card/freeze", **card, frozen=True)["frozen"]
    status = member("/api/gym/status", **venue)
    assert (status["people"], status["admission"]) == (1, None)
    assert not member("/api/card/freeze", **card, frozen=False)["frozen"]
