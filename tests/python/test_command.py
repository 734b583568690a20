"""The `nightdesk` command: killed, restarted, and following the README."""

import http.client
import re
import subprocess
import threading

import requests

from dev_stack import BINARY, ROOT, DevStack

CLOCK = ("--clock", "2027-01-06T12:00:00+08:00")


def reserve(stack, token, room, start):
    return stack.post("/api/reservation/create", token, resource_id=room, start=start, minutes=60)["order_id"]


def pay(stack, token, order_id, notifications):
    payment = stack.post("/api/order/pay", token, order_id=order_id, channel="mini_program")
    stack.post("/dev/pay", payment_id=payment["payment_id"], notifications=notifications)


def reserve_until_killed(stack, tokens, acknowledged, enough):
    try:
        for number, token in enumerate(tokens):
            start = f"2027-01-{7 + number // 6:02}T20:00:00+08:00"
            acknowledged.append((token, reserve(stack, token, f"ktv-{101 + number % 6}", start)))
            if len(acknowledged) == 10:
                enough.set()
    except (OSError, http.client.HTTPException):
        pass
    finally:
        enough.set()


def test_after_kill_9_every_acknowledged_order_is_there_and_its_timers_fire(tmp_path):
    acknowledged, enough = [], threading.Event()
    with DevStack(tmp_path, *CLOCK) as stack:
        host = stack.post("/dev/login", name="host")["token"]
        playing, soon, unheard = (
            reserve(stack, host, room, f"2027-01-06T{time}:00+08:00")
            for room, time in [("ktv-101", "12:00"), ("ktv-102", "12:30"), ("ktv-103", "20:00")]
        )
        pay(stack, host, playing, 1)
        pay(stack, host, soon, 1)
        stack.post("/api/door/open", host, order_id=playing)
        stack.post("/dev/clock/advance", seconds=60)
        pay(stack, host, unheard, 0)
        tokens = [stack.post("/dev/login", name=f"guest {number}")["token"] for number in range(30)]
        crowd = threading.Thread(target=reserve_until_killed, args=(stack, tokens, acknowledged, enough))
        crowd.start()
        enough.wait()
    crowd.join()
    assert len(acknowledged) >= 10

    with DevStack(tmp_path, *CLOCK) as stack:

        def states(orders):
            return {stack.get("/api/order/detail", token, order_id=order)["state"] for token, order in orders}

        assert stack.get("/dev/clock")["now"] == "2027-01-06T04:01:00Z"
        assert states(acknowledged) == {"unpaid"}
        room = stack.get("/dev/device", resource_id="ktv-101")
        assert (room["powered"], room["unlocks"]) == (True, 1)

        stack.post("/dev/clock/advance", seconds=29 * 60)
        assert states(acknowledged) == {"expired"}
        assert states([(host, unheard)]) == {"reserved"}
        assert stack.get("/dev/device", resource_id="ktv-102")["powered"]
        assert stack.get("/dev/audit") == {"violations": []}


def test_a_second_stack_on_the_same_folder_is_refused(tmp_path):
    with DevStack(tmp_path) as stack:
        second = subprocess.run(stack.command, capture_output=True, text=True, timeout=60, check=False)
    assert second.returncode == 1
    assert "another nightdesk is using" in second.stderr


def test_the_readmes_curl_lines_open_the_door(tmp_path):
    english, chinese = (
        next(
            block
            for block in re.findall(r"```sh\n(.*?)```", (ROOT / name).read_text(), re.DOTALL)
            if "curl" in block
        )
        for name in ["README.md", "README.zh-CN.md"]
    )
    assert re.sub(r" *# .*", "", english) == re.sub(r" *# .*", "", chinese)
    with DevStack(tmp_path) as stack:
        script = english.replace("http://127.0.0.1:8080", stack.url)
        output = subprocess.run(["sh", "-e"], input=script, capture_output=True, text=True, check=True).stdout
    assert output.split()[-2:] == ["True", "1"]


def test_a_payment_is_made_at_the_cashier_with_no_web_clients(tmp_path):
    with DevStack(tmp_path, *CLOCK) as stack:
        token = stack.post("/dev/login", name="ada")["token"]
        order_id = reserve(stack, token, "ktv-101", "2027-01-06T20:00:00+08:00")
        link = stack.post("/api/order/pay", token, order_id=order_id, channel="h5")["params"]["h5_url"]

        def choose(choice, url=link):
            page = requests.post(url, {"choice": choice}, allow_redirects=False, timeout=60)
            return page, stack.get("/api/order/detail", token, order_id=order_id)["state"]

        page = requests.get(link, headers={"accept-language": "zh-CN"}, timeout=60).text
        assert "¥120.00" in page
        assert "确认支付" in page
        marked_up = requests.get(link.replace("description=", "description=<b>"), timeout=60).text
        assert "<h2>&lt;b&gt;" in marked_up

        page, state = choose("leave", f"{link}&redirect_url=https://elsewhere.example/")
        assert (page.status_code, state) == (200, "unpaid")
        page, state = choose("pay")
        assert ("Paid." in page.text, state) == (True, "reserved")
        assert choose("pay", f"{link}&redirect_url=/docs")[0].headers["location"] == f"{stack.url}/docs"
        for url, words in [(link, "paid already"), (link.replace("payment_id=", "payment_id=X"), "no such")]:
            page = requests.get(f"{url}&redirect_url=/docs", timeout=60).text
            assert words in page
            assert "<button" not in page
            assert f'href="{stack.url}/docs"' in page


def test_the_demo_plays_to_its_end(tmp_path):
    output = subprocess.run([BINARY, "demo"], cwd=tmp_path, capture_output=True, text=True, check=True).stdout
    assert "The order is settled, at ¥300.00." in output
    assert list(tmp_path.iterdir()) == []


def test_history_days_on_a_folder_with_data_says_that_it_plays_none(tmp_path):
    def complaints(*options):
        with open(tmp_path / "stderr", "w") as stderr, DevStack(tmp_path / "data", *options, stderr=stderr):
            return (tmp_path / "stderr").read_text()

    assert "--history-days" not in complaints()
    assert "--history-days is for an empty folder" in complaints("--history-days", "1")


def test_an_empty_start_has_no_demo_data_then_or_later(tmp_path):
    for options in (["--empty"], []):
        with DevStack(tmp_path / "data", *options) as stack:
            assert stack.get("/api/venue/list")["items"] == []
