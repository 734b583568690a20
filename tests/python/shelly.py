"""A stock MQTT client that acts as a Shelly with one output. It has no timer: a test reads what it was sent."""

import json
import queue
import threading

from paho.mqtt import client as mqtt

TIMEOUT = 30


class Shelly:
    def __init__(self, credentials, host, port, websocket_host=None):
        self.prefix = credentials["topic_prefix"]
        self.status = {"id": 0, "output": False}
        self.switchings = queue.Queue()
        self.closed, subscribed = threading.Event(), threading.Event()

        transport = "websockets" if websocket_host else "tcp"
        self.client = mqtt.Client(
            mqtt.CallbackAPIVersion.VERSION2,
            credentials["relay_id"],
            transport=transport,
            reconnect_on_failure=False,
        )
        if websocket_host:
            self.client.ws_set_options(headers={"Host": websocket_host})
        self.client.will_set(f"{self.prefix}/online", "false", qos=1, retain=True)
        self.client.on_connect = lambda client, *_: client.subscribe(f"{self.prefix}/rpc", qos=1)
        self.client.on_subscribe = lambda *_: subscribed.set()
        self.client.on_disconnect = lambda *_: self.closed.set()
        self.client.on_message = lambda _, __, message: self.answer(json.loads(message.payload))
        self.client.connect(host, port)
        self.client.loop_start()
        assert subscribed.wait(TIMEOUT), "the relay could not subscribe"
        self.client.publish(f"{self.prefix}/online", "true", qos=1, retain=True).wait_for_publish(TIMEOUT)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.client.disconnect()
        self.client.loop_stop()

    def answer(self, request):
        result = self.status
        if request["method"] == "Switch.Set":
            params, result = request["params"], {"was_on": self.status["output"]}
            self.status = {"id": 0, "output": params["on"]}
            if "toggle_after" in params:
                self.status["timer_duration"] = params["toggle_after"]
            self.switchings.put((request["src"], params))
        self.reply(request["src"], result)

    def reply(self, src, result):
        frame = {"id": 1, "src": "shellyplus1-0123456789ab", "dst": src, "result": result}
        self.client.publish(f"{src}/rpc", json.dumps(frame), qos=1)

    def until_told(self, **wanted):
        """Waits for a `Switch.Set` with these parameters, and gives its `src` and all of them."""
        while True:
            src, params = self.switchings.get(timeout=TIMEOUT)
            assert params["on"] == ("toggle_after" in params), "every on has a timer, and no off has one"
            if wanted.items() <= params.items():
                return src, params
