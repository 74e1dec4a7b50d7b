"""Runs axe-core on pages, and knows which pages it has not seen."""

import re
import time
from urllib.parse import urlsplit

from django.urls import Resolver404, resolve

from testkit.browser import DESKTOP, PHONE, barriers, open_with_cookies
from testkit.server import ROOT

AREAS = {
    "admin": ["admin"],
    "chess": ["chess_app"],
    "dogs and maze": ["dogs", "maze"],
    "hosting": ["hosting"],
    "teaching": ["assignments", "classes", "focus", "seating"],
    "workshop": ["workshop"],
}
"""Folders of `templates/`. The area "hall" has all the others."""
SOURCES = ("platform", "dogs", "chess_app", "maze")
TIME_TO_SETTLE_S = 30
"""A page that still waits for its data may have an empty heading, so it is looked at again."""


def pages_of(area):
    """The templates of whole pages, but for those that are only there to be extended."""
    folder = ROOT / "templates"
    texts = {p.relative_to(folder).as_posix(): p.read_text("utf-8") for p in folder.rglob("*.html")}
    extended = {
        parent
        for name, text in texts.items()
        for parent in re.findall(r'{% extends "(.+?)"', text)
        if parent != name
    }
    sources = [
        p
        for top in SOURCES
        for p in (ROOT / top).rglob("*.py")
        if "tests" not in p.relative_to(ROOT).parts
    ]
    extended -= set(re.findall(r'"(\S+?\.html)"', "".join(p.read_text("utf-8") for p in sources)))
    area_of = {top: name for name, tops in AREAS.items() for top in tops}
    return {
        name
        for name, text in texts.items()
        if re.search("{% extends|<html", text)
        and name not in extended
        and area_of.get(name.split("/")[0], "hall") == area
    }


class Tour:
    def __init__(self, hall, open_page):
        self.hall, self._open_page, self._clients = hall, open_page, {}
        self._templates, self._routes, self._barriers = set(), set(), []

    def open(self, client=None):
        """A page for that HTTP client's person, or for a new visitor."""
        client = client or self.hall.client()
        page = open_with_cookies(self._open_page, client, allow="status of 4")
        self._clients[page] = client
        return page

    def look(self, page):
        """At the page as it stands, with its folded parts open, on a desktop and on a phone."""
        page.wait_for_load_state()
        template = page.locator("meta[name=template]").get_attribute("content")
        page.evaluate("document.querySelectorAll('details').forEach((d) => (d.open = true))")
        deadline = time.monotonic() + TIME_TO_SETTLE_S
        for device in (PHONE, DESKTOP):
            page.set_viewport_size(device["viewport"])
            while (found := barriers(page)) and time.monotonic() < deadline:
                page.wait_for_timeout(500)
            self._barriers += [f"{template}: {rule} at {nodes[:3]}" for rule, nodes in found]
        self._templates.add(template)

    def visit(self, page, *paths):
        for path in paths:
            page.goto(self.hall.lan_url + path)
            self.look(page)

    def walk(self, page, start, within):
        """Follows the links whose paths match `within`, to one page of each route."""
        paths = [start]
        for path in paths:
            route = _route_of(urlsplit(path).path)
            if route in self._routes and path is not start:
                continue
            self._routes.add(route)
            answer = self._clients[page].get(path, follow_redirects=True)
            if "html" in answer.headers["content-type"]:
                self.visit(page, path)
                links = page.evaluate("[...document.links].map((a) => a.pathname + a.search)")
                paths += [link for link in links if re.match(within, link)]

    def assert_clean(self, area):
        """axe-core has found nothing, and has seen every page of the area."""
        unseen = [f"{name} was not seen" for name in sorted(pages_of(area) - self._templates)]
        assert not self._barriers + unseen, "\n".join(self._barriers + unseen)


def _route_of(path):
    try:
        return resolve(path).route
    except Resolver404:
        return path
