"""Moving in from another system, members' balances, and what staff do within their limits."""

import io

import openpyxl
import requests

from harness.polling import eventually

from .party import REASON, unique, unique_phone

WHY = {"reason": REASON}


def visit(tour):
    venue = {"venue_id": tour.open_venue("gym")}
    phone = unique_phone()
    move_in(tour, venue, phone)
    balances(tour, venue, phone)
    damage(tour, venue)
    copies(tour, venue)


def rows_of(url):
    """As another program reads our workbooks."""
    content = requests.get(url, timeout=60).content
    return list(openpyxl.load_workbook(io.BytesIO(content)).active.values)


def move_in(tour, venue, phone):
    owner = tour.owner
    assert rows_of(owner("/api/admin/import/template", subject="members")["url"])[0][0] == "phone"
    sheet = owner.upload("text/csv", f"phone,name,balance\n{phone},=1+1,300.5\nnone,,1\n".encode(), **venue)
    members = {**venue, "upload_id": sheet, "apply": True, "skip_problems": True}
    first = owner("/api/admin/import/members", **members)["import"]
    assert rows_of(first["skipped_url"])[1][0] == "none"
    eventually(lambda: owner("/api/admin/member/list", **venue, search=phone)["items"])
    owner("/api/admin/import/undo", import_id=first["import_id"])
    owner("/api/admin/import/members", **members)
    owner("/api/admin/import/list", **venue)

    eventually(lambda: owner("/api/admin/member/list", **venue, search=phone)["items"])
    export = owner("/api/admin/export/start", subject="balances", merchant_id=tour.merchant_id)
    [url] = eventually(lambda: owner("/api/admin/export/detail", **export)["urls"])
    assert (phone, "=1+1", 300.5) in [row[:3] for row in rows_of(url)]

    tour.add_resource(venue["venue_id"])
    name = owner("/api/admin/resource/list", **venue)["items"][0]["name"]
    sheet = f"phone,room,date,start,paid\n{phone},{name},{tour.in_days(2)},14:00-16:00,80\n"
    owner(
        "/api/admin/import/bookings",
        **venue,
        upload_id=owner.upload("text/csv", sheet.encode(), **venue),
        apply=True,
    )


def balances(tour, venue, phone):
    owner, merchant = tour.owner, {"merchant_id": tour.merchant_id}
    manager = tour.staff({"role": "venue_manager", **venue})
    owner(
        "/api/admin/merchant/save-settings", **merchant, top_up_bonuses=[{"from_fen": 100, "bonus_fen": 10}]
    )
    manager("/api/admin/merchant/settings", **venue)
    member = {
        **venue,
        "user_id": manager("/api/admin/member/top-up", **venue, phone=phone, amount_fen=100)["user_id"],
    }
    manager("/api/admin/member/adjust", **member, bonus_change_fen=100, **WHY)
    manager("/api/admin/member/pay-back", **member, amount_fen=100, **WHY)
    request = {"type": "adjust", **member, "paid_change_fen": 20000, "bonus_change_fen": 0}
    approval_id = manager("/api/admin/approval/ask", request=request, **WHY)["approval_id"]
    owner("/api/admin/approval/list", **venue)
    owner("/api/admin/approval/decide", approval_id=approval_id, approve=True)
    owner("/api/admin/member/history", **member)
    owner("/api/admin/report/shift", **venue, start=tour.in_minutes(-60), end=tour.in_minutes(60))
    owner("/api/admin/customer/ban", **member, banned=True, **WHY)
    owner("/api/admin/customer/bans", **venue)
    tour.customer()("/api/auth/link", platform="phone", code=f"{phone}:{unique()}")

    token = owner("/api/admin/staff/reset-password", user_id=manager.user_id)["token"]
    tour.stranger("/api/admin/auth/reset-password", token=token, password="a newer password")


def damage(tour, venue):
    owner, player = tour.owner, tour.customer()
    room = {"resource_id": tour.add_resource(venue["venue_id"])}
    order = player.pay(player("/api/order/create", **room, minutes=60))
    player("/api/order/wifi", **order)
    photos = [owner.upload("image/png", b"photo", **venue)]
    owner("/api/admin/order/charge-damage", **order, amount_fen=100, description="台呢破损", photos=photos)
    player("/api/order/damage", **order)
    player("/api/order/dispute-damage", **order, text="不是我")
    owner("/api/admin/order/damage", **order)
    tour.admin("/api/admin/order/decide-damage", **order, amount_fen=0, **WHY)
    player("/api/order/checkout", **order)
    photo_id = owner.upload("image/png", b"photo", "/api/admin/cleaning/upload", **venue)
    owner("/api/admin/cleaning/finish", **room, photo_id=photo_id)
    owner("/api/admin/cleaning/month", **venue)


def copies(tour, venue):
    owner, other_id = tour.owner, tour.open_venue("ktv")
    owner(
        "/api/admin/venue/update", **venue, profile={"photos": [owner.upload("image/png", b"photo", **venue)]}
    )
    tour.stranger("/api/venue/photos", **venue)
    tour.stranger("/api/platform/detail")
    owner("/api/admin/venue/copy", venue_id=other_id, from_venue_id=venue["venue_id"], parts=["prices"])
    first, second = (tour.add_resource(other_id) for _ in range(2))
    owner("/api/admin/resource/copy", from_resource_id=first, resource_ids=[second])
