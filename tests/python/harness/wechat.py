"""The WeChat simulator, in a process of its own. It serves the vendors' and voucher platforms' too."""

import subprocess
from dataclasses import dataclass

import pytest
import requests

from .tools import NIGHTDESK, running


@dataclass
class Wechat:
    url: str

    def settings(self):
        return self.call("GET", "settings")

    def pay(self, payment_id, notifications=1):
        """Returns the HTTP status with which each notification was answered."""
        body = {"payment_id": payment_id, "notifications": notifications}
        return self.call("POST", "pay", json=body)["statuses"]

    def totals(self, order_id):
        return self.call("GET", "totals", params={"prefix": order_id})

    def call(self, method, route, **request):
        reply = requests.request(method, f"{self.url}/simulator/{route}", timeout=60, **request)
        assert reply.ok, reply.text
        return reply.json()


@pytest.fixture(scope="session")
def wechat(tmp_path_factory):
    command = [NIGHTDESK, "wechat-simulator", "--port", "0", "--data", tmp_path_factory.mktemp("wechat")]
    with running(command, stdout=subprocess.PIPE, text=True) as process:
        ready = process.stdout.readline()
        assert ready.startswith("ready http://127.0.0.1:")
        yield Wechat(ready.split()[1])
