"""examples/controller.py, a stock MQTT client, runs a billiard table of `nightdesk dev`."""

import ipaddress
import json
import re
import ssl
import subprocess
import sys
import threading
import uuid
from contextlib import ExitStack
from datetime import UTC, datetime, timedelta
from functools import partial

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from cable import Cable
from controller import Controller, Hardware
from dev_stack import ROOT, DevStack
from harness import polling
from harness.tools import environment, running

eventually = partial(polling.eventually, every=0.02)
# At the demo's 2800 an hour, half an hour and the deposit.
PAID_FEN = 1400 + 2000


class Venue:
    """The demo's billiard hall, whose clock stands still until it is moved."""

    def __init__(self, stack):
        self.stack = stack
        self.token = stack.post("/dev/login", name="boss", role="admin")["token"]
        self.now = seconds(stack.get("/dev/clock")["now"])
        self.post("webhook/set", url="https://staff.example/alerts", format="json")

    def get(self, route, **query):
        return self.stack.get(f"/api/admin/{route}", self.token, **query)

    def post(self, route, **body):
        return self.stack.post(f"/api/admin/{route}", self.token, **body)

    def advance(self, by):
        self.now = seconds(self.stack.post("/dev/clock/advance", seconds=by)["now"])


class Pins(Hardware):
    def __init__(self):
        self.on, self.unlocks = False, 0

    def switch(self, on):
        self.on = on

    def unlock(self):
        self.unlocks += 1


class Device:
    """The example, on the venue's clock and behind a cable. It starts unplugged."""

    def __init__(self, venue, resource_id, kind, cleanup):
        enrolled = venue.post("device/enrol", resource_id=resource_id, kind=kind)
        self.venue, self.id, self.pins = venue, enrolled["device_id"], Pins()
        self.cable = cleanup.enter_context(Cable(enrolled["mqtt_url"]))
        self.cable.cut()
        self.client = Controller(enrolled | {"mqtt_url": self.cable.url}, self.pins, lambda: venue.now)
        self.client.mqtt.reconnect_delay_set(0.05, 0.05)

        # What arrives, whether or not the client acts on it.
        self.commands, obey = [], self.client.obey
        self.client.obey = lambda command: (self.commands.append(command["command_id"]), obey(command))

        stop = threading.Event()
        thread = threading.Thread(target=self.client.run, args=[stop])
        thread.start()
        cleanup.callback(thread.join)
        cleanup.callback(stop.set)

    def health(self):
        listed = self.venue.get("device/list", venue_id="pool", limit=100)["items"]
        return next(device for device in listed if device["device_id"] == self.id)

    def is_heard(self):
        eventually(lambda: seconds(self.health()["last_heartbeat_at"]), lambda at: at == self.venue.now)

    def plug_in(self):
        self.cable.mend()
        self.is_heard()

    def cut_off(self):
        self.cable.cut()
        eventually(self.health, lambda health: not health["connected"])

    def holds_power_until(self, instant):
        eventually(lambda: self.client.desired, lambda desired: desired["power_until"] == instant)
        eventually(lambda: self.pins.on, lambda on: on == (self.venue.now < instant))


class Table:
    def __init__(self, venue, cleanup):
        self.venue, self.stack, self.cleanup = venue, venue.stack, cleanup
        self.id = venue.post("resource/create", venue_id="pool", name="Bench", capacity=4)["resource_id"]
        self.relay = self.add("power_relay")
        self.player = self.stack.post("/dev/login", name=uuid.uuid4().hex)["token"]

    def add(self, kind):
        return Device(self.venue, self.id, kind, self.cleanup)

    def walk_in(self):
        order = self.stack.post("/api/order/create", self.player, resource_id=self.id, minutes=30)
        self.order_id = order["order_id"]
        self.stack.post("/dev/pay", payment_id=self.act("pay", channel="mini_program")["payment_id"])

    def start(self):
        self.relay.plug_in()
        self.walk_in()
        self.has_started()

    def has_started(self):
        order = eventually(self.order, lambda order: order["state"] == "in_use")
        self.relay.holds_power_until(seconds(order["visit"]["power_until"]))
        assert self.relay.pins.on
        return order

    def play(self, minutes):
        """In steps shorter than the two minutes of silence that make an outage."""
        for _ in range(minutes):
            self.venue.advance(60)
            self.relay.is_heard()

    def act(self, action, **body):
        return self.stack.post(f"/api/order/{action}", self.player, order_id=self.order_id, **body)

    def order(self):
        return self.venue.get("order/detail", order_id=self.order_id)

    def open_cases(self):
        cases = self.venue.get("case/list", venue_id="pool")["items"]
        return [case["matter"]["kind"] for case in cases if case["resource_id"] == self.id]

    def alerts(self):
        cases = [alert["body"]["case"] for alert in self.stack.get("/dev/sent")["webhook"]]
        return [case["matter"]["kind"] for case in cases if case["resource_id"] == self.id]

    def has_settled(self, fee_fen):
        totals = self.stack.get("/dev/gateway", order_id=self.order_id)
        assert (totals["paid_fen"], totals["refunded_fen"]) == (PAID_FEN, PAID_FEN - fee_fen)
        order = self.order()
        assert (order["state"], order["fee_fen"]) == ("settled", fee_fen)


