"""A stock MQTT client as a Shelly, and the command that sets a relay up."""

import hashlib
import json
import re
import subprocess
from urllib.parse import urlsplit

import pytest
from cryptography import x509

from dev_stack import BINARY, DIRECT, DevStack
from harness.polling import eventually
from shelly import TIMEOUT, Shelly


@pytest.fixture(scope="module")
def dev(tmp_path_factory):
    with DevStack(tmp_path_factory.mktemp("data"), "--clock", "2027-01-06T12:00:00+08:00") as dev:
        dev.admin = dev.post("/dev/login", name="admin", role="admin")["token"]
        yield dev


def enrol(dev, table, kind="power_relay"):
    dev.post(
        "/api/admin/resource/create", dev.admin, venue_id="pool", resource_id=table, name=table, capacity=4
    )
    return dev.post("/api/admin/device/enrol", dev.admin, resource_id=table, kind=kind, driver="shelly")


def connect(credentials):
    broker = urlsplit(credentials["mqtt_url"])
    return Shelly(credentials, broker.hostname, broker.port)


def shown(dev, credentials):
    devices = dev.get("/api/admin/device/list", dev.admin, venue_id="pool", limit=100)["items"]
    return next(device for device in devices if device["device_id"] == credentials["device_id"])


def test_a_visit_survives_a_restart_and_a_late_command(dev):
    credentials = enrol(dev, "bench")
    assert shown(dev, credentials)["status"] == "never_connected"
    player = dev.post("/dev/login", name="player")["token"]
    with connect(credentials) as relay:
        relay.until_told(on=False)
        order = {
            "order_id": dev.post("/api/order/create", player, resource_id="bench", minutes=60)["order_id"]
        }
        payment = dev.post("/api/order/pay", player, **order, channel="mini_program")
        dev.post("/dev/pay", payment_id=payment["payment_id"])
        relay.until_told(toggle_after=120)
        # The paid hour and its grace, once the relay has said that it is on.
        old_src, old_command = relay.until_told(toggle_after=4500)
        assert dev.get("/api/order/detail", player, **order)["state"] == "in_use"

    dev.post("/dev/clock/advance", seconds=40)
    with connect(credentials) as restarted:
        restarted.until_told(toggle_after=4460)
        dev.post("/api/order/checkout", player, **order)
        restarted.until_told(on=False)

        restarted.answer({"method": "Switch.Set", "src": old_src, "params": old_command})
        restarted.until_told(on=True)
        restarted.until_told(on=False)


def test_a_door_strike_gets_one_short_pulse(dev):
    credentials = enrol(dev, "booth", "door")
    with connect(credentials) as relay:
        unlock = dev.post(
            "/api/admin/door/open", dev.admin, device_id=credentials["device_id"], reason="A test"
        )
        relay.until_told(on=True, toggle_after=5)
        eventually(lambda: dev.get("/api/door/status", dev.admin, **unlock)["progress"] == "confirmed")
        dev.post("/dev/clock/advance", seconds=30)
        assert relay.switchings.empty()


@pytest.mark.parametrize("topic", ["{other}/online", "{other}/rpc", "{own}/rpc"])
def test_a_relay_cannot_speak_for_another_or_command_itself(dev, topic):
    own, other = (enrol(dev, f"{name}-{len(topic)}") for name in ["own", "other"])
    with connect(own) as relay:
        relay.client.publish(
            topic.format(own=own["topic_prefix"], other=other["topic_prefix"]), "true", qos=1
        )
        assert relay.closed.wait(TIMEOUT)


def set_up(dev, tmp_path, credentials, path="/dev/shelly"):
    file = tmp_path / "relay.json"
    file.write_text(json.dumps(credentials))
    command = [BINARY, "set-up-relay", "--address", dev.url + path, str(file)]
    return subprocess.run(command, check=False, capture_output=True, text=True)


def test_one_command_connects_a_relay_and_locks_it(dev, tmp_path):
    certificate = "-----BEGIN CERTIFICATE-----\n" + "A" * 3000
    credentials = enrol(dev, "new") | {"certificate_pem": certificate, "private_key_pem": "a key"}
    told = set_up(dev, tmp_path, credentials)
    assert told.returncode == 0, told.stderr
    dev.post("/api/admin/device/test", dev.admin, device_id=credentials["device_id"])
    assert dev.get("/dev/device", resource_id="new")["powered"]

    settings = json.load(DIRECT.open(f"{dev.url}/dev/shelly/rpc"))
    assert settings["Shelly.PutTLSClientCert"] == certificate
    root = x509.load_pem_x509_certificate(settings["Shelly.PutUserCA"].encode())
    assert "CN=Amazon Root CA 1" in root.subject.rfc4514_string()
    assert {"use_client_cert": True, "enable_control": False}.items() <= settings["MQTT.SetConfig"].items()
    assert {"initial_state": "off", "in_mode": "detached"}.items() <= settings["Switch.SetConfig:3"].items()
    [password] = re.findall(r"web page is (\w+)", told.stdout)
    ha1 = hashlib.sha256(f"admin:shellypro4pm-virtual:{password}".encode()).hexdigest()
    assert settings["Shelly.SetAuth"]["ha1"] == ha1


def test_the_command_names_a_wrong_file_or_address(dev, tmp_path):
    credentials = enrol(dev, "unlucky")
    assert "is not a Shelly's file" in set_up(dev, tmp_path, credentials | {"relay_id": None}).stderr
    assert "is not a Shelly of the second" in set_up(dev, tmp_path, credentials, "/elsewhere").stderr
