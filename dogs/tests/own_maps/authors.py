"""Own maps over HTTP, as tests use them."""

import json
from secrets import token_hex

from dogs.tests.client import LOOT_CONFIG
from testkit.server import csrf_token, fetch_ticket, post_form

PASSWORD = "three tame badgers"


def a_town(name="Yard", **keys):
    """A file with one map, on which `Owner.fetch_a_bone` works."""
    return LOOT_CONFIG | {"maps": [LOOT_CONFIG["maps"][0] | {"name": name, **keys}]}


def new_account(hall):
    client, name = hall.client(headers={"Connection": "close"}), f"a{token_hex(4)}"
    fetch_ticket(client, name)
    fields = {"username": name, "password1": PASSWORD, "password2": PASSWORD}
    assert post_form(client, "/accounts/signup/", fields).status_code == 302
    return client


class StoredTown:
    def __init__(self, client, config=None):
        self.client, self.number = client, 1
        upload = {"file": ("town.json", json.dumps(config or a_town()).encode())}
        answer = client.post("/dogs/maps/", files=upload, headers=self._headers)
        assert answer.status_code == 302, answer.text
        self.path = answer.headers["location"]
        self.id = self.path.split("/")[3]

    @property
    def _headers(self):
        return {"X-CSRFToken": csrf_token(self.client)}

    @property
    def edition(self):
        return f"{self.id}-{self.number}"

    def save(self, config):
        path = f"{self.path}save?seen={self.number}"
        answer = self.client.post(path, json=config, headers=self._headers).json()
        assert answer["isSaved"]
        self.number = answer["number"]

    def do(self, action, client=None):
        fields = {"action": action, "seen": self.number}
        assert post_form(client or self.client, self.path, fields).status_code == 302
