"""The mall and a reconciliation on the deployed stack, with their files in S3."""

import uuid
from datetime import datetime, timedelta, timezone

import pytest
import requests

from harness.orders import pay, reaches, stored
from harness.polling import eventually

pytestmark = pytest.mark.usefixtures("no_dead_letters")

BEIJING = timezone(timedelta(hours=8))


def upload(admin, media_type, content, **owner):
    link = admin.post("/api/admin/upload/create", media_type=media_type, bytes=len(content), **owner)
    reply = requests.put(link["url"], data=content, headers={"Content-Type": media_type}, timeout=60)
    assert reply.ok, reply.text
    return link["upload_id"]


def open_shop(admin, price_fen):
    merchant_id = admin.post("/api/admin/merchant/create", name="百货")["merchant_id"]
    delivery = {"pickup_address": "一楼柜台"}
    shop = admin.post("/api/admin/shop/create", merchant_id=merchant_id, name="百货", delivery=delivery)
    listing = {
        "name": "拖把",
        "category_id": "household",
        "kind": "goods",
        "variants": [{"variant_id": "mop", "price_fen": price_fen}],
        "qualifications": [upload(admin, "image/png", b"licence", merchant_id=merchant_id)],
    }
    product_id = admin.post("/api/admin/product/save", merchant_id=merchant_id, listing=listing)["product_id"]
    admin.post("/api/admin/product/review", product_id=product_id, approve=True, reason="资质齐全")
    supply = {"shop_id": shop["shop_id"], "product_id": product_id, "variant_id": "mop", "change": 5}
    admin.post("/api/admin/stock/supply", **supply)
    return shop


def test_a_cart_from_two_shops_is_paid_two_ways_collected_and_partly_refunded(wechat, admin, customer):
    category = {"min_price_fen": 1, "max_price_fen": 100000, "commission": "0.1"}
    name = {"en": "Household", "zh": "家居"}
    admin.post("/api/admin/product/save-category", category_id="household", name=name, **category)
    kept, cancelled = shops = [open_shop(admin, 1000), open_shop(admin, 500)]
    pay(customer, wechat, customer.post("/api/wallet/top-up", amount_fen=300)["order_id"])

    lines = [{"shop_id": shop["shop_id"], "variant_id": "mop", "quantity": 1} for shop in shops]
    collect_from = [shop["shop_id"] for shop in shops]
    order_id = customer.post("/api/mall/checkout", lines=lines, collect_from=collect_from)["order_id"]
    customer.post("/api/order/pay-from-wallet", order_id=order_id, amount_fen=300)
    assert pay(customer, wechat, order_id) == 1200

    customer.post("/api/mall/cancel", order_id=order_id, shop_id=cancelled["shop_id"])
    part = {"order_id": order_id, "shop_id": kept["shop_id"]}
    admin.post("/api/admin/shop-order/ship", **part)
    admin.post("/api/admin/shop-order/redeem", code=customer.get("/api/mall/delivery", **part)["code"])
    assert reaches(admin, order_id, "completed")["fee_fen"] == 1000
    eventually(lambda: stored(admin, order_id), lambda order: order["refunded_fen"] == 500)

    today = datetime.now(BEIJING).date()
    days = {"from": today - timedelta(days=1), "through": today, "merchant_id": kept["merchant_id"]}
    report = eventually(
        lambda: admin.get("/api/admin/report/summary", **days)["total"], lambda total: total["revenue_fen"]
    )
    assert report["postings_fen"]["merchant_income"] == -900


def test_an_uploaded_bill_is_reconciled_and_its_stranger_opens_a_case(admin):
    date = (datetime.now(BEIJING) - timedelta(days=3)).date().isoformat()
    stranger = uuid.uuid4().hex
    bill = (
        "交易时间,商户订单号,交易状态,订单金额,商户退款单号,申请退款金额,退款状态,手续费\r\n"
        f"`{date} 12:00:00,`{stranger},`SUCCESS,`10.00,`0,`0.00,`,`0.06000\r\n"
        "总交易单数\r\n`1.0\r\n"
    )
    admin.post("/api/admin/reconciliation/run", date=date, upload_id=upload(admin, "text/csv", bill.encode()))
    run = eventually(
        lambda: admin.get("/api/admin/reconciliation/list", through=date)["items"][0],
        lambda run: run["state"] != "running",
        seconds=120,
    )
    assert (run["state"], run["paid_fen"], run["differences"]) == ("done", 1000, 1)
    matters = [case["matter"] for case in admin.get("/api/admin/case/list", limit=100)["items"]]
    [matter] = [matter for matter in matters if matter.get("reference") == stranger]
    assert matter["difference"] == {"type": "missing_here", "amount_fen": 1000}
