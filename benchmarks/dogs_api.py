"""The two hot routes under wrk, with 100 moving dogs on the live clock, beside a bare function."""

import sys
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from benchmarks.harness import Row, alternate, on_server_core, pinned_hall, wrk
from dogs.tests.client import Api, config_flags
from testkit.server import ROOT, SERVERS, Hall
from testkit.waiting import wait_until

DOGS = 100
# No dog reaches the end of this road while it is measured.
CONFIG = {
    "lootGeneratorConfig": {"period": 1, "probability": 0.9},
    "maps": [
        {
            "id": "map1",
            "name": "Highway",
            "lootTypes": [{"name": "bone", "value": 10}],
            "roads": [{"x0": 0, "y0": 0, "x1": 1_000_000}],
        }
    ],
}
# Left and right in turn, since a move that changes nothing costs less.
POST_SCRIPT = """
wrk.headers["Content-Type"] = "application/json"
local moves, sent = {}, 0
function init()
  moves[0] = wrk.format("POST", nil, nil, '{"move": "L"}')
  moves[1] = wrk.format("POST", nil, nil, '{"move": "R"}')
end
function request()
  sent = sent + 1
  return moves[sent % 2]
end
"""


def measure(server: str, folder: Path) -> Iterator[Row]:
    with pinned_hall(*config_flags(folder, CONFIG), server=server) as hall:
        api = Api(hall)
        owners = [api.join(f"Dog {number}") for number in range(DOGS)]
        for owner in owners:
            owner.move("R")
        wait_until(lambda: len(owner.state()["lostObjects"]) == DOGS)
        (folder / "state.json").write_bytes(owner.get("game/state").content)
        (folder / "post.lua").write_text(POST_SCRIPT)

        program = on_server_core(sys.executable, "-m", "benchmarks.dogs_bare")
        env = {"BARE_BODY": str(folder / "state.json"), "PYTHONPATH": f"{ROOT}:{ROOT}/platform"}
        token = ("-H", f"Authorization: Bearer {owner.token}")
        post = (*token, "-s", str(folder / "post.lua"))
        with Hall(folder / "bare", server=server, env=env, program=program) as bare:
            for work, path, bare_path, flags, target in (
                ("GET /game/state", "game/state", "", token, "≥ 0.7"),
                ("POST /game/player/action", "game/player/action", "action", post, "≥ 0.5"),
            ):
                ours, theirs = alternate(
                    partial(wrk, f"{hall.url}/api/v1/{path}", *flags),
                    partial(wrk, f"{bare.url}/{bare_path}", *flags),
                )
                title = f"Dogs `{work}`, {server}"
                yield Row(title, "requests/s", ours, "a bare ASGI function", theirs, target)


def run() -> Iterator[Row]:
    for server in SERVERS:
        with tempfile.TemporaryDirectory() as folder:
            yield from measure(server, Path(folder))
