"""A rename, a ban, a deletion and a removal reach a player who is playing on another node.

The witness opens the room on the first node. The player is on the second, and the order comes to
the first: so the player's connection is forwarded, and is not where the order is.
"""

from contextlib import ExitStack
from urllib.parse import parse_qs

import pytest

from dogs.tests.client import SOCKET_PATH, Api
from maze.tests.sockets import join, room_socket, standings
from testkit.nights import ScriptedNight
from testkit.server import fetch_ticket, post_form
from testkit.sockets import BareSocket
from testkit.waiting import wait_until


class Dog:
    settings = {"map": "map1", "seconds": 900}

    def __init__(self, node, client, name, night, stack):
        self.owner = Api(node).join(name, ticket=fetch_ticket(client), night=night.keys[0])
        self.socket = stack.enter_context(
            BareSocket(node, SOCKET_PATH, {"token": self.owner.token})
        )

    def sees(self):
        return self.owner.names()

    def is_out(self):
        return not self.owner.is_known()


class Runner:
    settings = {"rounds": 1, "size": 5, "round_minutes": 10}

    def __init__(self, node, client, name, night, stack):
        [code] = parse_qs(night.entrance(client).query)["room"]
        self.socket = stack.enter_context(room_socket(node, code, {"ticket": fetch_ticket(client)}))
        join(self.socket, name)

    def sees(self):
        return standings(self.socket)

    def is_out(self):
        return self.socket.expect("serverCloses")[0]["code"] == "removed"


class ChessPlayer:
    """Others see them on the big screen."""

    settings = {"level": 1, "minutes": 10}

    def __init__(self, node, client, name, night, stack):
        self.node, self.client, self.night = node, client, night
        client.get(night.entrance(client).geturl(), follow_redirects=True).raise_for_status()
        client.post("/move", content="e2e4").raise_for_status()

    def sees(self):
        with BareSocket(
            self.node, f"/chess/screen/socket.io/?stage={self.night.keys[0]}"
        ) as screen:
            return [board["name"] for board in screen.expect("boards")[0]]

    def is_out(self):
        return self.client.post("/move", content="a2a3").is_client_error


GAMES = {"dogs": Dog, "maze": Runner, "chess_app": ChessPlayer}


@pytest.fixture(scope="module")
def nodes(start_shared_cluster):
    return start_shared_cluster().nodes


@pytest.mark.parametrize("game", GAMES)
def test_moderation_reaches_a_player_on_another_node(nodes, game):
    here, there = nodes
    admin, night = here.admin_client(), ScriptedNight(here, {game: GAMES[game].settings})
    names = [f"{name} {game[:4]}" for name in ("Witness", "Rude", "Banned", "Deleted", "Removed")]
    witness, rude, banned, deleted, removed = names
    node_of = {name: here if name == witness else there for name in names}
    clients = {name: night.join(name, node_of[name]) for name in names}
    ids = dict(here.sql("select name, id from gamehall_player"))
    night.order("start", stage=night.keys[0])

    with ExitStack() as stack:
        seats = {
            name: GAMES[game](node_of[name], clients[name], name, night, stack) for name in names
        }

        def expect_shown(*shown):
            wait_until(lambda: sorted(seats[witness].sees()) == sorted(shown))

        post_form(admin, f"/admin/gamehall/player/{ids[rude]}/change/", {"name": "Polite"})
        expect_shown(witness, "Polite", banned, deleted, removed)

        post_form(
            admin, "/admin/gamehall/player/", {"action": "ban", "_selected_action": ids[banned]}
        )
        expect_shown(witness, "Polite", deleted, removed)
        assert seats[banned].is_out()

        post_form(here.client(cookies=clients[deleted].cookies), "/profile/delete/")
        expect_shown(witness, "Polite", removed)
        assert seats[deleted].is_out()

        [(entrant,)] = here.sql("select id from events_entrant where player_id = ?", ids[removed])
        night.order("remove", entrant=entrant)
        expect_shown(witness, "Polite")
        assert seats[removed].is_out()

    night.order("finish", stage=night.keys[0])
    final = night.bulletin(until=lambda bulletin: bulletin["over"])["standings"]
    assert {line["name"] for line in final} == {witness, "Polite"}
    assert not here.sql("select 1 from gamehall_result where name in (?, ?)", rude, deleted)
