"""A KTV room and a billiard table with their devices, set up through the staff API, under policies shortened to seconds."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

import pytest

FEN_A_MINUTE = 100
DEPOSIT_FEN = 2000
POLICY = {
    "grid_minutes": 1,
    "cleaning_seconds": 5,
    "end_warning_seconds": 45,
    "settle_after_seconds": 5,
    # Nothing sends the lights' heartbeats, and an outage would take the room off sale.
    "offline_after_seconds": 3600,
}


@dataclass
class Room:
    venue_id: str
    resource_id: str
    door: str
    lights: str
    speaker: str


@dataclass
class Table:
    venue_id: str
    resource_id: str
    relay: str


def whole_minute(seconds_away):
    """The first start on the grid that is at least that far off."""
    return (datetime.now(UTC) + timedelta(seconds=seconds_away + 60)).replace(second=0, microsecond=0)


def create_resource(admin, preset, policy):
    merchant = admin.post("/api/admin/merchant/create", name="星光娱乐")
    venue_id = admin.post(
        "/api/admin/venue/create",
        merchant_id=merchant["merchant_id"],
        name="星光",
        preset=preset,
        policy=policy,
        prices={"fallback_hourly_fen": 60 * FEN_A_MINUTE},
    )["venue_id"]
    resource = admin.post("/api/admin/resource/create", venue_id=venue_id, name="101", capacity=6)
    return venue_id, resource["resource_id"]


def enrol(admin, resource_id, kind):
    return admin.post("/api/admin/device/enrol", resource_id=resource_id, kind=kind)["device_id"]


@pytest.fixture
def room(admin):
    venue_id, resource_id = create_resource(admin, "ktv", POLICY)
    devices = (enrol(admin, resource_id, kind) for kind in ["door", "lights_and_sound", "speaker"])
    return Room(venue_id, resource_id, *devices)


@pytest.fixture
def table(admin):
    venue_id, resource_id = create_resource(admin, "billiards", {"deposit_fen": DEPOSIT_FEN})
    return Table(venue_id, resource_id, enrol(admin, resource_id, "power_relay"))
