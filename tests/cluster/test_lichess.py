"""Programs on different nodes, and behind the shipped nginx file."""

import pytest

from chess_app.tests.lichess.programs import FOOLS_MATE, Program, raw_stream
from testkit.server import post_form


@pytest.fixture(scope="module")
def cluster(start_shared_cluster):
    return start_shared_cluster()


def test_a_game_between_two_nodes(cluster):
    ada, bo = (Program(cluster, is_bot=True, via=node) for node in cluster.nodes)
    events = bo.events()
    assert [bot["id"] for bot in ada.client.bots.get_online_bots()] == [bo.id]
    game = ada.challenge(bo, rated=True, color="white")["id"]
    bo.board.accept_challenge(events.next()["challenge"]["id"])
    assert events.next()["type"] == "gameStart"
    streams = ada.follow(game), bo.follow(game)
    for ply, uci in enumerate(FOOLS_MATE.split()):
        (bo if ply % 2 else ada).board.make_move(game, uci)
        assert all(states.next()["moves"].endswith(uci) for states in streams)
    assert events.next()["game"]["winner"] == "black"


def test_nginx_holds_no_line_back_and_a_ban_on_any_node_ends_the_stream(cluster):
    for node in cluster.nodes:
        ada = Program(cluster)
        with raw_stream(ada) as lines:
            assert next(lines) is None
            Program(cluster, via=node).challenge(ada)
            assert next(filter(None, lines))["challenge"]["url"].startswith(cluster.url)
            ban = {"action": "ban", "_selected_action": ada.player_id}
            post_form(node.admin_client(), "/admin/gamehall/player/", ban)
            assert not any(lines)
