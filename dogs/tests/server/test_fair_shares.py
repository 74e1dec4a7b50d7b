"""One pupil's loop uses up that pupil's share of the joins and the private rooms."""

from concurrent.futures import ThreadPoolExecutor

from dogs.tests.client import LOOT_CONFIG, SOCKET_PATH, Api, config_flags
from dogs.tests.loops import LIMITS, check_a_classmate_plays_beside_a_loop, watches
from testkit.server import fetch_ticket
from testkit.sockets import BareSocket


def test_a_classmate_plays_while_a_loop_joins_new_rooms(start_hall, tmp_path):
    hall = start_hall(*config_flags(tmp_path, LOOT_CONFIG), env=LIMITS)
    check_a_classmate_plays_beside_a_loop(hall, hall)


def test_a_players_loop_gets_ten_rooms_however_many_it_asks_for_at_once(start_hall):
    api = Api(start_hall(env=LIMITS))
    ticket = fetch_ticket(api.hall.client(), "Looper")
    with ThreadPoolExecutor(20) as pool:
        answers = pool.map(lambda n: api.try_join(room=f"loop{n}", ticket=ticket), range(40))
        assert sorted(answer.status_code for answer in answers) == [200] * 10 + [429] * 30
    assert api.try_join(room="bots").is_success


def test_guessing_codes_is_limited_and_leaves_players_their_share(start_hall):
    api = Api(start_hall(env=LIMITS))
    statuses = [api.http.get(f"/dogs/data/rooms/guess{n}").status_code for n in range(61)]
    assert statuses == [200] * 60 + [429]
    with BareSocket(api.hall, SOCKET_PATH, {"watch": "map1", "room": "more"}) as watcher:
        assert "tooManyRequests" in watcher.answer
    assert watches(api) == {}
    assert watches(api, room="ours", ticket=fetch_ticket(api.hall.client(), "Teacher")) == {}
