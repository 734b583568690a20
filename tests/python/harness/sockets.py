"""Clients of the deployed WebSocket API."""

from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest
import websocket


@pytest.fixture(scope="session")
def socket_url(stack):
    """The stage at the emulator's own address, since not every system resolves `*.localhost`.

    The functions post to the stage too, so they are given the same address.
    """
    stage = urlsplit(stack.outputs["SocketUrl"])
    api_id = stage.hostname.split(".")[0]
    url = f"ws://{urlsplit(stack.emulator.url).netloc}/_aws/execute-api/{api_id}{stage.path}"
    functions = stack.emulator.client("lambda")
    for function in functions.get_paginator("list_functions").paginate().search("Functions[]"):
        settings = function.get("Environment", {}).get("Variables", {})
        if settings.get("SOCKET_URL") == stack.outputs["SocketUrl"]:
            functions.update_function_configuration(
                FunctionName=function["FunctionName"],
                Environment={"Variables": settings | {"SOCKET_URL": url}},
            )
    return url


@pytest.fixture
def connect_socket(socket_url):
    with ExitStack() as connections:

        def connect(token):
            socket = websocket.create_connection(f"{socket_url}?token={token}", timeout=30)
            connections.callback(socket.close)
            return socket

        yield connect
