from concurrent.futures import ThreadPoolExecutor

import chess
import pytest

from chess_app.lichess.vocabulary import speed_of
from chess_app.rules.clock import TimeControl
from chess_app.tests.driving import MATE_IN_ONE
from chess_app.tests.lichess.programs import Program, raw_stream, refused, take_turns
from testkit.waiting import wait_until

STANDARD = {"key": "standard", "name": "Standard"}
KEEP_ALIVE = {"keepAliveStream": "true"}


@pytest.fixture
def ada(hall):
    return Program(hall)


@pytest.fixture
def bot(hall):
    return Program(hall, "Bot", is_bot=True)


@pytest.mark.parametrize(
    ("speed", "slowest"),
    [("ultraBullet", "29"), ("bullet", "139+1"), ("blitz", "399+2"), ("rapid", "1499")],
)
def test_a_speed_goes_by_the_time_for_forty_moves(speed, slowest):
    control = TimeControl.parse(slowest)
    assert speed_of(control) == speed
    assert speed_of(TimeControl(control.start_s + 1, control.increment_s)) != speed


def test_a_challenge_reaches_both_streams_and_becomes_a_game_of_its_id(hall, ada, bot):
    adas, bots = ada.events(), bot.events()
    made = ada.challenge(bot, clock_limit=180, clock_increment=2, color="black", days=3)
    key = made["id"]
    assert (len(key), key.isalnum()) == (8, True)
    new = {"rating": 1500, "provisional": True}
    assert made == {
        "id": key,
        "url": f"{hall.url}/chess/challenge/{key}/",
        "status": "created",
        "challenger": {"id": ada.id, "name": ada.name, **new},
        "destUser": {"id": bot.id, "name": bot.name, "title": "BOT", **new},
        "variant": STANDARD,
        "rated": False,
        "speed": "blitz",
        "timeControl": {"type": "clock", "limit": 180, "increment": 2, "show": "3+2"},
        "color": "black",
        "finalColor": "black",
        "perf": {"name": "Blitz", "icon": "♟"},
    }
    assert bots.next() == adas.next() == {"type": "challenge", "challenge": made}
    assert ada.client.challenges.get_mine() == {"in": [], "out": [made]}
    assert bot.client.challenges.get_mine() == {"in": [made], "out": []}

    bot.client.bots.accept_challenge(key)
    game = {
        **dict.fromkeys(["id", "gameId"], key),
        **dict.fromkeys(["perf", "speed"], "blitz"),
        "fullId": f"{key}whit",
        "color": "white",
        "fen": chess.STARTING_FEN,
        "hasMoved": False,
        "isMyTurn": True,
        "lastMove": "",
        "opponent": {"id": ada.id, "username": ada.name, "rating": 1500},
        "rated": False,
        "secondsLeft": 180,
        "source": "friend",
        "status": {"id": 20, "name": "started"},
        "variant": STANDARD,
        "compat": {"bot": True, "board": True},
    }
    assert bots.next() == {"type": "gameStart", "game": game}
    playing = {"nowPlaying": [game | {"status": "started"}], "nbMyTurn": 1}
    assert bot.http.get("/api/account/playing").json() == playing
    assert ada.http.get(f"/api/challenge/{key}/show").json() == made | {"status": "accepted"}
    assert adas.next()["game"]["color"] == "black"

    bot.board.resign_game(game["fullId"])
    ended = {"status": {"id": 31, "name": "resign"}, "winner": "black", "isMyTurn": False}
    assert bots.next() == {"type": "gameFinish", "game": game | ended}
    assert bot.client.games.get_ongoing() == []


def test_a_new_stream_opens_with_what_is_current(ada, bot):
    ada.board.abort_game(ada.begin(bot))
    ada.client.challenges.cancel(ada.challenge(bot)["id"])
    running, waiting = ada.begin(bot), ada.challenge(bot)
    events = bot.events()
    assert events.next() == {"type": "challenge", "challenge": waiting}
    assert events.next()["game"]["id"] == running
    assert (waiting["speed"], waiting["timeControl"]) == ("correspondence", {"type": "unlimited"})
    ada.client.challenges.cancel(waiting["id"])
    canceled = waiting | {"status": "canceled"}
    assert events.next() == {"type": "challengeCanceled", "challenge": canceled}


