"""Imports from Excel workbooks, which other libraries write as people would save them."""

import io
import zipfile
from datetime import date, datetime

import openpyxl
import pytest
import requests
import xlwt
from openpyxl.utils.datetime import CALENDAR_MAC_1904

from dev_stack import DevStack

XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
HEADER = ["姓名", "手机号", "剩余次数", "到期日"]
MEMBERS = [["张伟", 13800138000, 8, date(2027, 6, 30)], ["李娜", 13900139000, 12, date(2027, 6, 30)]]
EXPECTED = [("张伟", "13800138000", 8, "2027-06-30"), ("李娜", "13900139000", 12, "2027-06-30")]


def xlsx(sheets, merged=(), hidden=(), date_format="yyyy-mm-dd", from_1904=False):
    """`merged` has the first and last row and column of each area in the last sheet, counted from 0."""
    book = openpyxl.Workbook()
    book.remove(book.active)
    if from_1904:
        book.epoch = CALENDAR_MAC_1904
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name in hidden else "visible"
        for row, column, value in cells(rows):
            cell = sheet.cell(row + 1, column + 1, value)
            if isinstance(value, date):
                cell.number_format = date_format
    for top, bottom, left, right in merged:
        sheet.merge_cells(None, top + 1, left + 1, bottom + 1, right + 1)
    book.active = len(sheets) - 1
    return saved(book)


def xls(sheets, merged=(), hidden=(), date_format="yyyy-mm-dd", from_1904=False):
    book = xlwt.Workbook()
    book.dates_1904 = from_1904
    as_date = xlwt.easyxf(num_format_str=date_format)
    for name, rows in sheets.items():
        sheet = book.add_sheet(name, cell_overwrite_ok=True)
        sheet.visibility = int(name in hidden)
        for row, column, value in cells(rows):
            sheet.write(row, column, value, *[as_date] * isinstance(value, date))
    for area in merged:
        sheet.merge(*area)
    return saved(book)


def cells(rows):
    """`rows` is a list of lists, or a dict by row and column."""
    if isinstance(rows, dict):
        return [(*place, value) for place, value in rows.items()]
    return [
        (row, column, value)
        for row, values in enumerate(rows)
        for column, value in enumerate(values)
        if value is not None
    ]


def saved(book):
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


@pytest.fixture(scope="module")
def send(tmp_path_factory):
    """Previews a file of members, and gives the whole reply."""
    with DevStack(tmp_path_factory.mktemp("data"), "--clock", "2027-01-06T12:00:00+08:00") as dev:
        token = dev.post("/dev/login", name="admin", role="admin")["token"]
        dev.post("/dev/offers")
        http = requests.Session()
        http.trust_env = False

        def send(file, **more):
            link = dev.post("/api/admin/upload/create", token, media_type=XLSX, bytes=len(file))
            http.put(link["url"], data=file, headers={"Content-Type": XLSX}).raise_for_status()
            body = {"venue_id": "gym", "upload_id": link["upload_id"], **more}
            headers = {"Authorization": f"Bearer {token}"}
            return http.post(f"{dev.url}/api/admin/import/members", json=body, headers=headers).json()

        yield send


def members(reply):
    assert reply["code"] == 0, reply
    assert reply["data"]["problems"] == []
    return [(row["name"], row["phone"], row["credits"], row["expires"]) for row in reply["data"]["rows"]]


def refusal(reply):
    assert reply.get("reason") == "BAD_FILE", reply
    return reply["msg"]


either_format = pytest.mark.parametrize("write", [xlsx, xls])
AS_TEXT = [["张伟", "138 0013 8000", "8", "2027/6/30"], ["李娜", "'13900139000", " 12 ", "2027年6月30日"]]
SAVED = {
    "plain": {"sheets": {"会员": [HEADER, *MEMBERS]}},
    "under a merged title": {
        "sheets": {"会员": [["会员表"], [], HEADER, *MEMBERS]},
        "merged": [(0, 1, 0, 3)],
    },
    "away from the corner": {
        "sheets": {"会员": [[], [], *[[None, None, *row] for row in [HEADER, *MEMBERS]]]}
    },
    "numbers as text": {"sheets": {"会员": [HEADER, *AS_TEXT]}},
    "with totals": {"sheets": {"会员": [HEADER, *MEMBERS, [], ["合计", None, 20]]}},
    "a merged date": {"sheets": {"会员": [HEADER, MEMBERS[0], MEMBERS[1][:3]]}, "merged": [(1, 2, 3, 3)]},
    "a header of two rows": {
        "sheets": {"会员": [[*HEADER, "余额"], [None] * 4 + ["本金", "赠送"], *MEMBERS]},
        "merged": [*[(0, 1, column, column) for column in range(4)], (0, 0, 4, 5)],
    },
    "a header on each page": {"sheets": {"会员": [HEADER, MEMBERS[0], HEADER, MEMBERS[1]]}},
    "among other sheets": {"sheets": {"说明": [["请勿修改"]], "空": [], "会员": [HEADER, *MEMBERS]}},
    "after a hidden copy": {
        "sheets": {"旧": [HEADER, MEMBERS[0]], "会员": [HEADER, *MEMBERS]},
        "hidden": ["旧"],
    },
    "dates from 1904": {"sheets": {"会员": [HEADER, *MEMBERS]}, "from_1904": True},
    "dates shown day first": {"sheets": {"会员": [HEADER, *MEMBERS]}, "date_format": "dd/mm/yy"},
    "dates shown in Chinese": {"sheets": {"会员": [HEADER, *MEMBERS]}, "date_format": 'yyyy"年"m"月"d"日"'},
    "numbers from 1904": {
        "sheets": {"会员": [HEADER, *MEMBERS]},
        "date_format": "General",
        "from_1904": True,
    },
    "dates shown as numbers": {"sheets": {"会员": [HEADER, *MEMBERS]}, "date_format": "General"},
    "times and inexact sums": {
        "sheets": {
            "会员": [
                HEADER,
                ["张伟", 1.3800138e10, (0.1 + 0.7) * 10, datetime.fromisoformat("2027-06-30T23:59:59")],
                MEMBERS[1],
            ]
        }
    },
}


