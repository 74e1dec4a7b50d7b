import json
import re

import pytest

from testkit.browser import SMALL
from testkit.server import ROOT
from testkit.visits import GAMES, visit_twice


def addresses_in(html):
    return set(re.findall(r'(?:src|href)="(/static/[^"]+)"', html))


def import_map_of(html):
    return json.loads(re.search(r'type="importmap"[^>]*>(.*?)</script>', html)[1])["imports"]


@pytest.mark.parametrize("game", GAMES)
def test_a_first_visit_is_small_and_a_second_asks_for_no_static_file(hall, open_page, game):
    first, second = visit_twice(open_page(device=SMALL), hall.lan_url, game)
    assert first.size <= 400_000
    assert len(first.paths) <= 15, "\n".join(first.paths)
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
