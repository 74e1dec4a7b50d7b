"""The two hot routes under wrk, with 100 moving dogs on the live clock, beside a bare function."""

import json
import sys
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from benchmarks.dogs_crowd import join_dogs
from benchmarks.harness import Row, alternate, on_server_core, pinned_hall, wrk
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
    (folder / "maps.json").write_text(json.dumps(CONFIG))
    with pinned_hall("--config-file", folder / "maps.json", server=server) as hall:
        client = hall.client()
        for each in join_dogs(client, "map1", DOGS):
            client.headers["Authorization"] = f"Bearer {each}"
            client.post("/api/v1/game/player/action", json={"move": "R"}).raise_for_status()
        read_state = partial(client.get, "/api/v1/game/state")
        wait_until(lambda: len(read_state().json()["lostObjects"]) == DOGS)
        (folder / "state.json").write_bytes(read_state().content)
        (folder / "post.lua").write_text(POST_SCRIPT)

        program = on_server_core(sys.executable, "-m", "benchmarks.dogs_bare")
        env = {"BARE_BODY": str(folder / "state.json"), "PYTHONPATH": f"{ROOT}:{ROOT}/platform"}
        token = ("-H", f"Authorization: {client.headers['Authorization']}")
        post = (*token, "-s", str(folder / "post.lua"))
        with Hall(folder / "bare", server=server, env=env, program=program) as bare:
            for work, path, bare_path, flags in (
                ("GET /game/state", "game/state", "", token),
                ("POST /game/player/action", "game/player/action", "action", post),
            ):
                ours, theirs = alternate(
                    partial(wrk, f"{hall.url}/api/v1/{path}", *flags),
                    partial(wrk, f"{bare.url}/{bare_path}", *flags),
                )
                title = f"Dogs `{work}`, {server}"
                yield Row(title, "requests/s", ours, "a bare ASGI function", theirs)


def run() -> Iterator[Row]:
    for server in SERVERS:
        with tempfile.TemporaryDirectory() as folder:
            yield from measure(server, Path(folder))
