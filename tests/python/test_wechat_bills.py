"""The simulator's trade and fund flow bills, fetched and checked by an outside client."""

import csv
import gzip
import hashlib

import pytest

from harness.wechat import DAY, PRICE, Sale, number, ok, refusal


@pytest.fixture
def today(lone_wechat):
    """A day that has only begun, and on which no other test has traded."""
    return lone_wechat.advance((25 - lone_wechat.advance(0).hour) * 3600).date()


def download(client, reply, *columns):
    link = ok(reply)
    status, packed = client.download_bill(link["download_url"])
    assert status == 200
    bill = gzip.decompress(packed)
    assert hashlib.sha1(bill).hexdigest() == link["hash_value"]
    *lines, _, summary = bill.decode("utf-8-sig").replace("`", "").splitlines()
    assert summary.startswith(f"{len(lines) - 1}.0,")
    return [tuple(row[column] for column in columns) for row in csv.DictReader(lines)]


def test_each_trade_bill_holds_only_its_own_rows(lone_wechat, as_partner, as_merchant, today, sell):
    own, first = number(), sell()
    second = Sale(lone_wechat, as_partner, lone_wechat.steer("seller")["sub_mchid"])
    ok(first.refund(5000))
    ok(as_merchant.pay("棋牌室", own, {"total": PRICE}))
    lone_wechat.pay(own, notifications=0)
    assert refusal(as_partner.trade_bill(today)) == (400, "STATEMENT_CREATING")
    lone_wechat.advance(2 * DAY)

    columns = ("特约商户号", "商户订单号", "交易状态", "手续费")
    rows = [
        (first.seller, first.id, "SUCCESS", "0.60000"),
        (second.seller, second.id, "SUCCESS", "0.60000"),
        (first.seller, first.id, "REFUND", "-0.30000"),
    ]
    assert sorted(download(as_partner, as_partner.trade_bill(today), *columns)) == sorted(rows)
    assert download(as_partner, as_partner.trade_bill(today, sub_mchid=second.seller), *columns) == [rows[1]]
    assert download(as_merchant, as_merchant.trade_bill(today), *columns) == [
        ("0", own, "SUCCESS", "0.60000")
    ]


def funds(client, today, account):
    return download(
        client, client.fundflow_bill(today, account), "业务类型", "收支类型", "收支金额(元)", "业务凭证号"
    )


def test_the_platforms_funds_show_shares_and_subsidies(lone_wechat, as_partner, today, sell):
    sale = sell(subsidy_fen=500)
    lone_wechat.advance(30)
    ok(sale.subsidise(500))
    ok(sale.share(1000, finish=True))
    ok(sale.return_share(200))
    ok(sale.return_subsidy(100, ok(sale.refund(2000))["refund_id"]))
    lone_wechat.steer("withdraw", amount_fen=800, partner=True)
    lone_wechat.advance(2 * DAY)

    *shares, withdrawal = funds(as_partner, today, "BASIC")
    assert shares == [
        ("分账入账", "收入", "10.00", f"{sale.id}S1"),
        ("分账回退", "支出", "2.00", f"{sale.id}B1"),
    ]
    assert withdrawal[:3] == ("提现", "支出", "8.00")
    assert funds(as_partner, today, "OPERATION") == [
        ("补差", "支出", "5.00", f"{sale.id}U1"),
        ("补差回退", "收入", "1.00", f"{sale.id}V1"),
    ]


def test_the_direct_merchants_funds_show_trades_and_fees(lone_wechat, as_merchant, today):
    own = number()
    ok(as_merchant.pay("棋牌室", own, {"total": PRICE}))
    lone_wechat.pay(own, notifications=0)
    ok(as_merchant.refund(f"{own}R1", {"refund": 5000, "total": PRICE, "currency": "CNY"}, out_trade_no=own))
    lone_wechat.advance(2 * DAY)
    assert funds(as_merchant, today, "BASIC") == [
        ("交易", "收入", "100.00", own),
        ("扣除交易手续费", "支出", "0.60", own),
        ("退款", "支出", "49.70", f"{own}R1"),
    ]
    assert refusal(as_merchant.fundflow_bill(today, "OPERATION")) == (400, "NO_STATEMENT_EXIST")
