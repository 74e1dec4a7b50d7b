"""A night's own rules, with the tiny game of tests/apps as its stage."""

import csv
import io

from hypothesis import given
from hypothesis import strategies as st

from gamehall.night.points import award
from gamehall.web.invitations import invitation
from gamehall.web.node import this_node
from testkit.nights import ScriptedNight
from testkit.server import fetch_ticket, post_form
from testkit.sockets import BareSocket


def take_part(night, client):
    path = f"/tally/socket.io/?room={night.keys[0]}"
    return BareSocket(night.hall, path, {"ticket": fetch_ticket(client)})


def final_standings(night):
    bulletin = night.bulletin(until=lambda bulletin: bulletin["over"])
    return [(line["place"], line["name"], line["points"]) for line in bulletin["standings"]]


def test_those_who_tie_share_their_places_points():
    merits = {1: (3, 0), 2: (9, 0), 3: (3, 0), 4: (3, -1)}
    assert award(merits) == {2: (1, 4), 1: (2, 2.5), 3: (2, 2.5), 4: (4, 1)}


@given(st.dictionaries(st.integers(), st.tuples(st.integers(0, 3))))
def test_ties_never_change_the_points_given_out(merits):
    count = len(merits)
    assert sum(points for _, points in award(merits).values()) == count * (count + 1) / 2


def test_a_latecomer_scores_an_absentee_does_not_and_the_csv_is_safe(night):
    early, _ = night.join("Al"), night.join("Absent")
    night.order("start", stage=night.keys[0])
    late = night.join("=SUM(A1)")
    assert night.entrance(late).query == f"night={night.keys[0]}"
    with take_part(night, early) as socket, take_part(night, late):
        night.order("finish", stage=night.keys[0])
        assert final_standings(night) == [(1, "=SUM(A1)", 2), (2, "Al", 1), (3, "Absent", 0)]
        assert socket.expect("serverCloses")[0]["code"] == "roomClosed"
    rows = list(csv.reader(io.StringIO(early.get(f"{night.path}results.csv").text)))
    assert rows[1] == ["1", "'=SUM(A1)", "2.0", "1", "8 long", "2.0"]
    assert "over" in post_form(night.hall.client(), f"{night.path}join", {"name": "Z"}).text


def test_a_page_never_gets_a_bulletin_older_than_itself(night):
    """It would send a player out of the stage that has just begun."""
    with BareSocket(night.hall, f"/night/socket.io/?room={night.code}") as big_screen:
        big_screen.expect("bulletin")
        night.join("Al")
        assert [line["name"] for line in night.bulletin()["standings"]] == ["Al"]
        night.order("start", stage=night.keys[0])
        assert night.bulletin()["stages"][0]["status"] == "running"


def test_a_stage_ends_by_itself_when_its_time_is_up(tally_hall):
    night = ScriptedNight(tally_hall, {"tally": {"seconds": 1}})
    with take_part(night, night.join("Al")):
        night.order("start", stage=night.keys[0])
        assert final_standings(night) == [(1, "Al", 1)]


def test_a_skipped_stage_gives_no_points(night):
    with take_part(night, night.join("Al")):
        night.order("start", stage=night.keys[0])
        night.order("skip", stage=night.keys[0])
        assert final_standings(night) == [(1, "Al", 0)]


def test_a_removed_player_is_put_out_and_stays_out(night):
    rude = night.join("Rude")
    night.order("start", stage=night.keys[0])
    [line] = night.bulletin(until=lambda bulletin: bulletin["standings"])["standings"]
    elsewhere = BareSocket(night.hall, "/tally/socket.io/", {"ticket": fetch_ticket(rude)})
    with take_part(night, rude) as socket, elsewhere:
        night.order("remove", entrant=line["id"])
        assert elsewhere.call("press") == [1]
        assert socket.expect("serverCloses")[0]["code"] == "removed"
    assert night.entrance(rude).path == night.path
    assert post_form(rude, f"{night.path}join", {"name": "Nice"}).status_code == 403
    night.order("end")
    assert final_standings(night) == []


def test_an_organisers_name_for_someone_reaches_the_running_stage_and_outlasts_their_own(night):
    rude = night.join("Rude")
    night.order("start", stage=night.keys[0])
    with take_part(night, rude):
        night.order("rename", entrant=night.entrant_ids()["Rude"], name="Seventeen letters")
        post_form(rude, "/hall/name", {"name": "Ruder"})
        night.order("finish", stage=night.keys[0])
        [line] = night.bulletin(until=lambda bulletin: bulletin["over"])["standings"]
    assert (line["name"], line["cells"][0]["label"]) == ("Seventeen letters", "17 long")


def test_a_night_holds_sixty_and_joining_twice_takes_one_seat(night):
    first, *_ = [night.join(f"p{index}") for index in range(60)]
    assert post_form(first, f"{night.path}join", {"name": "p0"}).status_code == 302
    assert "full" in post_form(night.hall.client(), f"{night.path}join", {"name": "late"}).text


def test_mistakes_are_named(night):
    assert night.order("start", stage=night.keys[0]).text == "Nobody has joined yet."
    client = night.hall.client()
    fields = {"title": "T", "name": "N"}
    assert "at least one stage" in post_form(client, "/night/", fields).text
    wrong = post_form(client, "/night/", fields | {"stages": "tally", "tally-seconds": 0})
    assert "greater than or equal to 1" in wrong.text


def test_a_host_on_loopback_is_told_how_to_let_others_in(night):
    assert "can let other devices in" in night.host.get(night.path).text


def test_the_invitation_prefers_an_address_that_phones_reach(rf, monkeypatch):
    monkeypatch.setattr(this_node, "bound_to", ("192.0.2.7", 8080))
    found = invitation(rf.get("/", HTTP_HOST="localhost:8080"), "/night/ABCDE/")
    assert (found.link, found.loopback_only) == ("http://192.0.2.7:8080/night/ABCDE/", False)
    named = invitation(rf.get("/", HTTP_HOST="hall.test:8080"), "/night/ABCDE/")
    assert named.origins == ["http://hall.test:8080", "http://192.0.2.7:8080"]
