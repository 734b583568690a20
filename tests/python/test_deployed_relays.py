"""A Shelly through the deployed rule and policy."""

import json
from urllib.parse import urlsplit

import pytest

from harness.polling import eventually
from shelly import Shelly

pytestmark = pytest.mark.usefixtures("no_dead_letters")


def test_a_relay_is_confined_by_the_stacks_policy_and_answers_through_its_rule(stack, admin):
    admin.post("/api/admin/merchant/create", merchant_id="relays", name="Relays")
    venue = {"venue_id": "relays"}
    prices = {"fallback_hourly_fen": 2800}
    admin.post(
        "/api/admin/venue/create",
        **venue,
        merchant_id="relays",
        name="Hall",
        preset="billiards",
        prices=prices,
    )
    admin.post("/api/admin/resource/create", **venue, resource_id="relay-1", name="1", capacity=4)
    credentials = admin.post(
        "/api/admin/device/enrol", resource_id="relay-1", kind="power_relay", driver="shelly"
    )
    device = {"device_id": credentials["device_id"]}

    iot = stack.emulator.client("iot")
    [certificate] = iot.list_thing_principals(thingName=credentials["relay_id"])["principals"]
    [policy] = iot.list_attached_policies(target=certificate)["policies"]
    for statement in json.loads(iot.get_policy(policyName=policy["policyName"])["policyDocument"])[
        "Statement"
    ]:
        for resource in statement["Resource"]:
            assert "/${iot:Connection.Thing.ThingName}" in resource
            assert not (resource.endswith("/shelly/rpc") and "iot:Publish" in statement["Action"])

    broker = urlsplit(stack.emulator.url)
    host = iot.describe_endpoint(endpointType="iot:Data-ATS")["endpointAddress"]
    with Shelly(credentials, broker.hostname, broker.port, websocket_host=host) as relay:
        admin.post("/api/admin/resource/power", resource_id="relay-1", on=True, minutes=5, reason="A test")
        assert 200 < relay.until_told(on=True)[1]["toggle_after"] <= 300
        eventually(
            lambda: (
                admin.get("/api/admin/resource/power-status", resource_id="relay-1")["progress"]
                == "confirmed"
            )
        )
    admin.post("/api/admin/device/remove", **device, reason="A test")
    assert iot.list_targets_for_policy(policyName=policy["policyName"])["targets"] == []
