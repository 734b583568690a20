"""What WeChat asks for: consent, its own codes, sellers' own accounts, and answers to complaints."""

from harness.polling import eventually

from .party import REASON, unique

PNG = b"\x89PNG\r\n\x1a\n"
HOURLY_FEN = 6000


def visit(tour):
    privacy(tour)
    codes(tour)
    owner, merchant, room = open_independent_merchant(tour)
    customer = tour.customer()
    stay = {**room, "start": tour.in_minutes(2 * 1440), "minutes": 60}
    customer.is_refused("MERCHANT_NOT_READY", "/api/reservation/create", **stay)
    seller_id = onboard(tour, owner, merchant)

    order = {"order_id": customer("/api/reservation/create", **stay)["order_id"]}
    payment_id = customer("/api/order/pay", **order, channel="mini_program")["payment_id"]
    customer("/api/order/report-ban", **order)
    tour.pay_at_wechat(payment_id)
    [payment] = owner("/api/admin/order/detail", **order)["payments"]
    assert [(trade["sub_merchant_id"], trade["amount_fen"]) for trade in payment["trades"]] == [
        (seller_id, HOURLY_FEN)
    ]
    complaint(tour, owner, merchant, order, payment_id)
    customer("/api/order/cancel", **order, accepted_fee_fen=0)
    eventually(lambda: owner("/api/admin/order/detail", **order)["refunded_fen"] == HOURLY_FEN)


def privacy(tour):
    admin, user = tour.admin, tour.customer()
    details = {"operator_name": unique(), "privacy_contact": "021-5555 0100", "data_location": "中国"}
    admin("/api/admin/privacy/save", **details)
    assert admin("/api/admin/privacy/detail")["is_complete"]
    documents = tour.stranger("/api/privacy/documents")
    assert details["operator_name"] in documents["privacy_policy"]
    assert user("/api/privacy/status")["agreed_at"] is None
    user("/api/privacy/consent", version=documents["version"])
    assert user("/api/privacy/status")["agreed_at"]
    assert user("/api/user/export")["items"]


def codes(tour):
    table = {"resource_id": tour.add_resource(tour.open_venue("billiards"))}
    code = tour.owner("/api/admin/code/create", **table)
    assert code["image"].startswith("data:image/")
    assert tour.stranger("/api/code/detail", scene=code["scene"]).items() >= table.items()


def open_independent_merchant(tour):
    admin = tour.admin
    merchant = {"merchant_id": admin("/api/admin/merchant/create", name="好邻居")["merchant_id"]}
    admin("/api/admin/merchant/set-collection", **merchant, collection="own_account", reason=REASON)
    owner = tour.staff({"role": "merchant_owner", **merchant})
    terms = {"prices": {"fallback_hourly_fen": HOURLY_FEN}, "policy": {"grid_minutes": 1}}
    venue_id = owner("/api/admin/venue/create", **merchant, name="好邻居", preset="ktv", **terms)["venue_id"]
    room = owner("/api/admin/resource/create", venue_id=venue_id, name="101", capacity=6)
    return owner, merchant, {"resource_id": room["resource_id"]}


def application(owner, merchant, **id_card):
    image_id = owner.upload("image/png", PNG, **merchant, is_document=True)
    id_card |= {"holder_name": "王芳", "id_number": "11010519491231002X", "valid_from": "2010-01-01"}
    bank = {"is_corporate": False, "bank_name": "工商银行", "city_code": "310000"}
    form = {
        "organisation_type": "sole_trader",
        "short_name": "好邻居",
        "licence": {"licence_number": "92310101MA1FP00000", "legal_name": "好邻居", "image_id": image_id},
        "id_card": id_card | {"front_image_id": image_id, "back_image_id": image_id},
        "contact_phone": "13800138000",
        "bank_account": bank | {"account_name": "王芳", "account_number": "6222000000000000"},
        "store_url": "https://example.com/shop",
    }
    return merchant | {"form": form}


def onboard(tour, owner, merchant):
    """Gives the merchant's number at WeChat Pay."""
    # Another merchant goes first: a first call is also tried with extreme dates, and a merchant applies once.
    expired = application(tour.owner, {"merchant_id": tour.merchant_id}, valid_through="2020-01-01")
    tour.owner.is_refused("INVALID_INPUT", "/api/admin/onboarding/apply", **expired)

    sent = owner("/api/admin/onboarding/apply", **application(owner, merchant))
    assert (sent["application"]["state"], sent["can_sell"]) == ("reviewing", False)
    tour.approve_at_wechat(**merchant)
    owner("/api/admin/onboarding/refresh", **merchant)
    account = owner("/api/admin/onboarding/detail", **merchant)
    assert (account["application"]["state"], account["can_sell"]) == ("approved", True)
    return account["application"]["sub_merchant_id"]


def complaint(tour, owner, merchant, order, payment_id):
    tour.complain_at_wechat(payment_id, "想退款")
    [found] = eventually(lambda: owner("/api/admin/case/list", **merchant)["items"])
    case = {"case_id": found["case_id"]}
    owner("/api/admin/wechat-complaint/answer", **case, text="可以在订单里取消", is_resolved=True)
    told = owner("/api/admin/wechat-complaint/detail", **case)
    assert (told["order_id"], told["text"], told["is_closed"]) == (order["order_id"], "想退款", True)
    assert "可以在订单里取消" in [message["text"] for message in told["messages"] if message["is_ours"]]
