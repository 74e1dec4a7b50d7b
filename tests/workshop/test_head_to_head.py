"""A head-to-head league's routes and what it stores. The results here are made up."""

import gzip
import json
from datetime import timedelta
from random import Random

import pytest
from django.apps import apps
from django.utils import timezone

from gamehall.identity.models import Player
from gamehall.personal_data.bans import set_banned
from gamehall.personal_data.deletion import delete_player
from gamehall.workshop.leagues.head_to_head import replays
from gamehall.workshop.models import Game, GameReplay
from tests.events.kinds import person
from tests.workshop.clients import new_league
from tests.workshop.head_to_head import HeadToHead

STRENGTHS = {"Ada": 9, "Bo": 2.5, "Cy": 0.5, "Di": 0}
FAILURE = {"turn": 4, "fault": {"kind": "error", "detail": "NameError: my_secret", "line": 2}}
A_WIN = {"outcome": {"scores": [2, 1]}, "frames": [{"scores": [0, 0]}]}


def by_strength(wave, pairing):
    """The stronger bot wins, and Di's always fails. A house bot is as strong as its level."""
    for game in pairing["games"]:
        scores = [
            STRENGTHS[wave["bots"][str(bot)]["name"]] if bot > 0 else -bot for bot in game["bots"]
        ]
        failures = [None if score else FAILURE for score in scores]
        yield A_WIN | {"outcome": {"scores": scores, "failures": failures}}


@pytest.fixture
def league(db):
    """It has begun, with the clients in `bots`."""
    league = HeadToHead(games_per_bot=20)
    league.bots = {name: league.hand_in(name, "# mine\nmy_secret") for name in STRENGTHS}
    league.begin()
    return league


def rows_of(league):
    return {row["name"]: row for row in league.state["standings"]}


def first_game_of(league, name):
    return f"{league.url}games/{Game.objects.of(league.bots[name].entrant).first().pk}/"


def test_it_ends_with_places_for_the_players_and_none_for_the_house(league):
    league.play_out(by_strength)
    state, rows = league.state, rows_of(league)
    assert state["over"]
    assert [row[:2] for row in league.standings()] == [(1, "Ada"), (2, "Bo"), (3, "Cy"), (4, "Di")]
    assert [(row["id"], row["place"]) for row in state["house"]] == [
        (-level, None) for level in (4, 3, 2, 1)
    ]
    assert (rows["Ada"]["losses"], rows["Ada"]["note"]) == (0, "This place is very likely right.")
    assert (rows["Di"]["points"], rows["Di"]["note"]) == (0, "Failed 4 times: Error")
    assert league.bots["Bo"].player.entries.get().place == 2
    sheet = league.spreadsheet()
    assert [row[1] for row in sheet[1:]] == [*STRENGTHS, *(f"House {n}" for n in (4, 3, 2, 1))]
    final = league.organiser.get(f"{league.url}final/").context["final"]
    assert [bot["name"] for bot in final["bots"]] == ["Ada", "Bo"]


def test_every_game_of_every_row_opens_and_shows_no_seed(league):
    league.play_out(by_strength)
    reader = league.bots["Cy"]
    for row in (*league.state["standings"], *league.state["house"]):
        listed = reader.get(f"{league.url}games/?bot={row['id']}").context
        assert len(listed["rows"]) == row["wins"] + row["draws"] + row["losses"] > 0
        assert listed["kept"] == {game["id"] for game in listed["rows"]}
    viewing = reader.get(first_game_of(league, "Ada")).context["viewing"]
    (game,) = reader.get(viewing["replay"]).json()["games"]
    assert viewing["bots"] == ["Ada", "House 2"]
    assert (game["seed"], game["bots"], game["frames"]) == (0, ["", ""], A_WIN["frames"])
    for unknown in ("?bot=nobody", f"{10**30}/"):
        assert reader.get(f"{league.url}games/{unknown}").status_code == 404


def test_only_its_player_and_the_organiser_see_where_a_bot_failed(league):
    league.play_wave(by_strength)
    url = first_game_of(league, "Di")
    for reader in (league.bots["Di"], league.organiser):
        viewing = reader.get(url).context["viewing"]
        assert (viewing["failures"][0]["fault"]["line"], viewing["lines"]) == (2, ["my_secret", ""])
    for reader in (league.bots["Ada"], person("Stranger")):
        page = reader.get(url)
        assert page.context["viewing"]["failures"][0]["turn"] == 4
        assert "my_secret" not in page.text + reader.get(f"{url}replay.json").text


def test_a_second_tab_gets_the_same_games_and_changes_no_result(league):
    wave = league.wave()
    assert league.wave() == wave
    first, twin = wave["pairings"][0]["games"]
    assert first["bots"] == twin["bots"][::-1]
    league.store(first, A_WIN)
    assert league.store(first, A_WIN | {"outcome": {"scores": [0, 5]}}).status_code == 204
    assert Game.objects.get(is_played=True).winner == 0
    assert league.wave()["pairings"][0] == wave["pairings"][0] | {"games": [twin]}


