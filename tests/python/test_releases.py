"""A program written against any release keeps working, or the changelog says how to upgrade it."""

import json
from functools import cache

import pytest

from compatibility.changelog import unannounced, upgrade_steps
from compatibility.names import names
from compatibility.openapi import breaking_changes
from harness.tools import ROOT

RELEASES = sorted((ROOT / "tests/releases").iterdir())
each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)


def steps_since(release):
    return upgrade_steps((ROOT / "CHANGELOG.md").read_text(), release.name)


@each_release
def test_the_api_breaks_no_client_of_a_release(release):
    released, current = (json.loads((at / "openapi.json").read_text()) for at in [release, ROOT / "docs"])
    assert unannounced(breaking_changes(released, current), steps_since(release)) == []


@each_release
def test_every_released_code_topic_flag_and_stack_setting_is_still_there(release):
    released = set((release / "names.txt").read_text().splitlines())
    assert len({name.split()[0] for name in released}) >= 6
    assert unannounced(released - names(), steps_since(release)) == []


CHANGELOG = """
## 0.3.0
### Changed
- `/api/order/list` is faster.
### Upgrading
- `/api/order/pay` has no `channel`.
  `/api/order/start` is gone too.
- `SLOT_TAKEN` is gone, and `dev` has no `--port`.
## 0.2.0
### Upgrading
- `/api/job/create` is gone.
"""


@pytest.mark.parametrize(
    ("found", "since", "is_announced"),
    [
        ("POST /api/order/pay body.channel: is gone", "0.2.0", True),
        ("POST /api/order/start is gone", "0.2.0", True),
        ("the refusal SLOT_TAKEN is gone", "0.2.0", True),
        ("refusal SLOT_TAKEN 40901 409", "0.2.0", True),
        ("flag dev --port", "0.2.0", True),
        ("POST /api/job/create is gone", "0.1.0", True),
        ("POST /api/job/create is gone", "0.2.0", False),
        ("POST /api/order/pay body.order_id: is gone", "0.2.0", False),
        ("GET /api/order/list is gone", "0.2.0", False),
        ("flag dev --web", "0.2.0", False),
    ],
)
def test_a_break_passes_only_with_an_upgrade_step_that_names_it(found, since, is_announced):
    assert unannounced([found], upgrade_steps(CHANGELOG, since)) == ([] if is_announced else [found])


GONE = object()
PAY = "paths|/api/order/pay|post"
BODY = f"{PAY}|requestBody|content|application/json|schema"
LIST = "paths|/api/order/list|get"
SCHEMAS = "components|schemas"
ORDER = f"{SCHEMAS}|Order"
KEY = "components|parameters|IdempotencyKey"


@cache
def first_release():
    return json.loads((RELEASES[0] / "openapi.json").read_text())


def changes_after(place, change):
    """Plants a change in the first release's document, and compares a few routes that have every shape."""
    old, new = dict(first_release()), dict(first_release())
    routes = [
        "order/pay",
        "order/list",
        "device/poll",
        "admin/coupon/create",
        "admin/class/create",
        "job/create",
    ]
    old["paths"] = {f"/api/{route}": old["paths"][f"/api/{route}"] for route in routes}
    node, (*steps, last) = new, place.split("|")
    for step in steps:
        node[step] = dict(node[step])
        node = node[step]
    if change is GONE:
        del node[last]
    else:
        node[last] = change(node[last]) if callable(change) else change
    return "\n".join(breaking_changes(old, new))


def plus(item):
    return lambda items: [*items, item]


def without(word):
    return lambda items: [item for item in items if json.dumps(word) not in json.dumps(item)]


def renamed(old, new):
    return lambda node: json.loads(json.dumps(node).replace(f'"{old}"', f'"{new}"'))


def query(name, required):
    return {"in": "query", "name": name, "required": required, "schema": {"type": "string"}}


