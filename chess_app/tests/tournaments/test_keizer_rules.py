import random
from fractions import Fraction
from itertools import pairwise

import networkx as nx
import pytest

from chess_app.tournaments.rules import keizer
from chess_app.tournaments.rules.crosstable import Cell, Outcome, Pair, Result, cells_of_round
from chess_app.tournaments.rules.keizer import rank, shares_of
from chess_app.tournaments.rules.keizer_pairing import NO_REMATCH_ROUNDS, pair_round

SIGNS = {">": Result.WHITE_WINS, "=": Result.DRAW, "<": Result.BLACK_WINS, "?": Result.PENDING}
SIGNS |= {"+": Result.WHITE_BY_FORFEIT, "-": Result.DOUBLE_FORFEIT}


def add_round(table, boards):
    cells = cells_of_round(boards)
    for player, own in table.items():
        own.append(cells.get(player, Cell(Outcome.ABSENT)))


def table_of(players, *rounds):
    """A round reads `1>2 3=4 5`: 1 beat 2 with White, 3 and 4 drew, and 5 had the bye."""
    table = {player: [] for player in range(1, players + 1)}

    def board(text):
        for sign, result in SIGNS.items():
            if sign in text:
                return Pair(*map(int, text.split(sign))), result
        return Pair(int(text), None), Result.PENDING

    for boards in rounds:
        add_round(table, map(board, boards.split()))
    return table


def scores(table):
    return [(rung.player, rung.score) for rung in rank(table)]


def met(pairs):
    return [{*pair} - {None} for pair in pairs]


def test_the_worked_example_of_the_club_zwart_op_wit(monkeypatch):
    """As github.com/harman28/zwart-op-wit transcribes it from the club's rules."""
    monkeypatch.setattr(keizer, "top_value", lambda players: 90)
    table = table_of(6, "1>2 3=4 5>6")
    assert scores(table) == [(1, 179), (5, 171), (3, 131.5), (4, 131), (2, 89), (6, 85)]
    table = table_of(6, "1>2 3=4 5>6", "1<5 3>2 4")
    assert scores(table) == [(5, 264), (3, 217.5), (4, 189), (1, 176), (6, 113.33), (2, 86)]


def test_the_first_round_of_the_worked_example_of_the_club_caissa(monkeypatch):
    """From www.caissa-amsterdam.nl/het-keizer-systeem/."""
    monkeypatch.setattr(keizer, "top_value", lambda players: 50)
    assert met(pair_round(table_of(10), range(1, 11))) == [{n, n + 1} for n in (1, 3, 5, 7, 9)]
    totals = [score for _, score in sorted(scores(table_of(10, "1>2 3=4 5<6 7=8 9<10")))]
    assert totals == [99, 49, 71.5, 71, 46, 91, 65.5, 65, 42, 83]


def test_a_round_counts_once_it_is_complete():
    assert rank(table_of(5, "1>2 3>4", "1>3 2?5")) == rank(table_of(5, "1>2 3>4"))


def test_a_member_who_never_comes_has_no_place_and_changes_no_score():
    *others, absent = rank(table_of(5, "1>2 3=4", "1<3 2>4"))
    assert others == rank(table_of(4, "1>2 3=4", "1<3 2>4"))
    assert (absent.player, absent.place, absent.score) == (5, None, 0)


def test_only_three_missed_rounds_in_a_row_earn_points():
    table = table_of(3, *["1>2"] * 4, "1>3", "1>2")
    assert [share.sixths for share in shares_of(3, table[3])] == [2, 2, 2, 0, 0, 2]


def test_a_forfeit_is_a_bye_for_one_and_a_missed_round_for_the_other():
    played = "1>2 3>4"
    assert rank(table_of(4, played, "1+3 2=4")) == rank(table_of(4, played, "1 2=4"))
    assert rank(table_of(4, played, "1-3 2=4")) == rank(table_of(4, played, "2=4"))


def test_equal_scores_share_a_place_but_not_a_value():
    ladder = rank(table_of(2, "1<2"))
    assert [(rung.place, rung.score) for rung in ladder] == [(1, 5), (2, 3)]
    tied = [rung for rung in rank(table_of(4, "1<4 2<3")) if rung.place == 1]
    assert [(rung.player, rung.value, rung.score) for rung in tied] == [(3, 4, 9), (4, 3, 9)]


def test_a_newcomer_starts_at_the_bottom_and_is_spared_the_bye():
    table = table_of(5, "2>3 4>5")
    assert pair_round(table, {1, 2, 3, 4, 5}) == [Pair(4, 2), Pair(3, 1), Pair(5, None)]


