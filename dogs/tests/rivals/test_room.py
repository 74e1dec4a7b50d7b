"""A rivals room by itself, with a host that keeps its writes and sockets that keep their frames."""

import gzip
import json
from datetime import timedelta

import pytest
from asgiref.sync import async_to_sync
from django.utils import timezone

from dogs.live import commands
from dogs.live.rivals.commands import Act, TakeSeat
from dogs.live.rivals.kinds import RivalsRoom
from dogs.live.rivals.roster import DROPPED_MS, IDLE_MS, MAX_ENTRANTS, SILENT_MS
from dogs.live.rivals.wire import RivalsAction
from dogs.live.snapshots import Owner
from dogs.live.tokens import UnknownToken
from dogs.models import Snapshot
from dogs.rules.rivals.match import MATCH_MS
from gamehall.identity.models import Player
from gamehall.live import Closing
from gamehall.refusal import Refused
from gamehall.results.models import Result, TeamReplay
from gamehall.teams import COUNTDOWN_MS, Phase, TeamSettings
from gamehall.workshop import live_replays
from testkit.rooms import KeepingHost, RecordingPeer

pytestmark = pytest.mark.django_db(transaction=True)


def opened():
    return async_to_sync(RivalsRoom.open)("CODE", KeepingHost())


@pytest.fixture
def room():
    return opened()


@pytest.fixture
def anna():
    return Player.objects.create(name="Anna")


def join(room, token, player=None, size=2, level=1, map_id="park", **wishes):
    owner = Owner(token, f"id-{token}", player and player.pk)
    name = player.name if player else token.title()
    return room.handle(TakeSeat(name, owner, map_id, TeamSettings(size, level), **wishes), None)


def act(room, token, **fields):
    room.handle(Act(token, RivalsAction(**fields)), None)


def listen(room, token=None):
    peer = RecordingPeer()
    room.handle(commands.Listen(token), peer)
    return peer


def state(room, token):
    return json.loads(room.handle(commands.ReadState(token), None))


def advance(room, ms):
    room.handle(commands.Advance(ms), None)


def start(room, *tokens):
    for token in tokens:
        act(room, token, ready=True)
    advance(room, COUNTDOWN_MS)
    assert room.teams.phase is Phase.PLAYING


def reopened(room):
    room.close(Closing.SUSPENDED)
    room.host.flush()
    return opened()


def test_the_first_to_come_sets_the_room_up_for_a_screen_that_was_there_before(room):
    screen = listen(room)
    join(room, "a", size=4, map_id="icicle")
    assert join(room, "b", size=1, map_id="park").map_id == "icicle"
    advance(room, 50)
    [last] = screen.events("state")[-1]
    assert (last["setting"]["mapId"], len(last["players"]), last["you"]) == ("icicle", 8, None)


def test_no_dog_moves_before_the_start(room):
    join(room, "a", is_ready=True)
    before = state(room, "a")["players"]
    advance(room, COUNTDOWN_MS - 500)
    act(room, "a", move="R")
    advance(room, 400)
    assert (state(room, "a")["phase"], state(room, "a")["players"]) == ("countdown", before)


def test_what_is_pushed_adds_up_to_the_rest_state(room):
    join(room, "a", size=4, level=3, map_id="icicle")
    start(room, "a")
    peer = listen(room, "a")
    [seen] = peer.events("state")[-1]
    for _ in range(1200):
        act(room, "a", move="")
        advance(room, 50)
    for [changes] in peer.events("changes"):
        assert changes["seq"] == seen["seq"] + 1
        seen["seq"] += 1
        seen["lostObjects"] |= changes.get("lostObjects", {})
        for thing_id in changes.get("taken", ()):
            seen["lostObjects"].pop(str(thing_id), None)
        for seat, news in changes.get("players", {}).items():
            seen["players"][seat] |= news
    truth = state(room, "a")
    assert seen["lostObjects"] == truth["lostObjects"]
    for seat, dog in truth["players"].items():
        assert all(seen["players"][seat][key] == dog[key] for key in ("bag", "score", "speed"))
    assert peer.events("caught")
    assert len(peer.events("crown")) >= 2


def test_the_house_stands_in_for_an_idle_player_until_they_steer(room):
    join(room, "a", side=1)
    peer = listen(room, "a")
    start(room, "a")
    advance(room, IDLE_MS - 100)
    home = state(room, "a")["players"]["2"]["pos"]
    advance(room, 100)
    advance(room, 1000)
    assert peer.events("state")[-1][0]["you"] is state(room, "a")["you"] is None
    assert state(room, "a")["players"]["2"]["pos"] != home
    act(room, "a", move="L")
    assert state(room, "a")["you"] == 2


def test_a_dropped_players_seat_is_the_houses_until_they_are_back(room):
    join(room, "a")
    peer = listen(room, "a")
    start(room, "a")
    room.leave(peer)
    advance(room, DROPPED_MS - 100)
    assert room.people() == 1
    advance(room, 100)
    assert room.people() == 0
    assert listen(room, "a").events("state")[0][0]["you"]["id"] == 0