def test_only_the_organiser_gets_a_wave_or_stores_a_game(league):
    game, pupil = league.wave()["pairings"][0]["games"][0], league.bots["Ada"]
    assert pupil.post(f"{league.url}wave", {"round": 1}).status_code == 403
    assert league.store(game, A_WIN, client=pupil).status_code == 403
    classic = new_league(league.organiser).get_absolute_url()
    assert league.organiser.post(f"{classic}wave", {"round": 1}).status_code == 400
    assert league.score(pupil, 0, 10).status_code == 400


@pytest.mark.parametrize(
    "body",
    [
        "{",
        json.dumps(A_WIN | {"frames": []}),
        json.dumps(A_WIN | {"frames": [{}] * 10_001}),
        json.dumps(A_WIN | {"outcome": {"scores": [-1, 0]}}),
        json.dumps(A_WIN).replace("[0, 0]", "[" * 100_000),
    ],
    ids=["cut", "empty", "long", "negative", "deep"],
)
def test_what_is_no_game_is_refused(league, body):
    assert league.store(league.wave()["pairings"][0]["games"][0], body).status_code == 400


def test_a_replay_that_is_too_big_is_left_out_and_its_result_counts(league):
    game = league.wave()["pairings"][0]["games"][0]
    league.store(game, A_WIN | {"frames": [{"noise": Random(1).randbytes(300_000).hex()}]})
    assert (rows_of(league)["Ada"]["wins"], GameReplay.objects.count()) == (1, 0)


def test_opening_it_again_drops_its_games_and_refuses_an_old_tab(league):
    league.play_wave(by_strength)
    game = league.wave()["pairings"][0]["games"][0]
    league.do("reopen", round=1)
    league.begin()
    assert league.store(game, A_WIN).status_code >= 400
    assert (Game.objects.count(), GameReplay.objects.count()) == (0, 0)
    assert league.standings() == [(None, name, 0) for name in STRENGTHS]


def test_ending_it_early_rates_the_games_that_were_played(league):
    league.store(league.wave()["pairings"][0]["games"][0], A_WIN)
    league.do("end")
    assert [row[:2] for row in league.standings()][:2] == [(1, "Ada"), (None, "Bo")]
    assert league.wave()["pairings"] == []
    final = league.organiser.get(f"{league.url}final/").context["final"]
    assert [bot["name"] for bot in final["bots"]] == ["Ada", "House 4"]


def remove(league, client):
    league.do("remove", entrant=client.entrant)


@pytest.mark.parametrize(
    ("leave", "shown"),
    [
        (lambda _, client: delete_player(client.player), "Deleted player"),
        (lambda _, client: set_banned(client.player, True), "Removed player"),
        (remove, "Removed player"),
    ],
)
def test_it_goes_on_without_a_player_who_has_gone_and_hides_their_name(league, leave, shown):
    league.play_wave(by_strength)
    league.wave()
    leave(league, league.bots["Ada"])
    league.play_out(by_strength)
    assert [name for place, name, _ in league.standings() if place] == ["Bo", "Cy", "Di"]
    assert Game.objects.of(league.bots["Ada"].entrant).count() == 2
    viewing = league.organiser.get(first_game_of(league, "Ada")).context["viewing"]
    assert viewing["bots"][0] == shown


def test_a_bot_that_has_begun_plays_on_though_its_player_withdraws(league):
    league.ask(league.bots["Bo"], "withdraw")
    league.play_wave(by_strength)
    league.ask(league.bots["Ada"], "withdraw")
    league.play_out(by_strength)
    assert league.names() == ["Ada", "Cy", "Di"]


def test_a_download_has_a_bots_games_and_a_deletion_leaves_nothing_of_its_code(league):
    league.play_out(by_strength)
    player = Player.objects.get(name="Di")
    (entry,) = apps.get_app_config("workshop").export_player(player)["entries"]
    assert [game["result"] for game in entry["games"]] == ["lost"] * 4
    assert "my_secret" in str(entry["games"])
    delete_player(player)
    stored = GameReplay.objects.values_list("sun_failure", "moon_failure", "content")
    assert "my_secret" not in str([(*texts, gzip.decompress(packed)) for *texts, packed in stored])
    assert league.standings()[-1] == (4, "Deleted player", 0)


def test_pruning_takes_the_old_replays_and_leaves_the_standings(league, monkeypatch):
    league.play_out(by_strength)
    before, ids = league.standings(), sorted(GameReplay.objects.values_list("pk", flat=True))
    GameReplay.objects.filter(pk=ids[-1]).update(created=timezone.now() - timedelta(days=181))
    monkeypatch.setattr(replays, "MAX_KEPT", 3)
    apps.get_app_config("workshop").prune()
    assert sorted(GameReplay.objects.values_list("pk", flat=True)) == ids[-4:-1]
    assert league.standings() == before
    reader = league.bots["Ada"]
    assert "no longer kept" in reader.get(f"{league.url}games/?bot={reader.entrant}").text
    assert "kept for 180 days" in reader.get(first_game_of(league, "Ada")).text
