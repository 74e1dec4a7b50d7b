"""Two orders at the same moment. The tests run on one node, and on two."""

import time
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from chess_app.rules.match import MAX_LAG_MS
from chess_app.tests.people import Person, stored_state, take_turns

ROUNDS = 6


def at_once(*orders):
    start = Barrier(len(orders))

    def give(order):
        start.wait()
        return order[0](*order[1:])

    with ThreadPoolExecutor(len(orders)) as pool:
        return list(pool.map(give, orders))


def rating_changes(hall, key):
    query = """select count(*) from chess_app_ratingchange change
               join chess_app_game game on game.id = change.game_id where game.key = ?"""
    return hall.sql(query, key)[0][0]


class Races:
    """A subclass gives the fixture `nodes`: where White and Black connect."""

    def games(self, nodes, **terms):
        """Rated, after a move each."""
        ada, bo = (Person(node, has_account=True) for node in nodes)
        for _ in range(ROUNDS):
            key = ada.begin(bo, rated="1", **terms)
            with ada.sit(key) as white, bo.sit(key) as black:
                take_turns(white, black, "e2e4 e7e5")
                yield key, white, black

    def test_both_move(self, nodes):
        for key, white, black in self.games(nodes):
            first, second = at_once(
                (white.order, "move", "g1f3", 2), (black.order, "move", "b8c6", 2)
            )
            assert first is None and second in ("outOfTurn", "stale")
            assert stored_state(nodes[0], key)["moves"] == ["e2e4", "e7e5", "g1f3"]

    def test_both_resign(self, nodes):
        for key, white, black in self.games(nodes):
            codes = at_once((white.order, "resign"), (black.order, "resign"))
            assert set(codes) == {None, "gameOver"}
            assert white.ending()["winner"] == black.ending()["winner"] == "bw"[codes.index(None)]
            assert rating_changes(nodes[0], key) == 2

    def test_both_offer_a_draw_and_then_a_rematch(self, nodes):
        for key, white, black in self.games(nodes):
            at_once((white.order, "draw", True, 2), (black.order, "draw", True, 2))
            assert white.ending()["result"] == "1/2-1/2"
            assert rating_changes(nodes[0], key) == 2
            at_once((white.order, "rematch", True), (black.order, "rematch", True))
            offers = """select status from chess_app_challenge offer
                        join chess_app_game game on game.id = rematch_of_id where game.key = ?"""
            assert nodes[0].sql(offers, key) == [("accepted",)]

    def test_a_draw_is_accepted_as_its_offerer_resigns(self, nodes):
        for key, white, black in self.games(nodes):
            white.order("draw", True, 2)
            codes = at_once((white.order, "resign"), (black.order, "draw", True, 2))
            assert set(codes) == {None, "gameOver"}
            assert white.ending()["result"] == ("0-1", "1/2-1/2")[codes.index(None)]
            assert rating_changes(nodes[0], key) == 2

    def test_a_flag_falls_as_a_move_arrives(self, nodes):
        for number, (key, white, black) in enumerate(self.games(nodes, clock="1")):
            time.sleep((1000 + MAX_LAG_MS + 15 * (number - ROUNDS + 2)) / 1000)
            code, _ = at_once((white.order, "move", "g1f3", 2, 900), (black.order, "flag"))
            white.ending()
            state = stored_state(nodes[0], key)
            outcome = code, len(state["moves"]), state["ending"]["winner"]
            assert outcome in [(None, 3, "w"), ("gameOver", 2, "b")]
            assert rating_changes(nodes[0], key) == 2

    def test_two_tabs_of_one_player_make_one_move(self, nodes):
        ada, bo = (Person(node) for node in nodes)
        for _ in range(ROUNDS):
            key = ada.begin(bo)
            with ada.sit(key) as one, ada.sit(key) as other:
                codes = at_once((one.order, "move", "e2e4", 0), (other.order, "move", "d2d4", 0))
                assert set(codes) == {None, "stale"}
                for tab in (one, other):
                    moves = tab.until(lambda state: state["moves"])["moves"]
                    assert moves == [("e2e4", "d2d4")[codes.index(None)]]

    def test_a_challenge_is_accepted_twice(self, nodes):
        ada, bo, cy = Person(nodes[0]), Person(nodes[0], "Bo"), Person(nodes[1], "Cy")
        for _ in range(ROUNDS):
            key = ada.challenge()
            first, again, rival = at_once((bo.answer, key), (bo.answer, key), (cy.answer, key))
            assert first.status_code == again.status_code != rival.status_code
            winner = "Bo" if first.is_success else "Cy"
            assert stored_state(nodes[0], key)["seats"]["b"]["name"] == winner
        games = nodes[0].sql("select count(*) from chess_app_game where white_id = ?", ada.id)
        assert games == [(ROUNDS,)]