def seconds(instant):
    return instant and int(datetime.fromisoformat(instant).timestamp())


@pytest.fixture(scope="module")
def venue(tmp_path_factory):
    with DevStack(tmp_path_factory.mktemp("hall"), "--clock", "2027-01-06T12:00:00+08:00") as stack:
        yield Venue(stack)


@pytest.fixture
def bench(venue):
    with ExitStack() as cleanup:
        yield Table(venue, cleanup)
        assert venue.stack.get("/dev/audit") == {"violations": []}


def test_a_paid_walk_in_starts_only_once_the_controller_confirms_power(venue, bench):
    bench.walk_in()
    venue.advance(90)
    assert (bench.order()["state"], bench.relay.pins.on) == ("starting", False)

    bench.relay.plug_in()
    visit = bench.has_started()["visit"]
    assert (seconds(visit["start"]), seconds(visit["end"])) == (venue.now, venue.now + 30 * 60)


def test_an_outage_pauses_the_bill_and_raises_one_alert(venue, bench):
    bench.start()
    bench.play(minutes=3)
    bench.relay.cut_off()
    cut_at = venue.now
    venue.advance(119)
    assert bench.alerts() == []

    venue.advance(12 * 60 - 119)
    order = bench.order()
    assert (seconds(order["visit"]["paused_since"]), order["fee_fen"]) == (cut_at, 140)
    assert bench.open_cases() == bench.alerts() == ["device_offline"]
    assert bench.relay.pins.on

    bench.relay.plug_in()
    assert (bench.order()["visit"]["paused_since"], bench.open_cases()) == (None, [])
    bench.play(minutes=3)
    bench.act("checkout")
    bench.has_settled(fee_fen=280)
    assert bench.alerts() == ["device_offline"]


def test_a_reconnect_brings_the_current_power_state_and_no_old_unlock(venue, bench):
    door = bench.add("door")
    door.plug_in()
    bench.start()

    def unlock():
        return venue.post("door/open", device_id=door.id, reason="Locked out")["command_id"]

    door.cut_off()
    bench.relay.cut_off()
    unlock()
    venue.post("order/end", order_id=bench.order_id, reason="Closing")
    venue.advance(30)
    assert bench.relay.pins.on

    door.plug_in()
    bench.relay.plug_in()
    bench.relay.holds_power_until(0)
    venue.advance(3)
    # Commands arrive in order, so the old one would have come before this.
    fresh = unlock()
    eventually(lambda: door.pins.unlocks)
    assert (set(door.commands), door.pins.unlocks) == ({fresh}, 1)


def test_an_unlock_is_carried_out_once_and_confirmed(venue, bench):
    door = bench.add("door")
    door.plug_in()
    bench.start()
    command = venue.stack.post("/api/door/open", bench.player, order_id=bench.order_id)
    eventually(lambda: venue.stack.get("/api/door/status", bench.player, **command)["confirmed_at"])

    with door.client.lock:
        for command_id, life in [(command["command_id"], 30), ("expired", 0)]:
            door.client.obey({"command_id": command_id, "action": "unlock", "expires_at": venue.now + life})
    assert door.pins.unlocks == 1


@pytest.mark.parametrize("by", ["customer", "staff"])
def test_the_power_goes_off_at_a_checkout(venue, bench, by):
    bench.start()
    bench.play(minutes=3)
    if by == "customer":
        bench.act("checkout")
    else:
        venue.post("order/end", order_id=bench.order_id, reason="Closing")
    bench.relay.holds_power_until(0)
    bench.has_settled(fee_fen=140)


