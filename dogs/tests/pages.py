"""The playing page as tests use it."""

import json

from playwright.sync_api import expect

from dogs.tests.client import Owner

TINY = {"viewport": {"width": 480, "height": 320}}


def owner_behind(page, api):
    """The API's view of the page's dog, once the page shows it. It must be the session's newest."""
    expect(page.locator("#standings .own")).to_be_visible()
    token = json.loads(page.evaluate("sessionStorage['dogs.seat']"))["token"]
    players = api.get("game/players", headers={"Authorization": f"Bearer {token}"}).json()
    return Owner(api, {"authToken": token, "playerId": max(players, key=int)})


def join_from_menu(page, api, name):
    page.get_by_label("Your name").fill(name)
    page.keyboard.press("Enter")
    return owner_behind(page, api)


def where_is(owner):
    return owner.dog()["pos"]
