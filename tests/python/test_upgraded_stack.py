"""A stack on the first release's data folder has all of today's API."""

import shutil

import tour
from dev_stack import ROOT, DevStack
from tour.local import LocalTour


class OldMerchantTour(LocalTour):
    """Its merchant is one that the folder holds, with that release's settings, orders and books."""

    def open_merchant(self):
        self.merchant_id = "demo"
        self.owner = self.staff({"role": "merchant_owner", "merchant_id": self.merchant_id})

    def merchant_without_statements(self):
        return "merchant-a", self.staff({"role": "merchant_owner", "merchant_id": "merchant-a"})


def test_every_route_does_its_work_and_the_audit_holds(tmp_path):
    data = shutil.copytree(ROOT / "tests/releases/0.1.0/data", tmp_path / "data")
    with DevStack(data, "--clock", "2027-01-06T12:00:00+08:00") as dev:
        assert dev.get("/dev/audit")["violations"] == []
        upgraded = OldMerchantTour(dev)
        tour.take(upgraded)
        upgraded.wait(seconds=86_400)
        period = {"earner": {"merchant": "demo"}, "through": upgraded.in_days(-1)}
        statement_id = upgraded.admin("/api/admin/statement/issue", **period)["statement_id"]
        upgraded.wait(seconds=300)
        upgraded.admin("/api/admin/statement/pay", statement_id=statement_id, by="bank", reason="月结")
        assert dev.get("/dev/audit")["violations"] == []
