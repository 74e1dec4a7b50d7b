"""For every kind of event: the way in, who runs it, names, withdrawing and removal."""

import pytest
from django.contrib.auth.models import User
from django.test import Client
from hypothesis import given
from hypothesis import strategies as st

from gamehall.events.changes import join
from gamehall.events.formats import format_of
from gamehall.events.live.state import read_state
from gamehall.events.names import free_name
from gamehall.identity.models import Player
from gamehall.personal_data.renaming import rename_player
from gamehall.refusal import Refused
from tests.events.kinds import person


def test_one_address_and_one_box_lead_in_whatever_the_case_and_the_blanks(cup, kind):
    typed = f" {cup.code[:3].lower()} {cup.code[3:]} "
    for path in (f"/join/{typed}", f"/join/{cup.code}/", f"/join/?code={typed}"):
        assert Client().get(path).url == cup.url
    assert Client().get(f"{kind.form_path}?code={typed}").url == cup.url
    assert 'action="/join/"' in Client().get("/").text
    assert f"/join/{cup.code}" in Client().get(f"{cup.url}screen/").text


@pytest.mark.parametrize("code", ["ZZZZZZ", "%00", "", "Ä" * 999])
def test_a_wrong_code_comes_back_in_the_box(db, code):
    page = Client().get(f"/join/?code={code}", headers={"Accept": "text/html"})
    assert (page.status_code, 'aria-invalid="true"' in page.text) == (404, True)


def test_joining_twice_enters_once(cup):
    cup.join(cup.join("Ada"))
    assert cup.names() == ["Ada"]


def test_a_locked_event_takes_nobody_new_but_its_owner(cup):
    early = cup.join("Early")
    cup.do("lock")
    late = Client().post(f"{cup.url}join", {"name": "Late"})
    assert (late.status_code, "Nobody new can join" in late.text) == (403, True)
    assert not Player.objects.filter(name="Late").exists()
    for client in (early, cup.organiser):
        cup.join(client)
    cup.do("unlock")
    cup.join("Later")
    assert cup.names() == ["Early", "Coach", "Later"]


def test_neither_a_bot_account_nor_a_player_who_was_just_deleted_gets_in(cup):
    with pytest.raises(Refused, match="Bot accounts"):
        join(cup.event, Player.objects.create(name="Robo [bot]", is_bot=True))
    gone = Player.objects.create(name="Gone")
    Player.objects.filter(pk=gone.pk).delete()
    with pytest.raises(Refused, match="deleted"):
        join(cup.event, gone)


def test_in_a_full_event_only_someone_who_withdrew_with_nothing_on_record_gives_way(
    cup, monkeypatch
):
    monkeypatch.setattr(type(format_of(cup.event)), "capacity", 2)
    *_, di = map(cup.join, ["Ada", "Bo", "Cy", "Di"])
    assert "holds 2" in cup.try_to_join(person("Ed")).text
    cup.ask(di, "withdraw")
    cup.join("Ed")
    assert [each["name"] for each in cup.state["roster"]] == ["Ada", "Bo", "Cy", "Ed"]


@pytest.mark.parametrize("loop", [{}, {"Accept": "text/html"}], ids=["plain", "as a browser"])
def test_a_loop_takes_no_seat_from_a_person_and_is_cleared_in_one_step(cup, loop, monkeypatch):
    monkeypatch.setattr(type(format_of(cup.event)), "capacity", 10)
    cup.join("Early")
    for number in range(15):
        Client().post(f"{cup.url}join", {"name": f"loop {number}"}, headers=loop)
    assert len(cup.names()) == 10
    cup.join("Late")
    cup.do("clear")
    assert cup.names() == ["Early", "Late"]


ACTIONS = ["remove", "return", "withdraw", "rename", "lock", "address", "end", "delete", "start"]


def test_its_owner_and_a_superuser_run_it_and_nobody_else(cup):
    ada, boss = cup.join("Ada"), Client()
    before = cup.state
    for client in (ada, person("Eve"), Client()):
        for action in ACTIONS:
            assert cup.try_to(action, client, entrant=ada.entrant, name="X").status_code == 403
        assert '"roster"' not in client.get(cup.url).text
    assert cup.state == before
    boss.force_login(User.objects.create_superuser("boss"))
    cup.do("lock", client=boss)
    cup.do("end", client=boss)
    assert cup.state["over"]


def test_bad_actions_are_refused(cup):
    ada = cup.join("Ada")
    for action, fields in [("dance", {}), ("address", {"origin": "http://elsewhere.test"})]:
        assert cup.try_to(action, **fields).status_code == 400
    assert cup.try_to("remove", entrant=10**30).status_code == 204
    assert cup.ask(ada, "remove").status_code == 400
    assert cup.ask(person("Eve"), "withdraw").status_code == 403


def test_who_withdraws_keeps_what_is_on_record_and_can_come_back_though_it_is_locked(played):
    before = played.standings()
    played.do("lock")
    for action, status in [("withdraw", "withdrawn"), ("return", "playing")]:
        assert played.ask(played.winner, action).status_code == 204
        assert played.standings() == before
        assert played.event.entrants.get(pk=played.winner.entrant).status == status


def test_only_the_organiser_brings_back_someone_who_was_removed(cup):
    rude, _ = cup.join("Rude"), cup.join("Bo")
    cup.do("remove", entrant=rude.entrant)
    assert cup.ask(rude, "return").status_code == cup.try_to_join(rude).status_code == 403
    assert "Rude" not in str(read_state(cup.event))
    cup.do("return", entrant=rude.entrant)
    assert cup.names() == ["Rude", "Bo"]


@given(st.lists(st.sampled_from(["Al", "al", "Al 2", "Deleted player", "W" * 20, "W" * 19])))
def test_no_two_names_are_alike(wanted):
    names = []
    for name in wanted:
        names.append(free_name(name, names))
    assert len({name.casefold() for name in names}) == len(wanted)
    assert all(len(name) <= 20 and name != "Deleted player" for name in names)


def test_a_namesake_has_one_name_everywhere_and_keeps_it_when_the_other_goes(played):
    assert played.names() == ["Anna 2", "Anna"]
    assert [each["name"] for each in played.state["roster"]] == ["Anna", "Anna 2"]
    assert ["Anna 2" in row for row in played.spreadsheet()] == [False, True, False]
    played.do("remove", entrant=played.loser.entrant)
    assert played.names()[0] == "Anna 2"


def test_a_players_own_rename_shows_until_the_organiser_corrects_the_name(cup):
    jhon, _ = cup.join("J"), cup.join("Bo")
    rename_player(jhon.player, "Jhon")
    assert cup.names() == ["Jhon", "Bo"]
    for bad in ("bo", "", "✓", "W" * 21):
        assert cup.try_to("rename", entrant=jhon.entrant, name=bad).status_code == 400
    cup.do("rename", entrant=jhon.entrant, name="John")
    rename_player(jhon.player, "Rude")
    assert cup.names() == ["John", "Bo"]


def test_a_moderators_name_overrules_an_organisers(cup):
    al = cup.join("Al")
    cup.do("rename", entrant=al.entrant, name="Rude")
    rename_player(al.player, "Nice", by_moderator=True)
    assert cup.try_to("rename", entrant=al.entrant, name="Rude").status_code == 403
    assert cup.names() == ["Nice"]