@pytest.mark.parametrize(
    ("reason", "key"), [("tooFast", "toofast"), ("nobot", "nobot"), ("Go away!", "generic")]
)
def test_a_challenger_learns_a_known_reason_and_no_free_text(ada, bot, reason, key):
    events, made = ada.events(), ada.challenge(bot)
    bot.client.bots.decline_challenge(made["id"], reason)
    declined = events.until(type="challengeDeclined")["challenge"]
    assert (declined["status"], declined["declineReasonKey"]) == ("declined", key)
    assert declined["declineReason"] not in ("", reason)
    with refused(400, "no longer open"):
        bot.client.bots.accept_challenge(made["id"])


@pytest.mark.parametrize(
    "body",
    [
        {"data": {"clock.limit": "60", "clock.increment": "1", "rated": "False", "fen": ""}},
        {"data": {"clock.limit": 60, "clock.increment": 1}, "files": {"other": b""}},
        {"json": {"clock.limit": 60, "clock.increment": "1", "color": None, "other": ["one"]}},
        {"json": {"clock": {"limit": 60.0, "increment": 1}, "keepAliveStream": False}},
        {"params": {"clock.limit": 60, "clock.increment": 1, "rules": "noGiveTime"}},
    ],
)
def test_parameters_come_in_any_form_and_unknown_ones_are_ignored(ada, bot, body):
    made = ada.http.post(f"/api/challenge/{bot.id}", **body).json()
    assert (made["timeControl"]["show"], made["color"], made["rated"]) == ("1+1", "random", False)


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ({"json": {"variant": "atomic"}}, "variants"),
        ({"json": {"rated": True}}, "bots against bots"),
        ({"json": {"color": "green"}}, "color"),
        ({"json": {"clock.limit": -1}}, "seconds"),
        ({"json": {"clock.limit": 10**30}}, "seconds"),
        ({"json": {"clock.limit": 0, "clock.increment": 0}}, "both be 0"),
        ({"data": {"days": 3}}, "days"),
        ({"data": {"days": 3, "keepAliveStream": True}}, "days"),
        ({"data": {"rated": True, "keepAliveStream": True}}, "bots against bots"),
        ({"data": {"rules": "noGiveTime,noAbort"}}, "rules"),
        ({"json": {"clock.increment": 2}}, "clock.limit"),
        ({"json": {"fen": "8/8/8/8/8/8/8/8 w - - 0 1"}}, "board is empty"),
        ({"json": {"fen": "\0"}}, "FEN"),
        ({"json": []}, "cannot be read"),
        ({"content": "{", "headers": {"content-type": "application/json"}}, "cannot be read"),
        ({"content": "x", "headers": {"content-type": "multipart/form-data"}}, "cannot be read"),
        ({"content": "x" * (16 * 1024 + 1)}, "16 KiB"),
    ],
)
def test_a_bad_challenge_is_told_why(ada, bot, body, words):
    answer = ada.http.post(f"/api/challenge/{bot.name}", **body)
    assert answer.status_code == 400
    assert words in answer.json()["error"]


@pytest.mark.parametrize(
    ("path", "fields", "words"),
    [
        ("challenge/ai", {"level": 1, "days": 3}, "days"),
        ("board/seek", {"days": 3}, "days"),
        ("board/seek", {"time": 5, "ratingRange": "1500-1800"}, "ratingRange"),
        ("challenge/abcdefgh/accept", {"color": "white"}, "color"),
        ("challenge/abcdefgh/cancel", {"opponentToken": "ghk_other"}, "opponentToken"),
    ],
)
def test_what_the_hall_cannot_do_is_refused_by_name(ada, path, fields, words):
    answer = ada.http.post(f"/api/{path}", data=fields)
    assert (answer.status_code, words in answer.json()["error"]) == (400, True)


