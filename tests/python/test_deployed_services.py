"""Workers racing for a job on the deployed stack, in real time."""

import uuid
from concurrent.futures import ThreadPoolExecutor

import pytest

from harness.api import Caller
from harness.orders import pay, reaches, stored
from harness.polling import eventually

pytestmark = pytest.mark.usefixtures("no_dead_letters")

HOME = {"latitude": 31.2304, "longitude": 121.4737, "system": "gcj02"}


def vetted_worker(stack, admin, merchant_id):
    worker = Caller(stack).sign_in("/api/auth/mini-program", code=f"user-{uuid.uuid4().hex}")
    worker.post("/api/worker/apply", merchant_id=merchant_id, skills=["housekeeping"])
    worker_id = worker.get("/api/user/profile")["user_id"]
    admin.post(
        "/api/admin/worker/review",
        merchant_id=merchant_id,
        worker_id=worker_id,
        approve=True,
        reason="已面试",
    )
    worker.post("/api/worker/online", position=HOME)
    return worker


def test_one_of_three_workers_grabs_a_job_and_earns_their_share(stack, wechat, admin, customer):
    categories = admin.get("/api/admin/category/list")["items"]
    category = next(category for category in categories if category["category_id"] == "housekeeping")
    rules = {"invite_after_seconds": 2, "assign_after_seconds": 600, "accept_after_seconds": 5}
    admin.post("/api/admin/category/save", **category | {"on_sale": True, "rules": rules})
    merchant_id = admin.post("/api/admin/merchant/create", name="好帮手家政")["merchant_id"]
    workers = [vetted_worker(stack, admin, merchant_id) for _ in range(3)]

    customer.post(
        "/api/address/save",
        name="张伟",
        phone="13800138000",
        district="黄浦区",
        line="人民大道 200 号",
        position=HOME,
    )
    order_id = customer.post("/api/job/create", category="housekeeping", minutes=120)["order_id"]
    assert pay(customer, wechat, order_id) == 10000
    (offered,) = eventually(
        lambda: workers[0].get("/api/job/pool")["items"], lambda jobs: jobs and jobs[0]["invited_until"]
    )
    assert (offered["district"], offered["pay_fen"]) == ("黄浦区", 6000)

    def grab(worker):
        return worker.send("POST", "/api/job/grab", json={"order_id": order_id}).status_code

    with ThreadPoolExecutor() as pool:
        statuses = list(pool.map(grab, workers))
    assert sorted(statuses) == [200, 409, 409]
    winner = workers[statuses.index(200)]
    assert winner.get("/api/job/detail", order_id=order_id)["brief"]["address"]["name"] == "张伟"

    code = customer.get("/api/job/progress", order_id=order_id)["arrival_code"]
    winner.post("/api/job/arrive", order_id=order_id, code=code)
    winner.post("/api/job/finish", order_id=order_id)
    reaches(admin, order_id, "completed")
    assert stored(admin, order_id)["entries"][-1]["postings_fen"]["worker_income"] == -6000
