import pytest

from dogs.rules.events import Appeared
from dogs.rules.rivals.catching import DAZED_MS
from dogs.rules.rivals.events import Announced, Caught
from dogs.rules.rivals.match import MATCH_MS, Match
from dogs.rules.rivals.supply import CROWN_NOTICE_MS
from dogs.rules.rivals.town import town_of
from dogs.tests.rivals.drawn import BONE, CROWN, KEY, STREET, Bare, drawn_map


def catches(events):
    return [(each.by.id, each.dog.id) for each in events if isinstance(each, Caught)]


@pytest.mark.parametrize(("load", "way"), [(0, 5), (1, 4), (3, 2)])
def test_each_thing_in_the_bag_slows_a_dog(load, way):
    match = Bare()
    dog = match.dog(0, 4, move="R", bag=[BONE] * load)
    match.advance(1000)
    assert dog.pos[0] == pytest.approx(4 + way)


def test_a_running_dog_slows_at_a_find_and_is_fast_again_after_its_office():
    match = Bare()
    dog = match.dog(0, 4, move="L")
    match.thing(3, kind=KEY)
    match.advance(200)
    assert dog.speed == (-4, 0)
    match.advance(700)
    assert (dog.speed, dog.score, match.scores) == ((-5, 0), 25, [25, 0])


def test_the_other_packs_office_takes_nothing():
    match = Bare()
    dog, _ = match.dog(0, 18, move="R", bag=[KEY]), match.dog(1, 10, 3)
    match.advance(2000)
    assert (dog.pos[0], len(dog.bag), match.scores) == (20.4, 1, [0, 0])


def test_a_lighter_rival_scatters_the_bag_along_the_roads():
    match = Bare()
    victim, catcher = match.dog(0, 10, bag=[BONE, KEY]), match.dog(1, 11.3, move="L")
    assert catches(match.advance(100)) == [(1, 0)]
    assert (victim.bag, catcher.bag, catcher.catches) == ([], [], 1)
    assert sorted(thing.type for thing in match.loot.things.values()) == [BONE, KEY]
    assert all(1 <= abs(t.pos[0] - 10) <= 3 and t.pos[1] == 0 for t in match.loot.things.values())


@pytest.mark.parametrize(
    ("other", "x", "load"),
    [(2, 10, 1), (1, 10, 0), (2, 2, 0)],
    ids=["as heavy", "a mate", "near its office"],
)
def test_who_is_not_caught(other, x, load):
    match = Bare(team_size=2)
    match.dog(0, x, bag=[BONE])
    match.dog(other, x + 0.2, bag=[BONE] * load)
    assert catches(match.advance(500)) == []


def test_the_other_packs_zone_protects_nobody():
    match = Bare()
    match.dog(0, 19.5, bag=[BONE])
    assert catches(match.advance(100)) == [(1, 0)]


@pytest.mark.parametrize("start", [12 + tenth / 10 for tenth in range(10)])
def test_no_dog_slips_past_on_the_far_side_of_a_road(start):
    match = Bare()
    match.dog(0, 8, -0.4, "R", bag=[BONE])
    match.dog(1, start, 0.4, "L")
    assert catches(match.advance(1000))[0] == (1, 0)


def test_a_dazed_dog_does_nothing_and_then_makes_its_last_move():
    match = Bare()
    victim, catcher = match.dog(0, 10, bag=[BONE]), match.dog(1, 10.5)
    match.advance(100)
    match.thing(10)
    match.steer(victim, "L")
    assert catches(match.advance(DAZED_MS - 100)) == []
    assert (victim.pos, victim.bag, bool(catcher.bag)) == ([10, 0], [], True)
    assert catches(match.advance(100)) == [(0, 1)]
    assert victim.speed == (-5, 0)


def test_a_dog_catches_and_is_caught_in_the_same_step():
    match = Bare(team_size=2)
    match.dog(0, 9.2, bag=[BONE] * 2)
    match.dog(2, 10, bag=[BONE])
    match.dog(1, 10.8)
    assert sorted(catches(match.advance(100))) == [(1, 2), (2, 0)]


def test_a_dead_heat_goes_to_either_side():
    def winner(seed):
        match = Bare(seed=seed)
        match.dog(0, 7, move="R"), match.dog(1, 13, move="L")
        match.thing(10, kind=CROWN)
        match.advance(500)
        return next(dog.side for dog in match.dogs if dog.bag)

    assert 170 <= sum(map(winner, range(400))) <= 230


def test_things_come_in_mirrored_pairs_and_each_crown_is_announced():
    match = Match(town_of(drawn_map(STREET)), 2, seed=3)
    announced, crowns = {}, []
    while not match.is_over:
        events = match.advance(100)
        new = [match.loot.things[each.thing_id] for each in events if isinstance(each, Appeared)]
        places = {(thing.type, *thing.pos) for thing in new}
        assert places == {(kind, 20 - x, y) for kind, x, y in places}
        assert all(2.5 < x < 17.5 for _, x, _ in places)
        announced |= {e.crown_at_ms: match.now_ms for e in events if isinstance(e, Announced)}
        crowns += [match.now_ms for place in places if place == (CROWN, 10, 0)]
    assert len(crowns) >= 4
    for (due_ms, told_ms), came_ms in zip(announced.items(), crowns, strict=True):
        assert 0 <= came_ms - due_ms < 100
        assert came_ms - told_ms == CROWN_NOTICE_MS


def test_a_long_tick_ends_with_the_match_and_a_bag_counts_for_nothing():
    match = Bare()
    match.dog(0, 10, bag=[CROWN])
    match.advance(10 * MATCH_MS)
    assert (match.now_ms, match.is_over, match.scores) == (MATCH_MS, True, [0, 0])
