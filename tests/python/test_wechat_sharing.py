"""A seller's money at the simulator: shares, subsidies and refunds, signed by an outside client."""

from harness.wechat import DAY, PRICE, ok, refusal

NET = 9940
CEILING = 2982
INVALID = (400, "INVALID_REQUEST")
NOT_ENOUGH = (403, "NOT_ENOUGH")
MISSING = (404, "RESOURCE_NOT_EXISTS")


def query_share(sale, name="S1"):
    return sale.partner.get("/v3/ecommerce/profitsharing/orders", **sale.ids, out_order_no=sale.id + name)


def test_a_share_happens_once_and_keeps_under_the_ceiling(lone_wechat, sell):
    sale, unflagged = sell(), sell(sharing=False)
    assert refusal(sale.share(1000)) == INVALID
    lone_wechat.advance(30)
    assert refusal(unflagged.share(1000)) == INVALID
    assert refusal(query_share(sale)) == MISSING
    assert ok(sale.share(1000))["status"] == "PROCESSING"
    finished = ok(query_share(sale))
    assert (finished["status"], finished["receivers"][0]["result"]) == ("FINISHED", "SUCCESS")
    assert ok(sale.share(1000)) == finished
    assert refusal(sale.share(999)) == INVALID
    assert refusal(sale.share(CEILING - 999, "S2")) == INVALID
    ok(sale.share(CEILING - 1000, "S2"))
    assert (sale.frozen_fen(), sale.seller_fen()) == (NET - CEILING, 2 * NET - CEILING)


def test_only_a_new_number_releases_the_rest(lone_wechat, sell):
    sale = sell()
    lone_wechat.advance(30)
    ok(sale.share(1000))
    ok(sale.release("S1"))
    assert sale.frozen_fen() == NET - 1000
    ok(sale.release())
    assert (sale.frozen_fen(), ok(query_share(sale, "F1"))["finish_amount"]) == (0, NET - 1000)
    assert refusal(sale.share(1, "S2")) == INVALID


def test_the_commission_is_lost_after_180_days(lone_wechat, sell):
    sale = sell()
    lone_wechat.advance(179 * DAY)
    assert sale.frozen_fen() == NET
    lone_wechat.advance(DAY)
    assert refusal(sale.share(1000)) == INVALID
    assert (sale.frozen_fen(), sale.seller_fen()) == (0, NET)


def test_refunds_before_sharing_give_back_the_whole_fee(lone_wechat, as_partner, sell):
    sale = sell()
    assert "status" not in ok(sale.refund(80))
    found = as_partner.get(f"/v3/ecommerce/refunds/out-refund-no/{sale.id}R1", sub_mchid=sale.seller)
    assert ok(found)["status"] == "SUCCESS"
    ok(sale.refund(80, "R2"))
    ok(sale.refund(PRICE - 160, "R3"))
    assert sale.seller_fen() == 0
    lone_wechat.advance(30)
    assert refusal(sale.release()) == INVALID


def test_a_full_refund_after_sharing_needs_a_return_and_a_release(lone_wechat, as_partner, sell):
    sale = sell()
    sell()
    lone_wechat.advance(30)
    ok(sale.share(1000))
    ok(sale.return_share(400))
    assert refusal(sale.refund(PRICE)) == NOT_ENOUGH
    ok(sale.release())
    assert refusal(sale.refund(PRICE)) == NOT_ENOUGH, "the other payment is frozen"
    assert refusal(sale.return_share(601, "B2")) == INVALID
    returned = ok(sale.return_share(600, "B2"))
    assert ok(sale.return_share(600, "B2")) == returned
    key = {"sub_mchid": sale.seller, "out_order_no": f"{sale.id}S1"}
    path = "/v3/ecommerce/profitsharing/returnorders"
    assert ok(as_partner.get(path, **key, out_return_no=f"{sale.id}B2")) == returned
    assert refusal(as_partner.get(path, **key, out_return_no=f"{sale.id}B3")) == MISSING
    ok(sale.refund(PRICE))
    assert (sale.seller_fen(), sale.totals()["shared_fen"]) == (NET, 0)


def test_a_subsidy_is_paid_once_and_returned_after_a_refund(sell):
    sale = sell(subsidy_fen=500)
    assert refusal(sale.subsidise(501)) == INVALID
    paid = ok(sale.subsidise(500))
    assert (paid["result"], ok(sale.subsidise(500))) == ("SUCCESS", paid)
    assert (sale.frozen_fen(), sale.totals()["subsidy_fen"]) == (NET + 500, 500)
    assert refusal(sale.return_subsidy(500, "5030")) == INVALID
    refund_id = ok(sale.refund(PRICE))["refund_id"]
    returned = ok(sale.return_subsidy(500, refund_id))
    assert ok(sale.return_subsidy(500, refund_id)) == returned
    assert refusal(sale.return_subsidy(1, refund_id, "V2")) == INVALID
    assert (sale.seller_fen(), sale.totals()["subsidy_fen"]) == (0, 0)


def test_no_subsidy_follows_a_cancellation_or_a_share(lone_wechat, sell):
    cancelled, shared = sell(subsidy_fen=500), sell(subsidy_fen=500)
    lone_wechat.advance(30)
    assert ok(cancelled.post("subsidies/cancel", description="不再补贴"))["result"] == "SUCCESS"
    ok(shared.share(1000))
    assert [refusal(sale.subsidise(500)) for sale in (cancelled, shared)] == [INVALID, INVALID]