@either_format
@pytest.mark.parametrize("how", SAVED)
def test_a_workbook_reads_the_same_however_it_was_saved(send, write, how):
    assert members(send(write(**SAVED[how]))) == EXPECTED


@either_format
def test_what_is_left_out_is_named_and_a_bad_row_has_its_number(send, write):
    rows = [
        ["会员表"],
        [*HEADER, "累计消费", "备注"],
        [*MEMBERS[0], 120.5, None, "贵宾"],
        [],
        ["王芳", 123, 1, "2027-06-30"],
    ]
    preview = send(write({"会员": rows, "流水": [["日期"], ["昨天"]]}))["data"]
    assert preview["notes"] == [
        "The column `累计消费` has data, such as `120.5`, and is left out.",
        "The column `G` has data, such as `贵宾`, and is left out.",
        "The sheet `流水` is left out.",
    ]
    [problem] = preview["problems"]
    assert problem.startswith("Line 5, `phone`")


@either_format
def test_a_merged_balance_counts_once(send, write):
    rows = [
        ["手机号", "余额", None, "剩余次数"],
        [None, "本金", "赠送"],
        [13800138000, 800, 50, 1],
        [None, None, None, 2],
        [13900139000, 300],
        [13700137000],
    ]
    merged = [(0, 1, 0, 0), (0, 0, 1, 2), (0, 1, 3, 3), (2, 3, 0, 0), (2, 3, 1, 1), (4, 5, 1, 1)]
    preview = send(write({"会员": rows}, merged))["data"]
    assert preview["totals"] == {
        "members": 2,
        "paid_fen": 110000,
        "bonus_fen": 5000,
        "credits": 3,
        "points": 0,
        "cards": 0,
        "card_minutes": 0,
    }
    [problem] = preview["problems"]
    assert problem.startswith("Line 6, `balance`: the cell is merged")


@either_format
def test_cards_come_with_their_hours_or_their_last_day(send, write):
    rows = [
        ["手机号", "卡名称", "剩余小时", "卡剩余价值", "到期日"],
        [13800138000, "台球 10 小时卡", 2.5, 55],
        [13900139000, "健身月卡", None, 99.5, "2027-01-20"],
        [13700137000, "健身月卡"],
    ]
    preview = send(write({"会员": rows}))["data"]
    assert (preview["totals"]["cards"], preview["totals"]["card_minutes"]) == (2, 150)
    [problem] = preview["problems"]
    assert problem.startswith("Line 4, `card`: 健身月卡 is a period card, so give its last day")


@either_format
def test_the_owner_chooses_among_sheets_and_columns(send, write):
    file = write(
        {
            "一店": [HEADER, MEMBERS[0]],
            "二店": [HEADER, MEMBERS[1]],
            "旧": [["谁", "号码", "几次", "截止"], *MEMBERS],
        }
    )
    assert "`一店` and `二店`" in refusal(send(file))
    asked = send(file, layout={})["data"]
    assert (asked["problem_count"], asked["layout"]["sheets"]) == (1, ["一店", "二店", "旧"])
    assert members(send(file, layout={"sheet": 1})) == EXPECTED[1:]

    assert "no column `phone`" in refusal(send(file, layout={"sheet": 2}, apply=True))
    columns = [
        {"field": field, "position": at} for at, field in enumerate(["name", "phone", "credits", "expires"])
    ]
    assert members(send(file, layout={"sheet": 2, "columns": columns})) == EXPECTED
    columns[1]["position"] = 0
    assert send(file, layout={"sheet": 2, "columns": columns})["reason"] == "INVALID_INPUT"


def test_a_small_file_that_describes_a_huge_sheet_takes_no_room(send):
    table = {(row, column): value for row, column, value in cells([HEADER, *MEMBERS])}
    far = send(xlsx({"会员": table | {(1_048_575, 16_383): "·"}}))["data"]
    assert (len(far["rows"]), far["problem_count"]) == (2, 1)
    assert "1500000 cells" in refusal(send(xls({"会员": table | {(65_535, 255): "·"}})))

    padded = io.BytesIO(xlsx({"会员": table}))
    with zipfile.ZipFile(padded, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/padding.xml", bytes(200 << 20))
    assert "96 MiB" in refusal(send(padded.getvalue()))

    # One long text is stored once, however many cells show it. The short ones make its table run over several records.
    texts = {(row, 5): f"备注{row}" for row in range(3, 3000)}
    repeated = {(row, 6): "长" * 30_000 for row in range(3000, 4200)}
    assert "96 MiB" in refusal(send(xls({"会员": table | texts | repeated})))


@either_format
def test_a_file_that_is_cut_short_or_too_long_is_refused_by_name(send, write):
    assert "damaged" in refusal(send(write(**SAVED["plain"])[:1500]))
    many = [["·"]] * 50_001
    assert "at most 50000 rows" in refusal(send(write({"会员": [HEADER, *many]})))
    assert "empty" in refusal(send(write({"空": []})))


def test_text_that_is_only_named_like_a_workbook(send):
    assert (
        members(send("\n".join("\t".join(map(str, row)) for row in [HEADER, *MEMBERS]).encode())) == EXPECTED
    )
    assert "web page" in refusal(send(b"\r\n<HTML><table><tr><td>phone"))
