"""The sockets of a pupil's page and of a teacher's, in a running hall."""

import re
from itertools import count

from testkit.server import post_form
from testkit.sockets import BareSocket
from tests.focus.lessons import cookie_header

STREET_PATH = "/workshop/dogs/lessons/street/"
_numbers = count(1)


class Editor(BareSocket):
    """A pupil's open editor, on the node that their client speaks to."""

    def __init__(self, node, client):
        super().__init__(
            node, "/events/socket.io/?calls=1", additional_headers=cookie_header(client)
        )
        self.client = client
        self.token = re.search(r'"token": "(.+?)"', client.get(STREET_PATH).text)[1]
        self.call("here", STREET_PATH)

    def type(self, source):
        self._send("/workshop/draft", source=source, tab="a", number=next(_numbers), revision=0)

    def fail(self, code="retrun"):
        self._send("/desk/report", id=next(_numbers), kind="syntax", line=2, code=code, seed=1)

    def raise_hand(self):
        self._send("/desk/hand", hand="up")

    def _send(self, path, **fields):
        post_form(self.client, path, fields | {"token": self.token}).raise_for_status()


class LiveView(BareSocket):
    """Frames come before the answer to the connect packet, so `read` has them all."""

    def __init__(self, node, client, class_id, look=None):
        path = f"/seating/socket.io/?class={class_id}" + (f"&look={look}" if look else "")
        super().__init__(node, path, handshake=False, additional_headers=cookie_header(client))
        self.wire.send("40")

    def tile_with(self, field):
        """Waits until the first tile has this field."""
        while field not in (tile := self.expect("tiles")[0][0]):
            pass
        return tile


def look_id(tile):
    return tile["lookUrl"].split("/")[-2]
