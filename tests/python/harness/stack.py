"""The real templates and Lambda binaries, deployed with the SAM CLI."""

import json
import shutil
import uuid
from dataclasses import dataclass
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from .emulator import Emulator
from .tools import NIGHTDESK, ROOT, SAM, run

BINARIES = ["nightdesk-api", "nightdesk-admin", "nightdesk-events", "nightdesk-enrolment"]


@dataclass
class Stack:
    emulator: Emulator
    name: str
    outputs: dict

    def function_name(self, handler):
        return f"{self.name}-{handler}"

    def invoke(self, handler, sample):
        """Invokes a function with one of the samples in events/."""
        event = (ROOT / "events" / sample).read_bytes()
        reply = self.emulator.client("lambda").invoke(FunctionName=self.function_name(handler), Payload=event)
        assert "FunctionError" not in reply, reply["Payload"].read()
        return json.loads(reply["Payload"].read() or "null")

    def dead_letters(self):
        reply = self.emulator.client("sqs").receive_message(
            QueueUrl=self.outputs["DeadLettersUrl"], MaxNumberOfMessages=10, VisibilityTimeout=0
        )
        return [message["Body"] for message in reply.get("Messages", [])]


def stage(folder):
    """Copies the templates beside zips of the debug build, which must never land where `make deploy` looks."""
    shutil.copy(ROOT / "samconfig.toml", folder)
    shutil.copytree(ROOT / "infra", folder / "infra", ignore=shutil.ignore_patterns("local"))
    for binary in BINARIES:
        bootstrap = folder / "target/lambda" / binary / "bootstrap"
        bootstrap.parent.mkdir(parents=True)
        run("strip", "-o", bootstrap, NIGHTDESK.with_name(binary))
        with ZipFile(bootstrap.with_suffix(".zip"), "w", ZIP_DEFLATED, compresslevel=1) as archive:
            archive.write(bootstrap, bootstrap.name)
        bootstrap.unlink()


@pytest.fixture(scope="session")
def stack(emulator, wechat, tmp_path_factory):
    # A fresh name lets the suite run again on an emulator that stays up.
    name = f"test-{uuid.uuid4().hex[:8]}"
    secret = emulator.client("secretsmanager").create_secret(
        Name=f"{name}-wechat", SecretString=json.dumps(wechat.settings())
    )
    parameters = [
        f"WechatSecretArn={secret['ARN']}",
        f"WechatPayUrl={wechat.url}",
        f"WechatAccountsUrl={wechat.url}",
        f"SmsUrl={wechat.url}",
    ]
    folder = tmp_path_factory.mktemp("deploy")
    stage(folder)
    options = ["--config-file", folder / "samconfig.toml", "--config-env", "local", "--stack-name", name]
    run(
        *[SAM, "deploy", *options, "--parameter-overrides", *parameters],
        cwd=folder,
        AWS_ENDPOINT_URL=emulator.url,
    )
    [described] = emulator.client("cloudformation").describe_stacks(StackName=name)["Stacks"]
    return Stack(
        emulator, name, {output["OutputKey"]: output["OutputValue"] for output in described["Outputs"]}
    )


@pytest.fixture
def no_dead_letters(stack):
    yield
    assert stack.dead_letters() == []
