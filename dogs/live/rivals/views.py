"""A rivals room as REST clients and sockets are told it."""

from msgspec import Raw
from msgspec.json import encode

from dogs.live import push
from dogs.live.rivals import wire
from dogs.rules.rivals.dog import PackDog
from dogs.rules.rivals.match import Match
from gamehall.teams import Teams


def rest_state(match: Match, teams: Teams, seat: int | None, replay: str | None) -> bytes:
    crown_at_ms = match.crown_at_ms
    state = wire.RivalsState(
        players={dog.id: _rest_dog(dog, match) for dog in match.dogs},
        lost_objects=match.loot.things,
        you=seat,
        phase=teams.phase.value,
        starts_in=teams.starts_in_ms,
        time_left=match.left_ms,
        scores=match.scores,
        crown=wire.Crown(match.town.middle, crown_at_ms - match.now_ms) if crown_at_ms else None,
        replay=replay,
    )
    return encode(state)


def rest_names(match: Match, teams: Teams) -> bytes:
    return encode(
        {
            dog.id: wire.RivalName(teams.name_at(dog.id), dog.side, teams.seats[dog.id] is None)
            for dog in match.dogs
        }
    )


def pushed_state(
    match: Match, teams: Teams, replay: str | None, *, seq: int, clock_runs: bool
) -> wire.State:
    """For a watcher. A player's has a `you` too."""
    town = match.town
    setting = wire.Setting(
        map_id=town.plain.id,
        dog_speed=town.plain.speed_per_s,
        bag_capacity=town.plain.bag_capacity,
        clock_runs=clock_runs,
        retire_after=None,
        ends_at=match.length_ms,
        slowdown=town.slowdown,
    )
    players = Raw(encode({dog.id: _pushed_dog(dog, match, teams) for dog in match.dogs}))
    things = Raw(encode(match.loot.things))
    return wire.State(
        seq, match.now_ms, setting, None, players, things, teams.view(), match.crown_at_ms, replay
    )


def _rest_dog(dog: PackDog, match: Match) -> wire.RivalState:
    pos, is_safe = (dog.pos[0], dog.pos[1]), match.town.is_safe(dog.side, dog.pos)
    return wire.RivalState(
        pos, dog.speed, dog.dir, dog.bag, dog.score, dog.side, dog.dazed_ms, is_safe
    )


def _pushed_dog(dog: PackDog, match: Match, teams: Teams) -> wire.Rival:
    return wire.Rival(
        *push.motion_of(dog),
        name=teams.name_at(dog.id),
        bag=dog.bag,
        score=dog.score,
        person=teams.seats[dog.id] is not None,
        team=dog.side,
        dazed_until=dog.dazed_ms and match.now_ms + dog.dazed_ms,
        catches=dog.catches,
    )
