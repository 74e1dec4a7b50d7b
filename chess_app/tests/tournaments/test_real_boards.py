import csv
import io

import chess.pgn
import pytest
from django.test import Client

from chess_app.tests.tournaments.organising import INDEX, USUAL, Organised
from chess_app.tournaments.forms import parse_entries
from chess_app.tournaments.models import Round, Tournament
from chess_app.tournaments.running import entries, swiss

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("quick_pairing")]


def test_ratings_seed_the_field_and_the_odd_player_gets_the_bye():
    club = Organised("Ada,1200 Bo,1900 Cy Di,1500 Ed,1400")
    assert list(club.play_round()) == ["Bo-Ed", "Ada-Di", "Cy-"]
    assert club.cells == {"Bo": "3w1", "Ada": "2w1", "Cy": "-U", "Ed": "1b0", "Di": "4b0"}


def test_the_last_result_ends_it_and_a_correction_still_counts():
    club = Organised("Ada Bo", swiss_rounds=1)
    board = club.play_round()["Ada-Bo"]
    assert club.state["over"]
    club.set_result(board, "-/+")
    assert club.cells == {"Bo": "1b+", "Ada": "2w-"}
    assert club.order("result", board=board, result="", seen="-/+").status_code == 400
    assert club.state["over"]


def test_a_correction_drops_the_draft_that_was_built_on_it():
    club = Organised("Ada Bo Cy Di")
    first = club.play_round()
    club.pair()
    club.set_result(first["Ada-Cy"], "0-1")
    assert club.state["draft"] is None
    assert list(club.start()) == ["Cy-Di", "Bo-Ada"]


def test_a_result_can_be_taken_back_in_the_current_round():
    club = Organised("Ada Bo Cy Di")
    club.set_result(club.play_round()["Ada-Cy"], "")
    assert "no result yet" in club.pair().text


def test_a_latecomer_is_seeded_by_rating_and_may_be_given_half_a_point():
    club = Organised("Ada,1500 Bo,1400 Cy,1300 Di,1200")
    club.play_round()
    club.do("add", names="Ed, 2000")
    assert (club.cells["Ed"], club.cells["Ada"]) == ("-Z", "4w1")
    club.do("bye", entrant=club.ids["Ed"], round=1, wanted=True)
    assert club.cells["Ed"] == "-H"
    assert "was paired" in club.order("bye", entrant=club.ids["Ada"], round=1, wanted=True).text
    assert any("Ed" in board for board in club.start())


def test_a_player_asks_for_one_bye_but_not_in_the_last_round():
    club = Organised("Ada Bo Cy Di")
    ed = club.join("Ed")
    assert club.ask(ed, "bye", round=3, wanted=True).status_code == 400
    assert club.ask(ed, "bye", round=1, wanted=True).status_code == 204
    assert club.ask(ed, "bye", round=2, wanted=True).status_code == 400
    club.play_round()
    assert club.cells["Ed"] == "-H"
    assert "has begun" in club.ask(ed, "bye", round=1, wanted=False).text


def test_a_player_withdraws_and_returns_but_not_after_being_removed():
    club = Organised("Ada Bo Cy Di Flo", swiss_rounds=4)
    ed = club.join("Ed")
    club.play_round()
    club.ask(ed, "withdraw")
    club.play_round()
    club.ask(ed, "return")
    club.play_round()
    assert ["Z" in cell for cell in club.cells["Ed"].split()] == [False, True, False]
    club.do("remove", entrant=club.ids["Ed"])
    assert club.ask(ed, "return").status_code == 403
    club.join("Ed", ed)
    assert {each["name"]: each["status"] for each in club.state["standings"]}["Ed"] == "removed"


