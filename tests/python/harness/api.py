"""Callers of the deployed HTTP APIs."""

import uuid
from dataclasses import dataclass, replace
from urllib.parse import urlsplit

import pytest
import requests

from .stack import Stack
from .tools import NIGHTDESK, run


@dataclass
class Caller:
    stack: Stack
    token: str | None = None

    def get(self, path, **query):
        return data(self.send("GET", path, params=query))

    def post(self, path, /, **body):
        return data(self.send("POST", path, json=body))

    def send(self, method, path, headers=None, **request):
        api = "StaffApiUrl" if path.startswith("/api/admin/") else "PublicApiUrl"
        # The emulator routes by this header, so the API's name need not resolve.
        headers = {"Host": urlsplit(self.stack.outputs[api]).netloc, **(headers or {})}
        if self.token:
            headers["Authorization"] = f"Bearer {self.token}"
        return requests.request(
            method, self.stack.emulator.url + path, headers=headers, timeout=60, **request
        )

    def sign_in(self, path, **credentials):
        return replace(self, token=self.post(path, device_id="phone", **credentials)["token"])


def data(reply):
    assert reply.status_code == 200, f"{reply.request.path_url}: {reply.status_code} {reply.text}"
    return reply.json()["data"]


@pytest.fixture(scope="session")
def admin_session(stack):
    password = uuid.uuid4().hex
    run(
        *[NIGHTDESK, "first-admin", "--table", stack.outputs["TableName"], "--username", "owner"],
        NIGHTDESK_PASSWORD=password,
        AWS_ENDPOINT_URL=stack.emulator.url,
    )
    password = uuid.uuid4().hex
    run(
        *[NIGHTDESK, "reset-password", "--table", stack.outputs["TableName"], "--username", "owner"],
        NIGHTDESK_PASSWORD=password,
        AWS_ENDPOINT_URL=stack.emulator.url,
    )
    return Caller(stack).post("/api/admin/auth/login", device_id="phone", username="owner", password=password)


@pytest.fixture
def admin(stack, admin_session):
    """With a new token for each test, since the suite can outlast one."""
    refresh = {"device_id": "phone", "refresh_token": admin_session["refresh_token"]}
    admin_session |= Caller(stack).post("/api/auth/refresh", **refresh)
    return Caller(stack, admin_session["token"])


@pytest.fixture
def customer(stack):
    return Caller(stack).sign_in("/api/auth/mini-program", code=f"user-{uuid.uuid4().hex}")
