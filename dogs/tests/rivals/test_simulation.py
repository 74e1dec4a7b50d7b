"""The shipped towns, the house bots, and what a bot is told."""

import json

import msgspec
import pytest

from dogs.options import RIVALS_MAPS, read_config, rivals_towns
from dogs.rules.rivals.simulation import RivalsSimulation
from dogs.workshop.simulator import rivals_mode
from gamehall.teams import HOUSE_LEVELS, MAX_TEAM_SIZE, side_of

PARK = rivals_mode().maps[0].setup


def as_json(state):
    return json.loads(msgspec.json.encode(state))


def house(level):
    return lambda seed: RivalsSimulation.house_bot(level, seed).turn


def play(makers, seed, told=lambda state: state, turns=1200):
    game = RivalsSimulation(PARK, seed, 4)
    bots = [makers[side_of(seat, 4)](4 * seed + seat) for seat in range(4)]
    for _ in range(turns):
        for seat, answer in enumerate([bot(told(game.observe(n))) for n, bot in enumerate(bots)]):
            game.act(seat, answer)
        game.advance()
    return game


def test_the_towns_are_in_the_format_of_any_map():
    config = read_config(RIVALS_MAPS)
    assert (len(config.towns), config.faults, config.warnings) == (3, [], [])


@pytest.mark.parametrize("town", rivals_towns().values(), ids=rivals_towns())
def test_a_town_is_mirrored_and_all_of_it_can_be_reached(town):
    exits = town.grid.exits
    for cell, ways in exits.items():
        assert {*map(town.mirror, ways.values())} == {*exits[town.mirror(cell)].values()}
    assert town.mirror(town.offices[0]) == town.offices[1]
    assert town.grid.steps_from(town.middle).keys() == exits.keys()
    assert len({cell for cell in town.starts if town.is_safe(0, cell)}) == MAX_TEAM_SIZE


@pytest.mark.parametrize("level", HOUSE_LEVELS[1:])
def test_each_house_bot_outscores_the_one_before(level):
    """benchmarks/house_ladder.py measures by how much."""
    pair = [house(level), house(level - 1)]
    as_sun = [play(pair, seed).figures(0)["lead"] for seed in range(3)]
    as_moon = [play(pair[::-1], seed).figures(3)["lead"] for seed in range(3)]
    assert sum(as_sun + as_moon) > 0


def test_a_house_bot_needs_no_more_than_a_players_bot_is_told():
    pair = [house(4), house(3)]
    assert play(pair, 5, as_json, turns=400).frame() == play(pair, 5, turns=400).frame()


def test_the_starter_scores():
    def starter(_seed):
        scope = {}
        exec(rivals_mode().starter, scope)
        return scope["turn"]

    assert play([starter, lambda _: lambda state: None], 1, as_json, 200).figures(0)["score"] > 0


def test_the_reference_names_all_of_the_state():
    state = as_json(RivalsSimulation(PARK, 1, 4).observe(3))
    named = dict(rivals_mode().reference)
    for path in named:
        eval(path, {"state": state})
    assert all(f'state["me"]["{key}"]' in named for key in state["me"])
    assert all(any(path.startswith(f'state["{key}"]') for path in named) for key in state)
    assert (state["me"]["team"], [dog["team"] for dog in state["others"]]) == (1, [0, 0, 1])


@pytest.mark.parametrize("answer", ["left", 1, ["L"], {}])
def test_what_is_no_move_is_refused(answer):
    with pytest.raises(ValueError, match="Not a move"):
        RivalsSimulation(PARK, 1, 2).act(0, answer)