def test_who_leaves_before_playing_leaves_no_row():
    club = Organised("Ada Bo")
    club.ask(club.join("Ed"), "withdraw")
    club.join("Rude")
    club.do("remove", entrant=club.ids["Rude"])
    club.do("remove", entrant=club.ids["Bo"])
    assert list(club.ids) == ["Ada"]
    roster = {each["name"]: each["id"] for each in club.state["roster"]}
    club.do("return", entrant=roster["Rude"])
    assert list(club.ids) == ["Ada", "Rude"]


def test_a_swap_is_done_once_and_never_repeats_a_game():
    club = Organised("Ada Bo Cy Di Ed")
    club.pair()
    ids, version = club.ids, club.state["draft"]["version"]
    for _ in range(2):
        club.do("swap", version=version, entrant=ids["Ada"], other=ids["Ed"])
    club.do("start", version=version)
    assert club.state["round"] is None
    assert list(club.play_round()) == ["Ed-Cy", "Di-Bo", "Ada-"]

    club.pair()
    draft = club.boards("draft")
    beside_ed = next(name for b in draft if "Ed" in b for name in b.split("-") if name != "Ed")
    version = club.state["draft"]["version"]
    refusal = club.order("swap", version=version, entrant=ids[beside_ed], other=ids["Cy"])
    assert "played each other already" in refusal.text
    assert club.boards("draft") == draft


def test_pairing_or_starting_twice_makes_one_round():
    club = Organised("Ada Bo Cy Di")
    club.pair()
    version = club.state["draft"]["version"]
    for _ in range(2):
        club.do("pair", round=1, version="")
        club.do("start", version=version)
    assert Round.objects.get().version == version


def test_a_draft_cannot_start_once_someone_has_come():
    club = Organised("Ada Bo Cy")
    club.pair()
    club.join("Di")
    assert club.state["isDraftOutdated"]
    assert club.order("start", version=club.state["draft"]["version"]).status_code == 400
    club.pair()
    assert list(club.start()) == ["Ada-Cy", "Di-Bo"]


def test_someone_who_joins_while_the_pairing_is_worked_out_is_in_it(monkeypatch):
    club, gacrux = Organised("Ada Bo Cy"), swiss.run_gacrux

    def slow(*request):
        entries.add_names(Tournament.objects.get(), parse_entries("Di")[0])
        return gacrux(*request)

    monkeypatch.setattr(swiss, "run_gacrux", slow)
    assert list(club.start()) == ["Ada-Cy", "Di-Bo"]


def test_without_a_legal_pairing_it_says_so_and_goes_on_with_new_players():
    club = Organised("Ada Bo")
    club.play_round()
    assert "No legal pairing" in club.pair().text
    club.do("end")
    assert club.state["over"]
    club.do("extend", round=2)
    club.do("add", names="Cy\nDi")
    assert len(club.play_round()) == 2
    assert club.state["over"]


def test_ending_early_counts_only_what_was_decided():
    club = Organised("Ada Bo Cy Di Ed")
    club.set_result(club.start()["Ada-Cy"], "1-0")
    club.do("end")
    assert club.cells == {"Ada": "3w1", "Ed": "-U", "Cy": "1b0", "Bo": "-Z", "Di": "-Z"}
    untouched = Organised("Ada Bo Cy")
    untouched.start()
    untouched.do("end")
    assert untouched.state["round"] is None


def test_a_round_robin_seats_one_latecomer_and_forfeits_who_has_left():
    club = Organised("Ada Bo Cy", system="round_robin")
    assert list(club.play_round()) == ["Bo-Cy"]
    club.do("add", names="Di, 2000")
    assert "no free seat" in club.order("add", names="Ed").text
    club.set_result(club.boards()["Ada-Di"], "1/2-1/2")
    club.do("withdraw", entrant=club.ids["Bo"])
    club.play_round()
    club.play_round()
    assert club.cells == {
        "Ada": "4w= 2w+ 3b0",
        "Bo": "3w1 1b- 4w-",
        "Cy": "2b0 4b0 1w1",
        "Di": "1b= 3w1 2b+",
    }
    assert club.state["over"]


