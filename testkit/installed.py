"""`python -m testkit.installed PROGRAM` plays all three games on an installed `gamehall`."""

import re
import sys
import tempfile

from testkit.server import Hall
from testkit.sockets import BareSocket

PAGES = ["/", "/dogs/", "/welcome_page.html", "/maze/", "/night/", "/admin/login/"]


def check(hall):
    client = hall.client()
    for page in PAGES:
        html = client.get(page).raise_for_status().text
        for asset in re.findall(r'"(/static/[^"]+\.\w+)"', html):
            client.get(asset).raise_for_status()

    client.post("/api/v1/game/join", json={"userName": "Rex", "mapId": "map1"}).raise_for_status()
    client.post("/game", data={"username": "Anna", "difficulty": 1, "color": "w"})
    assert client.post("/move", content="e2e4").raise_for_status().text.endswith(" 2")
    with BareSocket(hall) as runner:
        runner.emit("userRequiresGame", "Anna", "player")
        assert runner.expect("serverAcceptsPlayer")[1]["name"] == "Anna"


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, Hall(folder, program=sys.argv[1:]) as started:
        check(started)
    print("The installed hall runs all three games.")