def test_whose_seat_was_taken_meanwhile_is_told_so_and_cannot_change_sides(room):
    join(room, "a", size=1)
    start(room, "a")
    advance(room, IDLE_MS)
    join(room, "b", side=0)
    with pytest.raises(Refused, match="That side is full"):
        act(room, "a", move="R")


def test_who_has_no_seat_left_after_a_game_is_turned_away(room):
    join(room, "a", size=1)
    peer = listen(room, "a")
    start(room, "a")
    advance(room, MATCH_MS - 1000)
    join(room, "b"), join(room, "c")
    advance(room, 1000)
    assert (peer.closed_with, room.host.aliases) == ("gameFull", {"b", "c"})


def test_a_stalled_server_does_not_let_the_house_play_on_alone(room):
    join(room, "a")
    start(room, "a")
    room.tick(60_000)
    assert state(room, "a")["timeLeft"] == MATCH_MS - 1000


def test_a_player_who_joins_again_keeps_their_seat_and_ends_the_old_token(room, anna):
    join(room, "old", anna, side=1)
    peer = listen(room, "old")
    assert join(room, "new", anna).seat == 2
    assert (peer.closed_with, room.people(), room.host.aliases) == ("takenOver", 1, {"new"})
    with pytest.raises(UnknownToken):
        state(room, "old")


def test_a_room_remembers_only_so_many_who_have_gone(room):
    for number in range(MAX_ENTRANTS + 5):
        join(room, f"t{number}")
        advance(room, SILENT_MS)
    assert len(room.members()) == len(room.host.aliases) == MAX_ENTRANTS
    assert not room.awake


def test_a_game_gives_results_and_a_replay_and_can_be_played_again(room, anna):
    join(room, "a", anna)
    listen(room, "a")
    start(room, "a")
    advance(room, MATCH_MS)
    room.host.flush()
    end, result, replay = state(room, "a"), Result.objects.get(), TeamReplay.objects.get()
    assert (end["phase"], end["you"], result.link) == ("result", 0, end["replay"])
    assert (result.category, result.score) == ("rivals", end["scores"][0])
    content = gzip.decompress(replay.content)
    assert len(json.loads(content)["games"][0]["frames"]) == 1201
    assert b"Anna" not in content
    assert b"CODE" not in content

    act(room, "a", side=1, house_level=2)
    start(room, "a")
    again = state(room, "a")
    assert (again["you"], again["scores"], again["timeLeft"]) == (2, [0, 0], MATCH_MS)


def test_a_replay_has_todays_names_and_is_pruned(room, anna):
    join(room, "a", anna), join(room, "b")
    start(room, "a", "b")
    advance(room, 500)
    room.close(Closing.ENDED)
    room.host.flush()
    replay = TeamReplay.objects.get()
    Player.objects.update(name="Annie")
    assert live_replays.names_in(replay) == ["Annie", "Ember", "Someone", "Dusk"]
    Player.objects.update(banned=True)
    assert live_replays.names_in(replay)[0] == "Someone"

    live_replays.prune_replays()
    assert TeamReplay.objects.update(created=timezone.now() - timedelta(days=31)) == 1
    live_replays.prune_replays()
    assert (TeamReplay.objects.count(), Result.objects.get().link) == (0, "")


def test_a_game_that_is_cut_short_is_no_win_over_the_house(room, anna):
    join(room, "a", anna, level=4)
    start(room, "a")
    advance(room, 500)
    room.game.match.scores[0] = 10
    room.close(Closing.ENDED)
    room.host.flush()
    assert (Result.objects.get().category, Snapshot.objects.count()) == ("rivals", 0)
    with pytest.raises(Refused, match="closed this room"):
        opened()


def test_a_restart_changes_nothing_and_its_snapshot_names_no_player(room, anna):
    join(room, "a", anna, size=4, level=3, map_id="icicle"), join(room, "b")
    start(room, "a", "b")
    while not any(dog.dazed_ms for dog in room.game.match.dogs):
        act(room, "a", move="R"), act(room, "b", move="L")
        advance(room, 100)
    again = reopened(room)
    assert state(again, "a") == state(room, "a")
    assert again.teams.view() == room.teams.view()
    assert "Anna" not in Snapshot.objects.get().content


def test_a_game_that_ends_again_after_a_crash_is_stored_once(room, anna):
    join(room, "a", anna, size=1)
    start(room, "a")
    for each in (reopened(room), room):
        advance(each, MATCH_MS)
        each.host.flush()
    assert (Result.objects.count(), TeamReplay.objects.count()) == (1, 1)


def test_who_was_banned_while_the_room_was_shut_stays_out(room, anna):
    join(room, "a", anna), join(room, "b")
    Player.objects.update(banned=True)
    again = reopened(room)
    assert ([member.name for member in again.members()], again.people()) == (["B"], 1)


@pytest.mark.parametrize(
    ("good", "bad"),
    [('"park"', '"gone"'), ('"team_size":2', '"team_size":9'), ('"pos":[3.0,', '"pos":[-9.0,')],
)
def test_a_damaged_snapshot_is_kept_aside(room, good, bad):
    join(room, "a")
    room.host.flush()
    Snapshot.objects.update(content=Snapshot.objects.get().content.replace(good, bad))
    assert opened().members() == []
    assert Snapshot.objects.get().damage
