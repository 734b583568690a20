"""Every route, under the role that it is deployed with, so that no policy lacks a permission."""

import time
from urllib.parse import urlsplit

import pytest

import tour
from tour.deployed import DeployedTour
from tour.party import METHODS

pytestmark = pytest.mark.usefixtures("no_dead_letters")


def test_the_gateways_have_exactly_the_documented_routes(stack):
    def routes(api):
        api_id = urlsplit(stack.outputs[api]).hostname.split(".")[0]
        pages = stack.emulator.client("apigatewayv2").get_paginator("get_routes").paginate(ApiId=api_id)
        return list(pages.search("Items[].RouteKey"))

    documented = [f"{method} {path}" for path, method in METHODS.items()]
    assert sorted(routes("PublicApiUrl") + routes("StaffApiUrl")) == sorted(documented)


def test_every_route_does_its_work_and_is_denied_nothing(stack, admin, wechat, sms):
    began = time.time()
    tour.take(DeployedTour(admin, wechat, sms))
    # Some calls answer 200 all the same, such as an unlock that is left to its effect.
    assert stack.denials(since=began) == []
