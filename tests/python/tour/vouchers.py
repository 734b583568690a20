"""Vouchers from Meituan and Douyin, those that staff record, and an owner's own codes."""

import requests

from harness.polling import eventually

from .party import REASON, unique, unique_phone

# The simulators' demo accounts.
MEITUAN = {"client_id": "10010", "secret": "meituan-demo-key"}
DOUYIN = {"client_id": "douyin-demo", "secret": "douyin-demo-secret"}
DOUYIN_SHOP = {"account_id": "7000000000000000001", "poi_id": "7100000000000000001"}
PACKAGE = {"name": "下午 3 小时", "from": "10:00", "to": "18:00", "minutes": 180, "price_fen": 9900}


def visit(tour):
    venue, player = {"venue_id": tour.open_venue("ktv", deposit_fen=2000)}, tour.customer()
    meituan(tour, venue, player)
    douyin(tour, venue, player)
    own_codes(tour, venue, player)
    accounts(tour, venue)


def add_deal(tour, venue, source, price_fen, **binding):
    deal = {"name": source, "source": source, "price_fen": price_fen, "package": PACKAGE, **binding}
    return {**venue, "deal_id": tour.owner("/api/admin/voucher/save-deal", **venue, **deal)["deal_id"]}


def reaches(player, redemption, state):
    named = {"redemption_id": redemption["redemption_id"]}
    eventually(lambda: player("/api/voucher/detail", **named), lambda found: found["state"] == state)


def meituan(tour, venue, player):
    owner, shop = tour.owner, {**venue, "source": "meituan"}
    page = owner("/api/admin/voucher/authorise", **venue, **MEITUAN)["url"]
    assert page.startswith("http://127.0.0.1:")
    owner("/api/admin/voucher/connect", **shop, **MEITUAN, code=requests.get(page, timeout=60).text)
    code = tour.buy_voucher(source="meituan", platform_deal_id=3001, title="下午场", price_fen=8800)["code"]
    listed = {"platform_deal_id": "3001", "title": "下午场", "price_fen": 8800}
    assert listed in owner("/api/admin/voucher/platform-deals", **shop)["items"]
    deal = add_deal(tour, venue, "meituan", 8800, platform_deal_id="3001")
    assert player("/api/voucher/check", **venue, code=code)["deal_id"] == deal["deal_id"]

    stay = {"start": f"{tour.in_days(2)}T14:00:00+08:00", "minutes": 180}
    booked = player("/api/reservation/create", resource_id=tour.add_resource(venue["venue_id"]), **stay)
    order = {"order_id": booked["order_id"]}
    redemption = player("/api/voucher/redeem", **order, code=code)
    assert redemption["state"] == "held"
    player.pay(order)
    reaches(player, redemption, "redeemed")
    confirmed = player("/api/order/detail", **order)
    assert (confirmed["state"], confirmed["paid_fen"]) == ("reserved", 2000)
    player.is_refused("VOUCHER_NOT_VALID", "/api/voucher/check", **venue, code=code)

    player("/api/order/cancel", **order)
    reaches(player, redemption, "undone")
    assert player("/api/voucher/check", **venue, code=code)["source"] == "meituan"


def douyin(tour, venue, player):
    owner = tour.owner
    owner("/api/admin/voucher/connect", **venue, source="douyin", **DOUYIN, **DOUYIN_SHOP)
    deal = add_deal(tour, venue, "douyin", 7700, platform_deal_id="4001")
    link = tour.buy_voucher(source="douyin", platform_deal_id=4001, price_fen=7700)["link"]
    credit = player("/api/voucher/redeem", **venue, code=link)
    assert (credit["state"], credit["way"], credit["price_fen"]) == ("redeemed", "platform", 7700)
    recorded = owner("/api/admin/voucher/record", **deal, code=unique(), phone=unique_phone())
    assert (recorded["state"], recorded["way"]) == ("redeemed", "staff")
    mistake = owner("/api/admin/voucher/record", **deal, code=unique(), phone=unique_phone())
    undone = owner("/api/admin/voucher/undo", **venue, redemption_id=mistake["redemption_id"], reason="Typo")
    assert undone["state"] == "undone"


def own_codes(tour, venue, player):
    owner, deal, code = tour.owner, add_deal(tour, venue, "own", 5000), unique()
    sheet = owner.upload("text/csv", f"code\n{code}\n".encode(), **venue)
    assert owner("/api/admin/import/codes", **deal, upload_id=sheet, apply=True)["applied"]
    assert player("/api/voucher/redeem", **venue, code=code)["state"] == "redeemed"
    credits = player("/api/card/mine")["items"]
    assert [credit["package"]["name"] for credit in credits] == [PACKAGE["name"]] * 2


def accounts(tour, venue):
    owner, shop = tour.owner, {**venue, "source": "douyin"}
    deals = owner("/api/admin/voucher/deals", **venue)["items"]
    assert {deal["source"] for deal in deals} == {"meituan", "douyin", "own"}
    states = sorted(each["state"] for each in owner("/api/admin/voucher/list", **venue)["items"])
    assert states == ["redeemed", "redeemed", "redeemed", "undone", "undone"]

    days = {"from": tour.in_days(-1), "through": tour.in_days(0)}
    eventually(
        lambda: owner("/api/admin/report/summary", **venue, **days)["total"]["received_by_channel_fen"],
        lambda channels: (channels.get("douyin"), channels.get("own_voucher")) == (15400, 5000),
    )

    def standing():
        shops = owner("/api/admin/voucher/shops", **venue)["items"]
        return {each["source"]: (each["shop_id"] is not None, each["owed_fen"]) for each in shops}

    assert standing() == {"meituan": (True, 0), "douyin": (True, 15400)}
    owner("/api/admin/voucher/record-payout", **shop, received_fen=7300, fees_fen=400, reason=REASON)
    owner("/api/admin/voucher/disconnect", **shop)
    assert standing() == {"meituan": (True, 0), "douyin": (False, 7700)}
