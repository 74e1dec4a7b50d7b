"""`python -m testkit.installed PROGRAM` plays every game on an installed `gamehall`.

The example game must be installed beside it. With `--cluster` before the program, it starts two
nodes on PostgreSQL and Redis instead, and needs no browser and no example.
"""

import re
import shutil
import sys
import tempfile
from pathlib import Path

from testkit.browser import SMALL, Visitors, chromium
from testkit.cluster import running_cluster
from testkit.server import Hall, fetch_ticket
from testkit.services import Postgres
from testkit.sockets import BareSocket
from testkit.visits import GAMES, start_odd_one, tap_the_odd_one, visit_twice

PAGES = ["/", "/dogs/", "/welcome_page.html", "/maze/", "/night/", "/admin/login/"]
SOURCES = ["/static/hall/dom.js", "/static/vendor/three/build/three.module.js"]


def check_over_http(hall):
    client = hall.client()
    html = "".join(client.get(page).raise_for_status().text for page in PAGES)
    for address in {*re.findall(r'"(/static/[^"]+\.\w+)"', html), *SOURCES}:
        client.get(address).raise_for_status()
    client.post("/game", data={"username": "Anna", "difficulty": 1, "color": "w"})
    assert client.post("/move", content="e2e4").raise_for_status().text.endswith(" 2")


def check_in_a_browser(hall):
    with chromium() as browser:
        visitors = Visitors(browser)
        for game in GAMES:
            page = visitors.open(device=SMALL, full_graphics=False)
            _, second = visit_twice(page, hall.lan_url, game)
            assert second.static_paths == []
        page = visitors.open()
        start_odd_one(page, hall.lan_url, "Anna")
        tap_the_odd_one(page)
    assert visitors.faults == []


def check_a_socket(hall):
    with BareSocket(hall, auth={"ticket": fetch_ticket(hall.client(), "Anna")}) as socket:
        socket.emit("userRequiresGame", "Anna", "player")
        socket.expect("serverAcceptsPlayer")


def run_as_a_cluster(program):
    with (
        tempfile.TemporaryDirectory() as folder,
        Postgres() as postgres,
        running_cluster(folder, postgres, program=program) as cluster,
    ):
        for node in cluster.nodes:
            check_over_http(node)
            check_a_socket(node)
            node.client().get("/healthz").raise_for_status()
        for node in cluster.nodes:
            assert node.stop() == 0 and "Traceback" not in node.log, node.log
    print("The installed hall runs as a cluster, on both servers.")


def run_alone(program):
    with tempfile.TemporaryDirectory() as folder:
        # The hall can find no program but this one, so it cannot be using Node.js.
        (Path(folder) / "nice").symlink_to(shutil.which("nice"))
        env = {"GAMEHALL_GAMES": "dogs,chess_app,maze,odd_one", "PATH": folder}
        with Hall(folder, program=program, env=env) as hall:
            check_over_http(hall)
            check_in_a_browser(hall)
    print("The installed hall runs all three games, and the example beside them.")


if __name__ == "__main__":
    run = run_as_a_cluster if "--cluster" in sys.argv else run_alone
    run(sys.argv[-1:])
