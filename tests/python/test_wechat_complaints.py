"""Complaints at the simulator, received and answered by an outside client."""

from harness.wechat import PRICE, TIMEOUT, number, ok, refusal

INVALID = (400, "INVALID_REQUEST")
MISSING = (404, "RESOURCE_NOT_EXISTS")


def test_a_complaint_is_answered_before_it_is_completed(lone_wechat, as_merchant, notified):
    payment_id, first_day = number(), lone_wechat.advance(0).date()
    ok(as_merchant.pay("棋牌室", payment_id, {"total": PRICE}))
    lone_wechat.pay(payment_id, notifications=0)
    complaint_id = lone_wechat.steer("complain", payment_id=payment_id, text="空调坏了")["complaint_id"]
    assert notified.received.empty(), "no address is registered"

    [listed] = ok(as_merchant.complaint_list_query(first_day, lone_wechat.advance(0).date()))["data"]
    assert listed == ok(as_merchant.complaint_detail_query(complaint_id))
    assert (listed["complaint_state"], listed["complaint_detail"]) == ("PENDING", "空调坏了")
    assert listed["complaint_order_info"][0]["out_trade_no"] == payment_id
    assert refusal(as_merchant.complaint_complete(complaint_id)) == INVALID
    assert refusal(as_merchant.complaint_response(complaint_id, "歉" * 201)) == (400, "PARAM_ERROR")
    assert as_merchant.complaint_response(complaint_id, "歉" * 200)[0] == 204
    assert as_merchant.complaint_complete(complaint_id)[0] == 204
    assert ok(as_merchant.complaint_detail_query(complaint_id))["complaint_state"] == "PROCESSED"
    history = ok(as_merchant.complaint_history_query(complaint_id))["data"]
    assert [step["operate_type"] for step in history] == [
        "USER_CREATE_COMPLAINT",
        "MERCHANT_RESPONSE",
        "MERCHANT_CONFIRM_COMPLETE",
    ]


def test_a_sellers_complaint_goes_to_the_partner(lone_wechat, as_partner, as_merchant, notified, sell):
    assert refusal(as_partner.complaint_notification_query()) == MISSING
    ok(as_partner.complaint_notification_create(f"{notified.url}/old"))
    ok(as_partner.complaint_notification_update(notified.url))
    assert ok(as_partner.complaint_notification_query())["url"] == notified.url

    sale = sell()
    for event, action in [("CREATE", "CREATE_COMPLAINT"), ("STATE_CHANGE", "CONTINUE_COMPLAINT")]:
        complaint_id = lone_wechat.steer("complain", payment_id=sale.id, text="茶凉了")["complaint_id"]
        notice = as_partner.callback(*notified.received.get(timeout=TIMEOUT))
        assert notice["event_type"] == f"COMPLAINT.{event}"
        assert notice["resource"] == {"complaint_id": complaint_id, "action_type": action}
    detail = ok(as_partner.complaint_detail_query(complaint_id))
    assert (detail["complainted_mchid"], detail["user_complaint_times"]) == (sale.seller, 2)
    assert refusal(as_merchant.complaint_detail_query(complaint_id)) == MISSING
    path = f"/v3/merchant-service/complaints-v2/{complaint_id}/response"
    assert as_partner.post(path, complainted_mchid=as_partner.id, response_content="抱歉")[0] == 400
    assert as_partner.post(path, complainted_mchid=sale.seller, response_content="抱歉")[0] == 204