@pytest.mark.parametrize(
    ("place", "change", "report"),
    [
        ("paths|/api/order/pay", GONE, "POST /api/order/pay is gone"),
        ("paths|/api/order/pay", renamed("post", "put"), "POST /api/order/pay is gone"),
        (f"{PAY}|operationId", "pay", "another operationId"),
        (f"{PAY}|security", [{"bearer": [], "key": []}], "other credentials"),
        (
            f"{PAY}|description",
            "For staff whose role has the `operate` permission.",
            "the permission operate",
        ),
        (f"{PAY}|responses|200", GONE, "200: is gone"),
        (f"{PAY}|responses|200", renamed("application/json", "text/csv"), "application/json is gone"),
        (f"{BODY}|properties|channel", GONE, "body.channel: is gone"),
        (f"{BODY}|required", plus("tip_fen"), "body.tip_fen: is now required"),
        (f"{BODY}|properties|order_id", {"type": "integer"}, "body.order_id: string is gone"),
        (f"{BODY}|properties|order_id|not", {"const": "a"}, "body.order_id: not was None"),
        (f"{BODY}|properties|order_id", {"enum": ["a"]}, "body.order_id: string is gone"),
        (f"{LIST}|parameters", plus(query("venue_id", True)), "query.venue_id: is now required"),
        (f"{LIST}|parameters", without("cursor"), "query.cursor: is gone"),
        (f"{LIST}|parameters", renamed("uint32", "uint8"), "query.limit: maximum"),
        (f"{KEY}|schema|maxLength", 64, "maxLength was 128, and is 64"),
        (f"{KEY}|schema|minLength", 16, "minLength was 1, and is 16"),
        (f"{KEY}|schema|pattern", "^[a-z]+$", "pattern was None"),
        (f"{SCHEMAS}|Channel|oneOf", without("h5"), "body.channel: 'h5' is gone"),
        (f"{SCHEMAS}|Benefit|oneOf", without("save"), "body.benefit: type=save is gone"),
        (f"{SCHEMAS}|Benefit", renamed("most_fen", "cap_fen"), "body.benefit.most_fen: is gone"),
        (f"{SCHEMAS}|Answer|anyOf", without("boolean"), "body.answers.*: boolean is gone"),
        (f"{SCHEMAS}|Course|properties|popular|default", True, "the default was False"),
        (ORDER, renamed("due_fen", "owed_fen"), "200.data.items[].due_fen: is gone"),
        (f"{ORDER}|required", without("due_fen"), "due_fen: may now be missing"),
        (f"{ORDER}|properties|due_fen|type", ["integer", "null"], "due_fen: may now be null"),
        (f"{ORDER}|properties|due_fen|type", "number", "due_fen: may now be number"),
        (f"{ORDER}|properties|created_at|format", "date", "created_at: format was date-time"),
        (f"{SCHEMAS}|VisitState", renamed("in_use", "running"), "state: 'in_use' is gone"),
        (f"{SCHEMAS}|Command", renamed("codes", "pins"), "commands[].codes: is gone"),
        (f"{SCHEMAS}|Command", renamed("expires_at", "until"), "commands[].expires_at: is gone"),
        (f"{SCHEMAS}|OpenPayment|properties|params|additionalProperties", True, "params.*: may now be"),
        (f"{SCHEMAS}|Refusal|properties|reason|examples", without("SLOT_TAKEN"), "SLOT_TAKEN is gone"),
        ("components|securitySchemes|bearer|scheme", "basic", "security scheme"),
    ],
)
def test_a_breaking_change_is_named(place, change, report):
    assert report in changes_after(place, change)


@pytest.mark.parametrize(
    ("place", "change"),
    [
        ("paths|/api/order/tip", {"post": {}}),
        (f"{PAY}|summary", "Pay"),
        (f"{PAY}|security", GONE),
        (f"{PAY}|responses|503", {"description": "Busy."}),
        (f"{BODY}|properties|tip_fen", {"type": "integer"}),
        (f"{BODY}|required", without("channel")),
        (f"{BODY}|properties|order_id", lambda schema: {"anyOf": [schema, {"type": "null"}]}),
        (f"{BODY}|properties|channel", {"type": "string"}),
        (f"{LIST}|parameters", plus(query("venue_id", False))),
        (f"{LIST}|parameters", renamed("uint32", "uint64")),
        (f"{KEY}|schema|maxLength", 256),
        (f"{SCHEMAS}|Channel|oneOf", plus({"const": "alipay", "type": "string"})),
        (f"{SCHEMAS}|Channel", {"enum": ["native", "h5", "jsapi", "app", "mini_program"], "type": "string"}),
        (f"{SCHEMAS}|Benefit|oneOf", plus({"type": "object", "properties": {"type": {"const": "gift"}}})),
        (f"{SCHEMAS}|VisitState|oneOf", plus({"const": "paused", "type": "string"})),
        (f"{ORDER}|properties|tip_fen", {"type": "integer"}),
        (f"{ORDER}|properties|due_until|type", "string"),
        (f"{SCHEMAS}|Refusal|properties|reason|examples", plus("TOO_LOUD")),
        (
            SCHEMAS,
            lambda schemas: schemas | {"Order": {"$ref": "#/components/schemas/V"}, "V": schemas["Order"]},
        ),
    ],
)
def test_a_harmless_change_passes(place, change):
    assert changes_after(place, change) == ""
