import json
import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from testkit.browser import SMALL
from testkit.nights import ScriptedNight
from testkit.server import ROOT
from testkit.services import Nginx, program, require
from testkit.visits import GAMES, Traffic, visit_twice


def addresses_in(html):
    return set(re.findall(r'(?:src|href)="(/static/[^"]+)"', html))


def import_map_of(html):
    return json.loads(re.search(r'type="importmap"[^>]*>(.*?)</script>', html)[1])["imports"]


@pytest.mark.parametrize("game", GAMES)
def test_a_first_visit_is_small_and_a_second_asks_for_no_static_file(hall, open_page, game):
    first, second = visit_twice(open_page(device=SMALL), hall.lan_url, game)
    assert first.size <= 400_000
    # Flags is a second page, behind the maze's menu.
    assert len(first.paths) <= (20 if game == "flags" else 15), "\n".join(first.paths)
    assert first.static_paths
    assert second.static_paths == []


@pytest.mark.parametrize("page", ["/", "/dogs/", "/maze/", "/settings.html", "/night/"])
def test_what_a_page_names_is_cached_for_good(hall, page):
    client = hall.client()
    addresses = addresses_in(client.get(page).text)
    assert addresses
    for address in addresses:
        assert "immutable" in client.get(address).raise_for_status().headers["cache-control"]


def test_a_bundle_comes_as_the_client_can_take_it(hall):
    client = hall.client()
    address = import_map_of(client.get("/").text)["three"]
    whole = client.get(address, headers={"Accept-Encoding": "identity"})
    assert "content-encoding" not in whole.headers
    assert whole.headers["content-type"].startswith("text/javascript")

    packed = client.get(address, headers={"Accept-Encoding": "gzip, deflate"})
    assert (packed.headers["content-encoding"], packed.content) == ("gzip", whole.content)
    assert packed.headers["vary"] == "Accept-Encoding"
    brotli = client.head(address, headers={"Accept-Encoding": "gzip, br"})
    assert (brotli.headers["content-encoding"], brotli.content) == ("br", b"")

    part = client.get(address, headers={"Accept-Encoding": "identity", "Range": "bytes=5-9"})
    assert (part.status_code, part.content) == (206, whole.content[5:10])
    assert client.post(address).status_code == 405


@pytest.mark.parametrize(
    "path", ["hall/hall.css", "hall/dom.js", "maze/play.js", "vendor/three/build/three.module.js"]
)
def test_a_source_keeps_its_address_and_is_revalidated_also_through_a_proxy(hall, path):
    client = hall.client()
    answer = client.get(f"/static/{path}")
    assert answer.content == (ROOT / "static" / path).read_bytes()
    assert "max-age=0" in answer.headers["cache-control"]
    for etag in (answer.headers["etag"], f"W/{answer.headers['etag']}"):
        assert client.get(f"/static/{path}", headers={"If-None-Match": etag}).status_code == 304


@pytest.mark.parametrize(
    "path", ["built/hall.000000000000.js", "built/", "built/%00.000000000000.js", "%2e%2e/run"]
)
def test_what_is_no_static_file_is_not_found(hall, path):
    assert hall.client().get(f"/static/{path}").status_code == 404


@pytest.mark.django_db
def test_with_debug_on_pages_load_the_sources(client, settings):
    settings.DEBUG = True
    html = client.get("/maze/").text
    assert "/static/maze/play.js" in addresses_in(html)
    assert import_map_of(html)["three"] == "/static/vendor/three/build/three.module.js"


def test_a_second_visit_through_nginx_asks_for_no_static_file(hall, open_page):
    require([] if program("nginx") else ["nginx"])
    with Nginx([hall.port] * 2) as nginx:
        first, second = visit_twice(open_page(device=SMALL), nginx.lan_url, "maze")
    assert first.static_paths
    assert first.size <= 400_000
    assert second.static_paths == []


@pytest.mark.parametrize(
    ("game", "settings", "playing"),
    [
        ("dogs", {"map": "map1", "seconds": 900}, "#minimap"),
        ("chess_app", {"level": 1, "minutes": 10}, "[data-piece][data-square=e2]"),
        ("maze", {"rounds": 1, "size": 5, "round_minutes": 10}, "#minimap"),
    ],
)
def test_a_nights_stage_is_fetched_while_its_players_wait(hall, open_page, game, settings, playing):
    night, page = ScriptedNight(hall, {game: settings}), open_page(device=SMALL)
    traffic = Traffic(page)
    page.goto(hall.lan_url + night.path)
    page.get_by_label("Your name").fill("Anna")
    page.keyboard.press("Enter")
    for address in page.locator("#prefetch").get_attribute("data-addresses").split():
        page.wait_for_function(
            "(a) => performance.getEntriesByName(origin + a).length", arg=address
        )
    traffic.take()

    night.order("start", stage=night.keys[0])
    expect(page.locator(playing)).to_be_visible()
    assert traffic.take().static_paths == []


def test_a_browser_that_is_too_old_is_told_what_it_needs(hall, open_page):
    def without_the_unit_lh(route):
        answer = hall.client().get(urlsplit(route.request.url).path)
        route.fulfill(body=answer.text.replace("1lh", "1unknown"), content_type="text/css")

    page = open_page(f"{hall.lan_url}/maze/", device=SMALL)
    warning = page.get_by_text("It needs Safari 16.4")
    expect(warning).to_be_hidden()
    page.route("**/hall.*.css", without_the_unit_lh)
    page.reload()
    expect(warning).to_be_in_viewport()


def test_styles_have_the_prefix_that_safari_needs(hall):
    client = hall.client()
    sheets = [each for each in addresses_in(client.get("/").text) if each.endswith(".css")]
    styles = "".join(client.get(sheet).text for sheet in sheets)
    assert styles.count("-webkit-user-select") * 2 == styles.count("user-select") > 0
