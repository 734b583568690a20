"""A KTV room with its devices, set up through the staff API, under policies shortened to seconds."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

import pytest

FEN_A_MINUTE = 100
POLICY = {"grid_minutes": 1, "cleaning_seconds": 5, "end_warning_seconds": 45, "settle_after_seconds": 5}


@dataclass
class Room:
    venue_id: str
    resource_id: str
    door: str
    lights: str
    speaker: str


def whole_minute(seconds_away):
    """The first start on the grid that is at least that far off."""
    return (datetime.now(UTC) + timedelta(seconds=seconds_away + 60)).replace(second=0, microsecond=0)


@pytest.fixture
def room(admin):
    merchant = admin.post("/api/admin/merchant/create", name="星光娱乐")
    venue_id = admin.post(
        "/api/admin/venue/create",
        merchant_id=merchant["merchant_id"],
        name="星光 KTV",
        preset="ktv",
        policy=POLICY,
        prices={"fallback_hourly_fen": 60 * FEN_A_MINUTE},
    )["venue_id"]
    resource = admin.post("/api/admin/resource/create", venue_id=venue_id, name="101", capacity=6)

    def enrol(kind):
        return admin.post("/api/admin/device/enrol", resource_id=resource["resource_id"], kind=kind)[
            "device_id"
        ]

    return Room(venue_id, resource["resource_id"], enrol("door"), enrol("lights_and_sound"), enrol("speaker"))
