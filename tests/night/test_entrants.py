"""Who is in a night, and under what name."""

import csv
import io

import pytest
from django.contrib.auth.models import User
from django.test import Client
from django.utils import timezone
from hypothesis import given
from hypothesis import strategies as st

from gamehall.identity.tickets import _refresh, read_ticket
from gamehall.models import Entrant, Player
from gamehall.night.changes import entrants
from gamehall.night.names import shown_names
from gamehall.personal_data.deletion import delete_player
from gamehall.personal_data.export import export_player
from gamehall.personal_data.renaming import rename_player
from gamehall.refusal import Refused
from tests.night.evenings import Evening

AS_A_BROWSER = {"HTTP_ACCEPT": "text/html"}


@pytest.fixture
def evening(db):
    return Evening()


@given(st.lists(st.sampled_from(["Al", "al", "Al 2", "Deleted player", "W" * 20, "W" * 19])))
def test_no_two_names_are_alike_and_the_first_to_ask_keeps_one(names):
    joined = [Entrant(pk=pk, player=Player(pk=pk, name=name)) for pk, name in enumerate(names, 1)]
    shown = list(shown_names(joined).values())
    assert len({name.casefold() for name in shown}) == len(names)
    assert all(len(name) <= 20 and name != "Deleted player" for name in shown)
    assert {"Al 2", "W" * 20} & set(names) <= set(shown)


def test_a_namesake_gets_a_number_and_keeps_it_when_the_other_is_removed(evening):
    first, _ = evening.join("Anna"), evening.join("ANNA")
    assert evening.names() == ["Anna", "ANNA 2"]
    evening.order("remove", entrant=first.entrant.pk)
    assert evening.names() == ["ANNA 2"]


def test_a_hosts_name_for_someone_holds_in_that_night_only(evening):
    rude, _ = evening.join("Rude"), evening.join("Bo")
    for bad in ("bo", "", "✓"):
        assert evening.order("rename", entrant=rude.entrant.pk, name=bad).status_code == 400
    evening.order("rename", entrant=rude.entrant.pk, name="Otto")
    rude.post("/hall/name", {"name": "Ruder"})
    assert evening.names() == ["Otto", "Bo"]

    def name_in_ticket(**fields):
        return _refresh(read_ticket(rude.post("/hall/ticket", fields).json()["ticket"])).name

    assert (name_in_ticket(night=evening.start()), name_in_ticket()) == ("Otto", "Ruder")


def test_a_moderators_name_overrules_a_hosts(evening):
    entrant = evening.join("Al").entrant
    evening.order("rename", entrant=entrant.pk, name="Rude")
    rename_player(entrant.player, "Nice", by_moderator=True)
    assert evening.order("rename", entrant=entrant.pk, name="Rude").status_code == 403
    assert evening.names() == ["Nice"]


def test_a_locked_night_takes_nobody_new_but_its_host(evening):
    early = evening.join("Early")
    evening.order("lock")
    late = evening.join("Late").answer
    assert (late.status_code, "locked" in late.text) == (403, True)
    assert not Player.objects.filter(name="Late").exists()
    for client in (early, evening.host):
        assert client.post(f"{evening.path}join").status_code == 302
    evening.order("unlock")
    evening.join("Later")
    assert evening.names() == ["Early", "Host", "Later"]


def test_a_bot_cannot_join(evening):
    with pytest.raises(Refused, match="Bots"):
        entrants.join(evening.night, Player.objects.create(name="Robo [bot]", is_bot=True))


def test_a_night_goes_on_after_a_deletion(evening):
    winner, al, absent, cheat = map(evening.join, ["Winner", "Al", "Absent", "Cheat"])
    evening.play(cheat, winner, al)
    Player.objects.filter(name="Cheat").update(banned=True)
    for client in (winner, absent, cheat):
        delete_player(client.entrant.player)
    evening.play(al)
    assert evening.standings() == [(1, "Deleted player", 2), (1, "Al", 2)]
    roster = evening.host.get(f"{evening.path}roster").json()["entrants"]
    assert [each["deleted"] for each in roster] == [True, False]


def test_a_player_who_was_just_deleted_is_refused(evening):
    player = Player.objects.create(name="Gone")
    Player.objects.filter(pk=player.pk).delete()
    with pytest.raises(Refused, match="deleted"):
        entrants.join(evening.night, player)


def test_the_download_has_a_players_places(evening):
    al, bo = map(evening.join, ["Al", "Bo"])
    evening.play(al, bo)
    assert "'place': 2, 'result': 'ok', 'points': 1" in str(export_player(bo.entrant.player))


def test_the_csv_is_for_the_host_the_players_and_moderators(evening):
    al, out = map(evening.join, ["Al", "Out"])
    evening.order("remove", entrant=out.entrant.pk)
    moderator = Client()
    moderator.force_login(User.objects.create(username="boss", is_superuser=True))
    for client in (evening.host, al, moderator):
        rows = csv.reader(io.StringIO(client.get(f"{evening.path}results.csv").text))
        assert [row[1] for row in rows] == ["Name", "Al"]
    for client in (Client(), out):
        assert client.get(f"{evening.path}results.csv").status_code == 403
        assert "results.xlsx" not in client.get(evening.path).text


@pytest.mark.parametrize("loop", [{}, AS_A_BROWSER], ids=["plain", "copied from a browser"])
def test_a_loop_takes_no_seat_from_a_person_and_is_cleared_in_one_step(evening, loop):
    def arrive(name):
        client = evening.join(name, **AS_A_BROWSER)
        assert client.answer.status_code == 302
        client.post(f"{evening.path}here")

    arrive("Early")
    for number in range(65):
        evening.join(f"loop {number}", **loop)
    arrive("Late")
    for number in range(60):
        evening.join(f"again {number}", **loop)
    assert len(evening.names()) == 60
    Entrant.objects.unconfirmed().update(show_by=timezone.now())
    assert evening.host.get(f"{evening.path}roster").json()["scripted"] == 58
    evening.order("clear")
    assert evening.join("loop").answer.status_code == 403
    assert evening.names() == ["Early", "Late"]


def test_a_ticket_is_for_the_night_that_its_page_came_from(evening):
    other = Evening()
    both = evening.join("Al")
    both.post(f"{other.path}join")
    for key in (evening.start(), other.start()):
        assert read_ticket(both.post("/hall/ticket", {"night": key}).json()["ticket"]).stage == key
