"""Closing the month: reports, exports, statements and reconciliation."""

from harness.polling import eventually

from .party import REASON

EMPTY_BILL = (
    "交易时间,商户订单号,交易状态,订单金额,商户退款单号,申请退款金额,退款状态,手续费\r\n总交易单数\r\n`0\r\n"
)


def visit(tour):
    admin, owner, merchant = tour.admin, tour.owner, {"merchant_id": tour.merchant_id}
    owner("/api/admin/audit/list", **merchant)
    owner("/api/admin/ledger/list", **merchant)
    days = {**merchant, "from": tour.in_days(-1), "through": tour.in_days(0)}
    for route in ["report/summary", "report/workers", "export/days", "export/audit", "export/ledger"]:
        owner(f"/api/admin/{route}", **days)

    merchant_id, owner = tour.merchant_without_statements()
    issued = admin("/api/admin/statement/issue", earner={"merchant": merchant_id}, through=tour.in_days(-2))
    statement = {"statement_id": issued["statement_id"]}
    eventually(
        lambda: owner("/api/admin/statement/list", merchant_id=merchant_id)["items"],
        lambda statements: statements and statements[0]["issued_at"],
    )
    owner("/api/admin/export/statement", **statement)
    owner("/api/wallet/payouts")
    admin.is_refused("NOTHING_DUE", "/api/admin/statement/pay", **statement, by="bank", reason=REASON)
    admin.is_refused("NOTHING_DUE", "/api/admin/statement/record-repayment", **statement, reason=REASON)
    owner.is_refused("NOT_FOUND", "/api/wallet/check-payout", **statement)

    bill = admin.upload("text/csv", EMPTY_BILL.encode())
    admin("/api/admin/reconciliation/run", date=tour.in_days(-5), upload_id=bill)
    admin("/api/admin/reconciliation/list")
