"""Other people's clients against the vendors' simulators, beside the production drivers."""

import pytest
from cryptography.hazmat.primitives import padding
from cryptography.hazmat.primitives.ciphers import Cipher, algorithms, modes
from py_tjbrhk_toolkit.speaker.client import Client as Speaker
from ttlockwrapper import ttlock
from tuya_connector import TuyaOpenAPI

from dev_stack import DevStack


@pytest.fixture(scope="module")
def dev(tmp_path_factory):
    """On the real clock, which the clients put in their requests."""
    with DevStack(tmp_path_factory.mktemp("data")) as dev:
        dev.admin = dev.post("/dev/login", name="admin", role="admin")["token"]
        dev.cloud = dev.get("/dev/vendors")
        yield dev


@pytest.fixture(autouse=True)
def _no_proxy(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")


def login(dev, vendor):
    return dev.cloud["vendors"][vendor]["credentials"]


def device(dev, room, kind):
    """Gives its id, its vendor's id for it, and what someone standing at it finds."""
    devices = dev.get("/api/admin/device/list", dev.admin, venue_id="ktv", limit=100)["items"]
    [found] = [each for each in devices if (each["resource_id"], each["kind"]) == (room, kind)]
    device_id = found["device_id"]
    return (
        device_id,
        found["address"]["unit_id"],
        lambda: dev.get("/dev/device", resource_id=room)["devices"][device_id],
    )


def test_ttlockio(dev, monkeypatch):
    for name in ["API_URI", "TOKEN_CREATE_URL", "TOKEN_REFRESH_URL"]:
        monkeypatch.setattr(
            ttlock, name, getattr(ttlock, name).replace("https://euapi.ttlock.com", dev.cloud["url"])
        )
    account = login(dev, "ttlock")
    client = account["client_id"], account["secret"]
    with pytest.raises(ttlock.TTlockAPIError, match="10007"):
        ttlock.TTLock.get_token(*client, account["username"], "mistyped", "")
    token = ttlock.TTLock.get_token(*client, account["username"], account["password"], "")
    token = ttlock.TTLock.refresh_token(*client, token["refresh_token"], "")
    cloud = ttlock.TTLock(account["client_id"], token["access_token"])

    device_id, lock_id, seen = device(dev, "ktv-105", "door")
    assert (cloud.lock_state(lock_id), cloud.lock_electric_quantity(lock_id)) == (0, 90)
    assert cloud.unlock(lock_id)
    dev.post("/api/admin/door/open", dev.admin, device_id=device_id, reason="A test")
    assert seen()["unlocks"] == 2
    assert [record["recordType"] for record in cloud.get_lock_records_generator(lock_id, pageSize=1)] == [
        12,
        12,
    ]

    dev.post("/dev/device/network", device_id=device_id, connected=False)
    with pytest.raises(ttlock.TTlockAPIError, match="-3002"):
        cloud.unlock(lock_id)


def connect_to_tuya(dev, secret=None):
    account = login(dev, "tuya")
    cloud = TuyaOpenAPI(dev.cloud["url"], account["client_id"], secret or account["secret"])
    return cloud, cloud.connect()


def test_tuya_connector_with_a_breaker(dev):
    assert connect_to_tuya(dev, "mistyped")[1]["code"] == 1004
    cloud, _ = connect_to_tuya(dev)
    device_id, breaker, seen = device(dev, "ktv-106", "lights_and_sound")
    listed = cloud.get("/v1.0/iot-01/associated-users/devices", {"size": 2, "last_row_key": ""})["result"]
    assert (len(listed["devices"]), listed["has_more"]) == (2, True)

    dev.post(
        "/api/admin/resource/power", dev.admin, resource_id="ktv-106", on=True, minutes=5, reason="A test"
    )
    assert seen()["powered"]
    # This also has it use its refresh token.
    cloud.token_info.expire_time = 0
    status = {
        point["code"]: point["value"]
        for point in cloud.get(f"/v1.0/iot-03/devices/{breaker}/status")["result"]
    }
    assert status["switch"] is True
    assert 280 < status["countdown_1"] <= 300

    commands = {"commands": [{"code": "switch", "value": False}]}
    assert cloud.post(f"/v1.0/iot-03/devices/{breaker}/commands", commands)["success"]
    assert not seen()["powered"]
    dev.post("/dev/device/network", device_id=device_id, connected=False)
    assert cloud.post(f"/v1.0/iot-03/devices/{breaker}/commands", commands)["code"] == 2001


def test_tuya_connector_with_a_password_encrypted_by_another_library(dev):
    cloud, granted = connect_to_tuya(dev)
    device_id, lock, _ = device(dev, "ktv-106", "door")
    ticket = cloud.post(f"/v1.0/devices/{lock}/door-lock/password-ticket")["result"]
    outer = Cipher(algorithms.AES(login(dev, "tuya")["secret"].encode()), modes.ECB()).decryptor()
    key = outer.update(bytes.fromhex(ticket["ticket_key"]))[:16]
    padder = padding.PKCS7(128).padder()
    password = (
        Cipher(algorithms.AES(key), modes.ECB())
        .encryptor()
        .update(padder.update(b"4071926") + padder.finalize())
    )
    now = granted["t"] // 1000
    body = {"name": "the owner's", "password": password.hex(), "password_type": "ticket", "type": 0}
    body |= {"ticket_id": ticket["ticket_id"], "effective_time": now, "invalid_time": now + 3600}
    assert cloud.post(f"/v1.0/devices/{lock}/door-lock/temp-password", body)["success"]
    dev.post("/dev/clock/advance", seconds=3)
    assert dev.post("/dev/device/keypad", device_id=device_id, code="4071926")["opened"]


def test_the_speaker_toolkit(dev):
    device_id, speaker_id, seen = device(dev, "ktv-105", "speaker")
    with Speaker(login(dev, "tjbrhk")["secret"], speaker_id, base_url=dev.cloud["url"]) as speaker:
        assert speaker.notify("欢迎 & 再见", seq=7).ok
        assert speaker.notify("欢迎 & 再见", seq=7).errcode == 17
        assert speaker.notify("你好", token="mistyped").errcode == 9
    dev.post("/api/admin/device/test", dev.admin, device_id=device_id)
    assert seen()["announcements"] == ["欢迎 & 再见", "这是一条测试播报。"]
