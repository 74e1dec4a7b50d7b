"""`/chess/board/?fen=…` opens only what can also be saved, shown and analysed."""

import pytest

pytestmark = pytest.mark.django_db


def start(client, **query):
    return client.get("/chess/board/", query).context["start"]


def test_a_link_is_read_like_a_pasted_fen_and_its_moves_go_as_far_as_they_are_legal(client):
    opened = start(client, fen="4k3/8/8/8/8/8/8/R3K3_b_KQkq", moves="e8e7 e1c1 e7e5 e7e6")
    assert opened["tree"]["fen"] == "4k3/8/8/8/8/8/8/R3K3 b Q - 0 1"
    assert (opened["path"], opened["bottom"]) == (["e8e7", "e1c1"], "b")


@pytest.mark.parametrize(
    "fen", ["nonsense", "4k3/8/8/8/8/8/8/4RK2 w - - 0 1", "4k3/8/8/8/8/P7/PPPPPPPP/4K3 w - - 0 1"]
)
def test_a_position_that_no_game_reaches_is_refused(client, fen):
    opened = start(client, fen=fen)
    assert opened["problem"] and not opened["tree"]
