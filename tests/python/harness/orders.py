"""Paying for an order on the deployed stack, and watching it move."""

from .polling import eventually


def pay(customer, wechat, order_id, notifications=1):
    payment = customer.post("/api/order/pay", order_id=order_id, channel="mini_program")
    assert wechat.pay(payment["payment_id"], notifications) == [204] * notifications
    return payment["amount_fen"]


def stored(admin, order_id):
    """Staff read the order as stored. The customer's view would move on with the clock, timer or no timer."""
    return admin.get("/api/admin/order/detail", order_id=order_id)


def reaches(admin, order_id, state, seconds=30):
    return eventually(lambda: stored(admin, order_id), lambda order: order["state"] == state, seconds)
