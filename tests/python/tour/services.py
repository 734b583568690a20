"""Home services: workers, jobs for now, booked slots and errands."""

from harness.polling import eventually

from .party import HOME, REASON, WEEK, unique


def visit(tour):
    category = unique()
    terms = {"name": {"en": "Dog walking", "zh": "遛狗"}, "minutes": 60, "on_sale": True}
    terms["pricing"] = {"by": "hour", "hourly_fen": 5000}
    rules = {"travel_minutes": 0, "remind_late_seconds": 1, "overdue_seconds": 1}
    tour.admin("/api/admin/category/save", category_id=category, **terms, rules=rules)
    tour.stranger("/api/service/categories")
    customer = tour.customer()
    address_id = customer.save_address()
    worker = hire(tour, category)
    job_for_now(tour, category, customer, worker)
    booked_jobs(tour, category, customer, worker)
    job_by_the_item(tour, customer)
    errand(tour, customer, address_id)

    tour.admin("/api/admin/worker/suspend", worker_id=worker.user_id, suspended=False, reason=REASON)
    worker("/api/worker/statements")
    worker("/api/worker/earnings")
    worker("/api/worker/offline")
    customer("/api/address/list")
    customer("/api/address/remove", address_id=customer.save_address())


def hire(tour, category):
    worker, merchant = tour.customer(), {"merchant_id": tour.merchant_id}
    worker("/api/worker/apply", **merchant, skills=[category])
    tour.owner("/api/admin/worker/list", **merchant)
    tour.owner("/api/admin/worker/review", **merchant, worker_id=worker.user_id, approve=True, reason=REASON)
    worker("/api/worker/online", position=HOME)
    worker("/api/worker/profile")
    return worker


def job_for_now(tour, category, customer, worker):
    job = customer.pay(customer("/api/job/create", category=category, minutes=60))
    eventually(lambda: worker("/api/job/pool")["items"])
    worker("/api/job/grab", **job)
    worker("/api/job/detail", **job)
    worker("/api/job/arrive", **job, code=customer("/api/job/progress", **job)["arrival_code"])
    worker("/api/job/propose-extra", **job, name="洗澡", price_fen=2000, minutes=30)
    customer("/api/job/decline-extra", **job)
    worker("/api/job/finish", **job)
    customer("/api/job/accept", **job, stars=5)
    customer("/api/job/claim", **job, amount_fen=1000, reason=REASON)
    tour.admin("/api/admin/job/decide-claim", **job, amount_fen=500, reason=REASON)
    worker("/api/job/list")
    tour.owner("/api/admin/job/list", merchant_id=tour.merchant_id)
    tour.owner("/api/admin/job/detail", **job)

    late = customer.pay(customer("/api/job/create", category=category, minutes=60))
    worker("/api/job/grab", **late)
    tour.wait(seconds=2)
    customer("/api/job/redispatch", **late)
    customer("/api/job/cancel", **late, accepted_fee_fen=0)


def booked_jobs(tour, category, customer, worker):
    owner, merchant = tour.owner, {"merchant_id": tour.merchant_id}
    terms = {"weekdays": WEEK, "from": "08:00", "to": "12:00", "slot_minutes": 60, "gap_minutes": 0}
    terms |= {"capacity": 2, "centre": HOME, "radius_metres": 5000}
    plan = {"plan_id": owner("/api/admin/plan/create", **merchant, category=category, terms=terms)["plan_id"]}
    owner("/api/admin/plan/list", **merchant)
    customer("/api/service/plans", category=category, **HOME)
    customer("/api/service/workers", **plan)

    def slot():
        listed = customer("/api/service/slots", **plan)["items"][-8]
        return {"plan_version": listed["plan_version"], "start": listed["start"]}

    job = customer.pay(customer("/api/job/book", **plan, **slot()))
    owner("/api/admin/plan/update", **plan, terms=terms | {"from": "13:00", "to": "17:00"})
    eventually(lambda: customer("/api/order/detail", **job)["state"], lambda state: state == "displaced")
    customer("/api/job/reschedule", **job, **slot())
    owner("/api/admin/job/assign", **job, worker_id=worker.user_id, reason=REASON)
    worker("/api/job/decline", **job)
    customer("/api/job/cancel", **job, accepted_fee_fen=0)
    customer("/api/job/undo-cancel", **job)


def job_by_the_item(tour, customer):
    category, name = unique(), {"en": "Shoes", "zh": "鞋"}
    terms = {"name": name, "minutes": 30, "on_sale": True, "split": {"commission": "0.1", "worker": "0.6"}}
    terms["pricing"] = {"by": "item", "items": [{"item_id": "shoes", "name": name, "price_fen": 3000}]}
    terms["form"] = [{"key": "size", "label": name, "kind": "number"}]
    tour.admin("/api/admin/category/save", category_id=category, **terms)
    customer("/api/job/create", category=category, items={"shoes": 2}, answers={"size": 42})


def errand(tour, customer, address_id):
    tour.admin("/api/admin/category/list")
    tour.admin("/api/admin/category/save", category_id="errand", on_sale=True)
    kept, spare = (
        {"parcel_id": customer("/api/parcel/save", tracking={"carrier": "SF", "number": number})["parcel_id"]}
        for number in "12"
    )
    customer("/api/parcel/list")
    customer("/api/parcel/fetch", **kept, pickup_address_id=address_id)
    customer("/api/parcel/remove", **spare)
