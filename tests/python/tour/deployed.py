"""The tour on a deployed stack, in real time."""

import time

from harness.api import Caller

from .party import METHODS, Tour


class DeployedTour(Tour):
    def __init__(self, admin, wechat, sms):
        super().__init__(admin.token)
        self.stack, self.wechat, self.sms = admin.stack, wechat, sms

    def send(self, path, token, **request):
        # On a loaded machine the emulated table can time out, and a client then asks again.
        for _ in range(3):
            reply = Caller(self.stack, token).send(METHODS[path], path, **request)
            if reply.status_code != 429:
                break
        return reply

    def pay_at_wechat(self, payment_id):
        assert self.wechat.pay(payment_id) == [204]

    def buy_voucher(self, **sale):
        return self.wechat.call("POST", "sell-voucher", json=sale)

    def sms_code(self, phone):
        return self.sms.codes[phone]

    def wait(self, seconds):
        time.sleep(seconds)