@pytest.mark.parametrize(
    ("limit", "increment", "start_ms"), [(0, 1, 3000), (0, 60, 60_000), (10800, 60, 10_800_000)]
)
def test_a_clock_of_lichess_is_taken_and_has_time_to_begin(ada, bot, limit, increment, start_ms):
    full = ada.follow(ada.begin(bot, clock_limit=limit, clock_increment=increment)).full
    assert full["clock"] == {"initial": limit * 1000, "increment": increment * 1000}
    assert (full["state"]["wtime"], full["state"]["btime"]) == (start_ms, start_ms)


@pytest.mark.parametrize(
    ("answer", "done"), [("accept", "accepted"), ("decline", "declined"), ("cancel", "canceled")]
)
def test_a_challenge_that_is_kept_alive_ends_with_its_answer(ada, bot, answer, done):
    with raw_stream(ada, f"/api/challenge/{bot.id}", "POST", data=KEEP_ALIVE) as lines:
        made = next(lines)
        assert bot.client.challenges.get_mine()["in"] == [made]
        (ada if answer == "cancel" else bot).http.post(f"/api/challenge/{made['id']}/{answer}")
        assert [*filter(None, lines)] == [{"done": done}]
    assert bot.http.get(f"/api/challenge/{made['id']}/show").json()["status"] == done


def test_a_challenge_that_is_kept_alive_goes_with_its_client(ada, bot):
    events = bot.events()
    with raw_stream(ada, f"/api/challenge/{bot.id}", "POST", data=KEEP_ALIVE) as lines:
        made = next(lines)
        assert events.next() == {"type": "challenge", "challenge": made}
    assert events.until(type="challengeCanceled")["challenge"]["id"] == made["id"]


def test_a_cancel_that_comes_too_late_aborts_the_game_until_both_have_moved(ada, bot):
    early, late = ada.begin(bot), ada.begin(bot)
    take_turns(late, ada, bot, "e2e4 e7e5")
    ada.client.challenges.cancel(early)
    assert ada.follow(early).full["state"]["status"] == "aborted"
    with refused(400, "no longer"):
        ada.client.challenges.cancel(late)


def test_a_position_makes_the_variant_from_position(ada, bot):
    made = ada.challenge(bot, position=MATE_IN_ONE, color="white")
    bot.client.challenges.accept(made["id"])
    for described in (made, ada.follow(made["id"]).full):
        assert described["variant"] == {"key": "fromPosition", "name": "From Position"}
        assert described["initialFen"] == MATE_IN_ONE


def test_only_its_two_players_answer_a_challenge(hall, ada, bot):
    key, stranger = ada.challenge(bot)["id"], Program(hall).client.challenges
    for answer in (stranger.accept, stranger.decline, stranger.cancel):
        with refused(404):
            answer(key)
    assert Program(hall).http.get(f"/api/challenge/{key}/show").status_code == 404
    with refused(400, "yourself"):
        ada.client.challenges.accept(key)


def test_two_seeks_pair_up_and_their_streams_end(hall, ada):
    bo, events = Program(hall, "Bo"), ada.events()
    with ThreadPoolExecutor() as pool:
        seeks = [pool.submit(one.board.seek, 0.5, 1, True) for one in (ada, bo)]
        game = events.next()["game"]
        assert all(seek.result() for seek in seeks)
    assert (game["source"], game["rated"], game["secondsLeft"]) == ("lobby", True, 30)
    assert game["opponent"]["id"] == bo.id


def test_a_seek_ends_with_its_stream(hall, ada):
    query = "select status from chess_app_challenge where challenger_id = ?"
    with raw_stream(ada, "/api/board/seek", "POST", data={"time": 7, "increment": 0}):
        assert hall.sql(query, ada.player_id) == [("open",)]
    wait_until(lambda: hall.sql(query, ada.player_id) == [("canceled",)])
    with refused(400, "time"):
        ada.board.seek("nan", 0)


def test_a_loop_of_challenges_meets_a_limit_that_others_do_not_share(hall, ada, bot):
    answers = [ada.http.post(f"/api/challenge/{bot.id}") for _ in range(21)]
    assert [answer.status_code for answer in answers] == [200] * 20 + [429]
    assert int(answers[-1].headers["retry-after"]) > 0
    assert Program(hall).challenge(bot)["status"] == "created"
