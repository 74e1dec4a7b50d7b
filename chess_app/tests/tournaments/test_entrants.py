"""The names that an organiser types or pastes, and how they reach FIDE's report file."""

import pytest

from chess_app.tests.tournaments.organising import Organised
from chess_app.tournaments.forms import parse_entries
from chess_app.tournaments.running.swiss import ARGUMENTS, run_gacrux
from gamehall.refusal import Refused

PASTED = {
    "a header": "Name\tRating\nAda Byron\t1850\nBo Kim\t900",
    "a typed header": "Name Rating\nAda Byron 1850\nBo Kim, 900",
    "an unknown header": "Jugador\tPuntos\nAda Byron\t1850\nBo Kim\t900",
    "a club after the rating": "Ada Byron\t1850\tNorth\nBo Kim\t900\tSK 1920",
    "a club before the rating": "Ada Byron,North,1850\nBo Kim,South,900",
    "places and points": "1\tAda Byron\t1,850\t3\n2\tBo Kim\t900\t2.5",
    "numbered lines": "1. Ada Byron (1850)\n2. Bo Kim - 900",
    "an export": "Nr;Name;Vorname;Jahrgang;DWZ\n1;Byron;Ada;2012;1850-23\n2;Kim;Bo;2013;900-4",
    "sections": "Open\nAda Byron 1850\nU1200\nBo Kim 900",
    "an ID and a year": "Name;Rating ID;Jg.;Rating\nAda Byron;123;2012;1850\nBo Kim;456;2013;900",
    "title and total": "Spring Open 2026\nPlayer;Elo\nAda Byron;1850\nBo Kim;900\nAverage;1375",
}


@pytest.mark.parametrize("kind", PASTED)
def test_a_pasted_table_gives_its_players_and_ratings(kind):
    assert parse_entries(PASTED[kind])[0] == [("Ada Byron", 1850), ("Bo Kim", 900)]


def test_names_read_as_people_paste_them():
    typed = (
        "\ufeffAda Lovelace\t1850\r\n\r\n Carlsen, Magnus; 2830 \r\nPupil 12,\n김하늘,0\nGus  1300"
    )
    assert parse_entries(typed)[0] == [
        ("Ada Lovelace", 1850),
        ("Carlsen, Magnus", 2830),
        ("Pupil 12", None),
        ("김하늘", None),
        ("Gus", 1300),
    ]
    for text, cause in [("Ada\nada", "twice"), ("x" * 34, "1 to 33"), ("\n", "1 to 200")]:
        with pytest.raises(Refused, match=cause):
            parse_entries(text)


@pytest.mark.parametrize(
    "names", [["Gus", "Ada Byron", "Bo Kim"], ["Ada", "Mr Smith", "🐕"], ["Club Bot"]]
)
def test_typed_names_of_any_form_are_players(names):
    assert parse_entries("\n".join(names)) == ([(name, None) for name in names], [])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Ada\t2012\t1850", "Add a first line with “Name” and “Rating”"),
        ("Ada\t2012\nBo\t2013\nCy\t2012", "Add a first line"),
        ("Ada, 12\nBo, 11\nCy, 12", "Add a first line"),
        ("1850\tAda Byron\n900\tBo Kim", "Add a first line"),
        ("Ada Byron 8512345 1850", "Add a first line"),
        ("van Berg\tAda\t1850\nKim\tBo\t900", "Add a first line"),
        ("Ada, Bo, Cy", "a line of their own"),
        ("Ada Byron; Bo Kim; Cy Ho", "a line of their own"),
        ("Name;Rating;Name;Rating\nAda Byron;1850;Bo Kim;900", "a line of their own"),
        ("Spring Open 2026\nAda 1850\nBo 900", "“Spring Open” may be no player"),
        ("Rating,Club\n1850,North\n900,South", "no names"),
        ("Name;Rating\nAda;18500", "“18500” is no rating"),
        ("Club evening\nAda 1850\nBo 900", "“Club evening” may be no player"),
    ],
)
def test_an_unclear_list_is_refused_with_what_to_do(text, cause):
    with pytest.raises(Refused, match=cause):
        parse_entries(text)


@pytest.mark.django_db
def test_the_organiser_is_told_which_lines_were_taken_for_titles():
    answer = Organised().order("add", names="Teacher\n김민준\t한빛중\t1200\nBo")
    assert answer.json() == {"added": 2, "leftOut": [], "titles": ["Teacher"]}


@pytest.mark.django_db
def test_gacrux_reads_a_report_file_with_names_in_any_script(quick_pairing):
    club = Organised(
        "Jürgen,1800 Пётр,1700 김민준,1600 " + "Щ" * 33 + ",1500", title="Größter Кубок"
    )
    club.play_round()
    trf = club.download("trf")
    players = [line for line in trf.splitlines() if line.startswith("001")]
    assert [(line[14:20], line[48:52]) for line in players] == [
        ("Jurgen", "1800"),
        ("Petr  ", "1700"),
        ("GimMin", "1600"),
        ("ShchSh", "1500"),
    ]
    assert run_gacrux(ARGUMENTS, trf).split() == ["2", "4", "1", "2", "3"]
