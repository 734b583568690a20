"""The AWS emulator: the one at AWS_ENDPOINT_URL, or else a MiniStack with IAM enforced."""

import os
import signal
import socket
import subprocess
from contextlib import suppress
from dataclasses import dataclass

import boto3
import pytest

from .polling import eventually
from .tools import REGION, SCRIPTS, environment, running


@dataclass
class Emulator:
    url: str

    def client(self, service):
        session = boto3.Session("test", "test", region_name=REGION)
        return session.client(service, endpoint_url=self.url)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@pytest.fixture(scope="session")
def emulator(tmp_path_factory):
    if url := os.environ.get("AWS_ENDPOINT_URL"):
        yield Emulator(url)
        return

    folder = tmp_path_factory.mktemp("ministack")
    port = free_port()
    url = f"http://127.0.0.1:{port}"
    settings = environment(
        AUTH="true",
        BIND_HOST="127.0.0.1",
        GATEWAY_PORT=str(port),
        LAMBDA_EXECUTOR="local",
        TMPDIR=str(folder),
        # Its functions inherit this, and would call AWS without it.
        AWS_ENDPOINT_URL=url,
        # These two would listen on every interface.
        IOT_MTLS_ENABLED="0",
        SFTP_ENABLED="0",
        # With a Docker daemon in reach, it would remove containers that it takes for its own.
        DOCKER_HOST=f"unix://{folder}/no-docker",
    )
    print(f"MiniStack logs to {folder}/log")
    with open(folder / "log", "w") as log:
        options = {"env": settings, "stdout": log, "stderr": subprocess.STDOUT, "process_group": 0}
        with running([SCRIPTS / "ministack"], **options) as process:
            try:
                eventually(lambda: is_listening(port), seconds=60)
                yield Emulator(url)
            finally:
                # Its warm functions are in its process group.
                with suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGTERM)
