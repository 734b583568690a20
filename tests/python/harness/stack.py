"""The real templates and Lambda binaries, deployed by the package's own script."""

import json
import os
import uuid
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

import pytest

from .emulator import Emulator
from .sms import SETTINGS as SMS_SETTINGS
from .tools import ROOT, SAM, SCRIPTS, run

DENIALS = ["AccessDenied", "Forbidden", "not authorized"]
SIMULATED = ["Ttlock", "Tuya", "Tjbrhk", "VoucherSimulator", "Kuaidi100", "Getui"]


@dataclass
class Stack:
    emulator: Emulator
    name: str
    package: Path
    alarm_topic: str
    outputs: dict = field(default_factory=dict)

    def deploy(self, *parameters):
        run(
            *["scripts/deploy", "local", *parameters],
            cwd=self.package,
            STACK=self.name,
            AWS_ENDPOINT_URL=self.emulator.url,
            PATH=f"{SAM.parent}:{SCRIPTS}:{os.environ['PATH']}",
        )
        [described] = self.emulator.client("cloudformation").describe_stacks(StackName=self.name)["Stacks"]
        self.outputs = {output["OutputKey"]: output["OutputValue"] for output in described["Outputs"]}

    def function_name(self, handler):
        return f"{self.name}-{handler}"

    def invoke(self, handler, sample):
        """Invokes a function with one of the samples in events/."""
        event = (ROOT / "events" / sample).read_bytes()
        reply = self.emulator.client("lambda").invoke(FunctionName=self.function_name(handler), Payload=event)
        assert "FunctionError" not in reply, reply["Payload"].read()
        return json.loads(reply["Payload"].read() or "null")

    @contextmanager
    def unscheduled(self, handler):
        """Keeps a function's schedule from running it."""
        functions, events = self.emulator.client("lambda"), self.emulator.client("events")
        arn = functions.get_function_configuration(FunctionName=self.function_name(handler))["FunctionArn"]
        [rule] = events.list_rule_names_by_target(TargetArn=arn)["RuleNames"]
        events.disable_rule(Name=rule)
        try:
            yield
        finally:
            events.enable_rule(Name=rule)

    def retire(self, handlers):
        """Ends these functions' warm processes. MiniStack polls for each, and hundreds bring it to a halt."""
        functions = self.emulator.client("lambda")
        for name in map(self.function_name, handlers):
            timeout = functions.get_function_configuration(FunctionName=name)["Timeout"]
            functions.update_function_configuration(FunctionName=name, Timeout=timeout)

    def log_lines(self, containing, since):
        """MiniStack gives the first 10,000 lines and no next page, so it must do the filtering."""
        search = self.emulator.client("logs").get_paginator("filter_log_events")
        pages = search.paginate(
            logGroupName=f"/nightdesk/{self.name}",
            filterPattern=f'"{containing}"',
            startTime=int(since * 1000),
        )
        return [line for line in pages.search("events[].message") if containing in line]

    def denials(self, since):
        """The lines in which functions have logged that AWS refused them something."""
        return [line for words in DENIALS for line in self.log_lines(words, since)]

    def dead_letters(self):
        reply = self.emulator.client("sqs").receive_message(
            QueueUrl=self.outputs["DeadLettersUrl"], MaxNumberOfMessages=10, VisibilityTimeout=0
        )
        return [message["Body"] for message in reply.get("Messages", [])]


@pytest.fixture(scope="session")
def stack(emulator, wechat, sms, package):
    # A fresh name lets the suite run again on an emulator that stays up.
    name = f"test-{uuid.uuid4().hex[:8]}"
    secret = emulator.client("secretsmanager").create_secret(
        Name=f"{name}-wechat", SecretString=json.dumps(wechat.settings() | {"sms": SMS_SETTINGS})
    )
    topic = emulator.client("sns").create_topic(Name=f"{name}-alarms")["TopicArn"]
    parameters = [
        f"AlarmTopicArn={topic}",
        f"WechatSecretArn={secret['ARN']}",
        f"WechatPayUrl={wechat.url}",
        f"WechatAccountsUrl={wechat.url}",
        f"SmsUrl={sms.url}",
        *[f"{vendor}Url={wechat.url}" for vendor in SIMULATED],
    ]
    stack = Stack(emulator, name, package, topic)
    stack.deploy(*parameters)
    return stack


@pytest.fixture
def no_dead_letters(stack):
    yield
    assert stack.dead_letters() == []
