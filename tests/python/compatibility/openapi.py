"""The changes between two OpenAPI documents that would break a client of the older."""

import re
from collections.abc import Iterator

from .schemas import Comparison, Schema, resolve


def breaking_changes(old: Schema, new: Schema) -> list[str]:
    found = []
    for path, methods in old["paths"].items():
        for method, operation in methods.items():
            heir = new["paths"].get(path, {}).get(method)
            changes = operation_breaks(old, operation, new, heir) if heir else ["is gone"]
            found += [f"{method.upper()} {path} {change}" for change in changes]
    for name, scheme in old["components"]["securitySchemes"].items():
        if not scheme.items() <= new["components"]["securitySchemes"].get(name, {}).items():
            found.append(f"the security scheme {name} has changed")
    return found + [f"the refusal {reason} is gone" for reason in sorted(reasons(old) - reasons(new))]


def reasons(document: Schema) -> set[str]:
    return set(document["components"]["schemas"]["Refusal"]["properties"]["reason"]["examples"])


def operation_breaks(old_document: Schema, old: Schema, new_document: Schema, new: Schema) -> Iterator[str]:
    # Generated clients name their methods after it.
    if old["operationId"] != new["operationId"]:
        yield "has another operationId"
    if not (ways_in(old) <= ways_in(new) or frozenset() in ways_in(new)):
        yield "asks for other credentials"
    if permission(new) not in (None, permission(old)):
        yield f"asks for the permission {permission(new)}"

    inputs = Comparison(old_document, new_document, is_input=True)
    yield from inputs.breaks(parameters(old_document, old), parameters(new_document, new), "parameters")
    old_body, new_body = old.get("requestBody", {}), new.get("requestBody", {})
    if new_body.get("required") and not old_body.get("required"):
        yield "now needs a body"
    yield from content_breaks(inputs, old_body, new_body, "body")

    replies = Comparison(old_document, new_document, is_input=False)
    for status, reply in old["responses"].items():
        if heir := new["responses"].get(status):
            yield from content_breaks(
                replies, resolve(old_document, reply), resolve(new_document, heir), status
            )
        else:
            yield f"{status}: is gone"


def ways_in(operation: Schema) -> set[frozenset[str]]:
    return {frozenset(schemes) for schemes in operation.get("security") or [{}]}


def permission(operation: Schema) -> str | None:
    # The document of 0.1.0 calls it a duty.
    named = re.search(r"`(\w+)` (?:permission|duty)", operation.get("description", ""))
    return named and named[1]


def parameters(document: Schema, operation: Schema) -> Schema:
    """As the fields of one object."""
    resolved = [resolve(document, parameter) for parameter in operation.get("parameters", [])]
    named = {f"{parameter['in']}.{parameter['name']}": parameter for parameter in resolved}
    return {
        "type": "object",
        "properties": {name: parameter["schema"] for name, parameter in named.items()},
        "required": [name for name, parameter in named.items() if parameter.get("required")],
    }


def content_breaks(comparison: Comparison, old: Schema, new: Schema, at: str) -> Iterator[str]:
    for media_type, content in old.get("content", {}).items():
        if heir := new.get("content", {}).get(media_type):
            yield from comparison.breaks(content["schema"], heir["schema"], at)
        else:
            yield f"{at}: {media_type} is gone"