def test_two_who_come_alone_play_every_week_and_change_colours():
    table = table_of(6)
    for _ in range(6):
        add_round(table, [(pair, Result.WHITE_WINS) for pair in pair_round(table, {2, 5})])
    assert "".join(cell.color for cell in table[5]) == "wbwbwb"


def a_year(seed, rounds=45):
    """Gives the table, who has come and their pairs before each round, and then plays it."""
    rng = random.Random(seed)
    members = range(1, rng.choice([3, 5, 8, 13, 24, 40]) + 1)
    keenness = {player: rng.uniform(0.3, 1) for player in members}
    joins = {player: rng.choice([0, 0, 0, 25]) for player in members}
    leaves = {player: rng.choice([99, 99, 99, 30]) for player in members}
    table = {player: [] for player in members}
    results = [*[Result.WHITE_WINS, Result.BLACK_WINS] * 10, *[Result.DRAW] * 3, *[*Result][4:]]
    for week in range(rounds):
        present = {
            p for p in members if joins[p] <= week < leaves[p] and rng.random() < keenness[p]
        }
        if len(present) > 1:
            pairs = pair_round(table, present)
            yield table, present, pairs
            add_round(table, [(pair, rng.choice(results)) for pair in pairs])


def rounds_since_game(table, player, other):
    games = enumerate(reversed(table[player]))
    ago = next((ago for ago, cell in games if cell.is_played and cell.opponent == other), 99)
    return min(ago, NO_REMATCH_ROUNDS)


@pytest.mark.parametrize("seed", range(16))
def test_all_who_come_in_a_year_are_paired_and_rematches_wait_as_long_as_they_can(seed):
    for table, present, pairs in a_year(seed):
        assert sorted(player for pair in pairs for player in pair if player) == sorted(present)
        games = [pair for pair in pairs if pair.black]
        assert len(games) == len(present) // 2
        gap = min(rounds_since_game(table, *pair) for pair in games)
        if gap < NO_REMATCH_ROUNDS:
            playing = [player for pair in games for player in pair]
            better = nx.Graph(
                (a, b)
                for a in playing
                for b in playing
                if a < b and rounds_since_game(table, a, b) > gap
            )
            assert len(nx.max_weight_matching(better)) < len(games)


@pytest.mark.parametrize("seed", range(16))
def test_a_years_ladder_equals_a_plain_recount(seed):
    *_, (table, _, _) = a_year(seed)

    def recount(player, rounds, values):
        total, missed = Fraction(values[player]), 0
        for cell in table[player][:rounds]:
            missed = missed + 1 if cell.outcome in "Z-" else 0
            if cell.outcome in "1=":
                total += Fraction(values[cell.opponent], 1 if cell.outcome == "1" else 2)
            elif cell.outcome in "U+" or 1 <= missed <= 3:
                total += Fraction(values[player] * (1 if missed else 2), 3)
        return total

    order = []
    for rounds in range(1, len(table[1]) + 1):
        order += [p for p in table if p not in order and table[p][rounds - 1].outcome not in "Z-"]
        values = {player: len(order) * 3 // 2 - index for index, player in enumerate(order)}
        totals = {player: recount(player, rounds, values) for player in order}
        order = sorted(sorted(order), key=totals.get, reverse=True)
    ladder = [
        (rung.player, rung.value, Fraction(rung.sixths, 6)) for rung in rank(table) if rung.place
    ]
    assert ladder == [(player, values[player], totals[player]) for player in order]


@pytest.mark.parametrize("players", [3, 5, 9, 21])
def test_over_a_year_the_bye_takes_turns_and_the_colours_stay_level(players):
    rng, table, byes = random.Random(players), table_of(players), []
    for _ in range(45):
        pairs = pair_round(table, table.keys())
        byes.append(pairs[-1].white)
        add_round(table, [(pair, rng.choice([*Result][1:4])) for pair in pairs])
        for cells in table.values():
            colors = [cell.color for cell in cells]
            assert abs(colors.count("w") - colors.count("b")) <= 3
    for start, end in pairwise(range(0, 46, players)):
        assert sorted(byes[start:end]) == sorted(table)


def test_the_largest_field_is_paired_when_the_last_five_have_all_just_met():
    rounds = ["196>197 198>199", "196>198 197>200", "196>199 198>200", "196>200 197>199"]
    table = table_of(200, *rounds)
    pairs = pair_round(table, table.keys())
    assert len(pairs) == 100
    assert {rounds_since_game(table, *pair) for pair in pairs} == {NO_REMATCH_ROUNDS}
