"""Drinks from the mall's stock during a visit: brought by staff, and then from a cabinet."""

from harness.polling import eventually

from .party import Person


def visit(tour):
    owner, player, venue = tour.owner, tour.customer(), {"venue_id": tour.open_venue("billiards")}
    room = {"resource_id": tour.add_resource(venue["venue_id"])}
    stay = player.pay(player("/api/order/create", **room, minutes=60))

    def order(quantity):
        lines = [{"variant_id": "goods", "quantity": quantity}]
        return player.pay(player("/api/drinks/order", **stay, lines=lines))

    def in_stock():
        shelves = owner("/api/admin/stock/list", **tour.shop)["items"]
        return next(shelf["available"] for shelf in shelves if shelf["variant_id"] == "goods")

    before, by_staff = in_stock(), {**tour.shop, "handover": "staff"}
    owner("/api/admin/venue/update", **venue, drinks=by_staff)
    assert player("/api/drinks/menu", **stay) == by_staff
    brought = order(2)
    [waiting] = eventually(lambda: owner("/api/admin/drinks/list", **venue)["items"])
    assert (waiting["order_id"], waiting["amount_fen"]) == (brought["order_id"], 2000)
    owner("/api/admin/drinks/deliver", **brought)

    enrolled = owner("/api/admin/device/enrol", **venue, kind="door", name="饮料柜", is_cabinet=True)
    owner("/api/admin/venue/update", **venue, drinks={**tour.shop, "handover": "cabinet"})
    cabinet, collected = Person(tour, enrolled["token"]), order(1)
    [unlock] = eventually(lambda: unlocks(cabinet))
    cabinet("/api/device/event", type="confirmed", command_id=unlock["command_id"])

    def bill_a_second_later():
        tour.wait(seconds=1)
        return player("/api/drinks/list", **stay)

    bill = eventually(
        bill_a_second_later,
        lambda bill: all(each["state"] == "completed" for each in bill["orders"]),
        every=0,
    )
    assert player("/api/drinks/open", **collected)["device_id"] == enrolled["device_id"]
    assert sorted(each["handover"] for each in bill["orders"]) == ["cabinet", "staff"]
    assert (bill["paid_fen"], before - in_stock()) == (3000, 3)
    player("/api/order/checkout", **stay)


def unlocks(lock):
    return [command for command in lock("/api/device/poll")["commands"] if command["action"] == "unlock"]
