"""Calls every route as its users would, through the API alone, so that it runs on any stack."""

from . import (
    accounts,
    books,
    cards,
    classes,
    drinks,
    mall,
    members,
    partners,
    residents,
    services,
    venues,
    vouchers,
    wechat,
)
from .party import METHODS

CHAPTERS = [
    accounts,
    wechat,
    venues,
    cards,
    vouchers,
    classes,
    members,
    services,
    mall,
    drinks,
    partners,
    residents,
    books,
]
# These need a debt, a refund that WeChat has failed, income on a day that is over, its payout, and an outage.
# So they are called on real things, and refused once they have read them.
REFUSED = {
    "/api/admin/order/write-off",
    "/api/admin/refund/retry",
    "/api/admin/statement/pay",
    "/api/admin/statement/record-repayment",
    "/api/order/remedies",
    "/api/wallet/check-payout",
}


def take(tour):
    tour.open_merchant()
    for chapter in CHAPTERS:
        chapter.visit(tour)
        tour.end_chapter()
    missed = METHODS.keys() - tour.served - (REFUSED & {call.path for call in tour.calls})
    assert not missed, f"add these to a chapter of the tour: {sorted(missed)}"
