"""The breaks that CHANGELOG.md owns up to, each in an upgrade step."""

import re
from collections.abc import Iterable


def upgrade_steps(changelog: str, since: str) -> list[str]:
    """The bullets under "Upgrading" in the releases after `since`, which stand above it."""
    later = re.split(rf"^## {re.escape(since)}\b", changelog, flags=re.MULTILINE)[0]
    sections = re.findall(r"^### Upgrading\n(.*?)(?=^#|\Z)", later, re.MULTILINE | re.DOTALL)
    return [step for section in sections for step in re.split(r"^- ", section, flags=re.MULTILINE)[1:]]


def unannounced(breaks: Iterable[str], steps: list[str]) -> list[str]:
    named = [set(re.findall(r"`([^`]+)`", step)) for step in steps]
    return [found for found in breaks if not any(is_named(found, names) for names in named)]


def is_named(found: str, names: set[str]) -> bool:
    """A step names the route with the field or one that holds it, or else the name that is gone."""
    if route := re.match(r"[A-Z]+ (/\S+) (?:(\S+): )?", found):
        fields = set(re.findall(r"\.(\w+)", route[2] or ""))
        return route[1] in names and (not fields or not fields.isdisjoint(names))
    words = found.split()
    if words[0] == "the":
        return words[-3] in names
    return set(words[1:3] if words[0] in ("flag", "parameter", "output") else words[1:2]) <= names
