"""That the deployed functions start, and that their roles bind them."""

import json
from urllib.parse import urlsplit

import pytest

from harness.api import Caller


@pytest.mark.parametrize("api", ["PublicApiUrl", "StaffApiUrl"])
def test_every_route_reaches_a_function_that_starts(stack, api):
    api_id = urlsplit(stack.outputs[api]).hostname.split(".")[0]
    pages = stack.emulator.client("apigatewayv2").get_paginator("get_routes").paginate(ApiId=api_id)
    routes = list(pages.search("Items[].RouteKey"))
    assert routes
    for route in routes:
        reply = Caller(stack).send(*route.split())
        # The gateway's own errors have no code.
        assert (reply.status_code < 500, "code" in reply.json()) == (True, True), f"{route}: {reply.text}"


def test_the_sweep_of_effects_runs_under_its_role(stack):
    assert stack.invoke("events-sweep-effects", "schedule.json") is None


def test_a_function_cannot_write_under_the_policy_of_one_that_reads(stack, admin):
    """The control: without it, the other tests would pass on an emulator that ignores IAM."""
    iam, functions = stack.emulator.client("iam"), stack.emulator.client("lambda")

    def role(handler):
        arn = functions.get_function_configuration(FunctionName=stack.function_name(handler))["Role"]
        return {"RoleName": arn.rpartition("/")[2], "PolicyName": "declared"}

    def create_merchant():
        return admin.send("POST", "/api/admin/merchant/create", json={"name": "控制组"}).status_code

    writer, reader = role("admin-merchant-create"), role("admin-merchant-list")
    may_write, may_read = (json.dumps(iam.get_role_policy(**of)["PolicyDocument"]) for of in (writer, reader))
    iam.put_role_policy(**writer, PolicyDocument=may_read)
    try:
        assert create_merchant() == 500
    finally:
        iam.put_role_policy(**writer, PolicyDocument=may_write)
    assert create_merchant() == 200
