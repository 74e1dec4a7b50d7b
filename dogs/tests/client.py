"""The API as tests use it."""

import json

from dogs.tests.towns import a_map, office
from testkit.sockets import BareSocket

STOPPED_CLOCK = ("--tick-period", 0, "--no-randomize-spawn-points")
SOCKET_PATH = "/dogs/socket.io/"

# Loot appears at once, and the road that leads right from the start ends at an office.
LOOT_CONFIG = {
    "defaultDogSpeed": 4,
    "dogRetirementTime": 30,
    "lootGeneratorConfig": {"period": 1, "probability": 1},
    "maps": [
        a_map(
            {"x0": 0, "y0": 0, "x1": 10},
            offices=[office(10, 0)],
            lootTypes=[{"name": "bone", "value": 10}],
        ),
        a_map(map_id="bend", offices=[office(10, 5)]),
    ],
}


def config_flags(folder, config):
    """`serve`'s flags for this config, written to a file in the folder."""
    path = folder / "maps.json"
    path.write_text(json.dumps(config))
    return "--config-file", path


def error_of(response):
    assert set(response.json()) == {"code", "message"}
    return response.status_code, response.json()["code"]


class Api:
    def __init__(self, hall, key=None):
        self.hall = hall
        # A connection that a restart broke must not be used again.
        self.http = hall.client(headers={"Connection": "close"})
        if key:
            self.http.headers["Authorization"] = f"Bearer {key}"

    def get(self, path, **options):
        return self.http.get(f"/api/v1/{path}", **options)

    def post(self, path, body, **options):
        return self.http.post(f"/api/v1/{path}", json=body, **options)

    def try_join(self, name="Rex", map_id="map1", **more):
        return self.post("game/join", {"userName": name, "mapId": map_id, **more})

    def join(self, *arguments, **more):
        return Owner(self, self.try_join(*arguments, **more).raise_for_status().json())

    def tick(self, ms):
        assert self.post("game/tick", {"timeDelta": ms}).json() == {}

    def records(self, **query):
        return self.get("game/records", params=query).raise_for_status().json()


class Owner:
    def __init__(self, api, joined):
        self.api = api
        self.token, self.id = joined["authToken"], str(joined["playerId"])
        self.headers = {"Authorization": f"Bearer {self.token}"}

    def get(self, path):
        return self.api.get(path, headers=self.headers)

    def state(self):
        return self.get("game/state").raise_for_status().json()

    def dog(self):
        return self.state()["players"][self.id]

    def names(self):
        return [player["name"] for player in self.get("game/players").json().values()]

    def is_known(self):
        answer = self.get("game/state")
        assert answer.is_success or error_of(answer) == (401, "unknownToken")
        return answer.is_success

    def move(self, move, **more):
        answer = self.api.post("game/player/action", {"move": move, **more}, headers=self.headers)
        assert answer.json() == {}

    def fetch_a_bone(self):
        """On `LOOT_CONFIG`'s first map, from the start."""
        self.api.tick(1000)
        self.move("R")
        self.api.tick(3000)

    def socket(self):
        return BareSocket(self.api.hall, SOCKET_PATH, {"token": self.token})