def test_a_round_robins_latecomer_forfeits_earlier_rounds_until_the_games_are_entered():
    club = Organised("Ada Bo Cy", system="round_robin")
    club.play_round()
    club.play_round()
    club.do("add", names="Di")
    assert club.cells["Di"] == "1b- 3w"
    [_, missed] = club.client.get(f"{club.url}rounds/1.json").json()["boards"]
    club.set_result(missed["id"], "0-1")
    assert club.cells["Di"] == "1b1 3w"


def test_a_name_that_is_taken_is_left_out_and_named():
    answer = Organised("Ben").order("add", names="ben, 1200\nFay, 1400\nGus 1300")
    assert answer.json() == {"added": 2, "leftOut": ["ben"], "titles": []}


def test_the_files_agree_with_the_crosstable_and_names_stay_text():
    club = Organised(title='"Open" \\ 1')
    club.do("add", names='=SUM(1)\nO"Neil] \\\nCy\nDi')
    boards = list(club.start().values())
    club.set_result(boards[0], "1/2-1/2")
    club.set_result(boards[1], "-/+")
    club.start()

    rows = list(csv.reader(io.StringIO(club.download("csv"))))
    assert rows[0] == [
        "Place",
        "No.",
        "Name",
        "Rating",
        "Round 1",
        "Round 2",
        "Points",
        "BH/C1",
        "BH",
        "SB",
    ]
    assert {row[2]: row[4] for row in rows[1:]} == {
        "'=SUM(1)": "3w=",
        'O"Neil] \\': "4b+",
        "Cy": "1b=",
        "Di": "2w-",
    }
    assert [line[80:] for line in club.download("trf").splitlines() if line[:3] == "001"] == [
        " 0.5    2     3 w =",
        " 1.0    1     4 b +",
        " 0.5    3     1 b =",
        " 0.0    4     2 w -",
    ]
    pgn = club.download("pgn")
    assert '[Black "O\\"Neil] \\\\"]' in pgn
    file = io.StringIO(pgn)
    games = [game.headers for game in iter(lambda: chess.pgn.read_game(file), None)]
    assert [(tags["Round"], tags["Result"]) for tags in games] == [
        ("1.1", "1/2-1/2"),
        ("1.2", "0-1"),
    ]


def test_it_holds_two_hundred_and_reads_them_in_few_queries(django_assert_max_num_queries):
    club = Organised(" ".join(f"P{n}" for n in range(200)))
    assert "holds 200" in club.order("add", names="Late").text
    assert len(club.start()) == 100
    with django_assert_max_num_queries(20):
        club.client.get(club.url)
    crowded = Organised(system="round_robin")
    assert "holds 30" in crowded.order("add", names="\n".join(map(str, range(31)))).text


@pytest.mark.parametrize(
    "fields",
    [
        {"title": "a\0"},
        {"swiss_rounds": 16},
        {"venue": "hall", "minutes": 0},
        {"system": "x"},
        {"name": ""},
    ],
)
def test_a_bad_form_comes_back_and_makes_nothing(fields):
    assert Client().post(INDEX, USUAL | fields).status_code == 400
    assert not Tournament.objects.exists()


def test_bad_orders_are_refused():
    club = Organised("Ada Bo")
    board, huge = club.start()["Ada-Bo"], 10**30
    for action, fields in [
        ("result", {"board": board, "result": "2-0"}),
        ("result", {"board": huge, "result": "1-0"}),
        ("bye", {"entry": club.ids["Ada"], "round": huge, "wanted": True}),
        ("extend", {"round": huge}),
        ("add", {"names": "a\0"}),
        ("swap", {}),
        ("dance", {}),
    ]:
        assert club.order(action, **fields).status_code in (400, 404), action
    assert club.client.get(f"{club.url}rounds/2.json").status_code == 404