def test_the_power_goes_off_at_the_automatic_checkout(venue, bench):
    bench.start()
    bench.play(minutes=30 + 6)
    assert (bench.order()["state"], bench.relay.pins.on) == ("in_use", True)
    venue.advance(60)
    bench.relay.holds_power_until(0)
    bench.has_settled(fee_fen=1400)
    assert bench.alerts() == []


@pytest.mark.parametrize("reconnects", [True, False])
def test_the_power_goes_off_after_an_outage_has_settled_the_visit(venue, bench, reconnects):
    bench.start()
    deadline = seconds(bench.order()["visit"]["power_until"])
    bench.play(minutes=3)
    bench.relay.cut_off()
    venue.advance(30 * 60)
    bench.has_settled(fee_fen=140)
    assert bench.relay.pins.on, "it cannot have heard"

    if reconnects:
        bench.relay.plug_in()
    else:
        venue.advance(deadline - venue.now)
    eventually(lambda: not bench.relay.pins.on)
    assert bench.alerts() == ["device_offline"]


def self_signed():
    """A certificate for loopback and its key, as PEM."""
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name = x509.Name.from_rfc4514_string(f"CN={uuid.uuid4().hex}")
    day = timedelta(days=1)
    certificate = (
        x509.CertificateBuilder(
            name, name, key.public_key(), x509.random_serial_number(), now - day, now + day
        )
        .add_extension(
            x509.SubjectAlternativeName([x509.IPAddress(ipaddress.ip_address("127.0.0.1"))]), False
        )
        .sign(key, hashes.SHA256())
    )
    pem = serialization.Encoding.PEM
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    return certificate.public_bytes(pem).decode(), private.decode()


def first_output(command, folder, **settings):
    output = folder / "output"
    with output.open("w") as file, running(command, cwd=folder, stdout=file, env=environment(**settings)):
        return eventually(output.read_text, lambda text: text.endswith("\n"))


def test_the_pages_lines_switch_the_power_on_directly_and_through_mutual_tls(tmp_path):
    [lines] = re.findall(r"```sh\n(.*?)```", (ROOT / "docs/devices.md").read_text(), re.DOTALL)
    *set_up, last = lines.splitlines()
    _, script, file = last.partition("#")[0].split()
    command = [sys.executable, ROOT / script, file]

    with DevStack(tmp_path / "data") as stack:
        script = "\n".join(set_up).replace("http://127.0.0.1:8080", stack.url)
        subprocess.run(["sh", "-e"], input=script, cwd=tmp_path, text=True, check=True)
        assert first_output(command, tmp_path) == "power on\n"

        (brokers, brokers_key), (certificate, key) = self_signed(), self_signed()
        (tmp_path / "root.pem").write_text(brokers)
        (tmp_path / "broker.pem").write_text(brokers + brokers_key)
        tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH, cadata=certificate)
        tls.verify_mode = ssl.CERT_REQUIRED
        tls.load_cert_chain(tmp_path / "broker.pem")
        device = json.loads((tmp_path / file).read_text())
        with Cable(device["mqtt_url"], tls) as cable:
            device |= {"mqtt_url": cable.url, "certificate_pem": certificate, "private_key_pem": key}
            (tmp_path / file).write_text(json.dumps(device))
            assert first_output(command, tmp_path, SSL_CERT_FILE=str(tmp_path / "root.pem")) == "power on\n"


def test_a_reservation_is_powered_from_the_schedule_with_no_network(venue, bench):
    bench.relay.plug_in()
    start = (venue.now // 1800 + 2) * 1800
    stay = {"resource_id": bench.id, "start": datetime.fromtimestamp(start, UTC).isoformat(), "minutes": 30}
    bench.order_id = venue.stack.post("/api/reservation/create", bench.player, **stay)["order_id"]
    venue.stack.post("/dev/pay", payment_id=bench.act("pay", channel="mini_program")["payment_id"])
    [booking] = eventually(lambda: bench.relay.client.schedule["bookings"])
    assert booking["from"] == start

    bench.relay.cut_off()
    venue.advance(start - venue.now)
    eventually(lambda: bench.relay.pins.on)
    venue.advance(booking["until"] - venue.now)
    eventually(lambda: not bench.relay.pins.on)
