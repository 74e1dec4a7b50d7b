"""Pairings, tie-breaks and the TRF, against two programs that FIDE's rules were written into."""

from itertools import combinations

import pytest
from gacrux.berger import bergertables

from chess_app.tests.tournaments.fields import (
    drawn,
    gacrux_standings,
    play_round_robin,
    play_swiss,
    py4swiss_reads,
)
from chess_app.tournaments.rules import round_robin
from chess_app.tournaments.rules.crosstable import Cell, Outcome, Pair, score, write_points
from chess_app.tournaments.rules.tie_breaks import ROUND_ROBIN_TIE_BREAKS, SWISS_TIE_BREAKS, rank
from chess_app.tournaments.rules.trf import Competitor, write_pairing_request, write_trf
from chess_app.tournaments.running import swiss

SIZES = [*range(5, 25), 27, 30, 33, 40, 47, 60]


def rounds_for(players):
    return min(players - 2, 5 if players > 24 else 6)


def ours(table, *, round_robin=False):
    standings = rank(table, round_robin=round_robin)
    return {each.player: (each.place, each.points, *each.tie_breaks) for each in standings}


def py4swiss_pairs(table, rounds, away, folder):
    request = py4swiss_reads(write_pairing_request(table, rounds, away), folder)
    pairings = pytest.importorskip("py4swiss.engines").DutchEngine.generate_pairings(request)
    return [Pair(each.white, each.black or None) for each in pairings]


def score_gaps(table, pairs):
    return sorted((abs(score(table[a]) - score(table[b])) for a, b in pairs), reverse=True)


@pytest.mark.parametrize("players", SIZES)
def test_pairings_are_those_of_py4swiss(players, quick_pairing, tmp_path):
    """It has the rules of 2025. Those of 2026 sometimes choose another bye or floater."""
    rounds, alike = rounds_for(players), 0
    for table, away, pairs in play_swiss(players, rounds, seed=players, messy=False):
        theirs = py4swiss_pairs(table, rounds, away, tmp_path)
        if set(pairs) == set(theirs):
            alike += 1
        elif players % 2:
            assert score(table[pairs[-1].white]) <= score(table[theirs[-1].white])
        else:
            assert score_gaps(table, pairs) < score_gaps(table, theirs)
    assert alike > rounds / 2


@pytest.mark.parametrize("players", SIZES)
def test_a_messy_swiss_is_legal_and_ranked_as_gacrux_ranks_it(players, quick_pairing):
    rounds = rounds_for(players)
    for table, away, pairs in play_swiss(players, rounds, seed=players, messy=True):
        assert sorted(filter(None, sum(pairs, ()))) == sorted(table.keys() - away)
        for white, black in pairs:
            if black is None:
                free_points = {Outcome.PAIRING_BYE, Outcome.FORFEIT_WIN}
                assert not free_points & {cell.outcome for cell in table[white]}
            else:
                assert black not in [cell.opponent for cell in table[white] if cell.is_played]
    played = len(table[1])
    assert played >= 2
    for count in range(1, played + 1):
        so_far = {number: cells[:count] for number, cells in table.items()}
        trf = write_pairing_request(so_far, count, ())
        assert ours(so_far) == gacrux_standings(trf, SWISS_TIE_BREAKS)


def test_the_child_process_pairs_and_says_when_nothing_is_legal():
    assert swiss.pair_round({n: [] for n in range(1, 7)}, 3, {2}) == [(1, 4), (5, 3), (6, None)]
    assert swiss.pair_round(drawn("2w1 \n 1b0"), 3, ()) == []


def test_a_round_of_nothing_but_forfeits_counts_as_a_round(quick_pairing):
    pairs = swiss.pair_round(drawn("2w+ \n 1b- \n -U \n -Z"), 3, {2})
    assert [set(pair) for pair in pairs] == [{1, 3}, {4, None}]


@pytest.mark.parametrize("players", range(2, 31))
def test_a_round_robin_follows_the_berger_tables(players):
    numbers = range(1, round_robin.rounds_for(players) + 1)
    rounds = [round_robin.pair_round(players, number) for number in numbers]
    met = sorted(tuple(sorted(pair)) for pairs in rounds for pair in pairs)
    assert met == list(combinations(range(1, players + 1), 2))
    tables = bergertables(players)["pairing"]
    for number, pairs in zip(numbers, rounds, strict=True):
        boards = [(board["white"], board["black"]) for board in tables[number].values()]
        assert pairs == [board for board in boards if max(board) <= players]


@pytest.mark.parametrize("players", range(3, 13))
def test_a_round_robin_is_ranked_as_gacrux_ranks_it(players):
    for seed in range(5):
        table = play_round_robin(players, seed)
        trf = write_pairing_request(table, len(table[1]), ())
        theirs = gacrux_standings(trf, ROUND_ROBIN_TIE_BREAKS, is_round_robin=True)
        assert ours(table, round_robin=True) == theirs


def test_direct_encounter_parts_what_the_other_tie_breaks_leave():
    table = drawn("""
        6w0 2w1 3b1 4w0
        5w1 1b0 6w0 3w0
        4w1 5b0 1w0 2b1
        3b0 6b1 5w1 1b1
        2b0 3w1 4b0 6b1
        1b1 4w0 2b1 5w0
    """)
    winner, loser = rank(table, round_robin=False)[1:3]
    assert (winner.points, winner.tie_breaks) == (loser.points, loser.tie_breaks)
    assert [(each.place, each.player) for each in (winner, loser)] == [(2, 5), (3, 3)]


def test_points_count_at_once_and_tie_breaks_when_the_round_is_complete():
    table = drawn("2w1 3b1 \n 1b0 \n 4w= 1w0 \n 3b=")
    table[2].append(Cell(Outcome.PENDING, 4, "w"))
    table[4].append(Cell(Outcome.PENDING, 2, "b"))
    assert ours(table)[1] == (1, 2, 0, 0, 0)


def test_a_trf_keeps_its_columns_whatever_the_names(tmp_path):
    names = {1: Competitor("Ünal 밥\n001", 1850, 1), 2: Competitor("W" * 40, None, 2)}
    trf = write_trf(drawn("2w1 -U \n 1b0 -H"), names, {"012": "A\r\nB", "XXR": 2})
    read = py4swiss_reads(trf, tmp_path)
    assert read.tournament_section.tournament_name == "A B"
    assert [(p.name, p.fide_rating, p.points_times_ten, p.rank) for p in read.player_sections] == [
        ("Unal Bab 001", 1850, 20, 1),
        ("W" * 33, None, 5, 2),
    ]


def test_points_are_written_as_players_write_them():
    assert [*map(write_points, (0, 0.5, 1, 10.5))] == ["0", "½", "1", "10½"]
