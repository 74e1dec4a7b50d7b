"""The rating column of a class's list."""

import io

import pytest
from django.core.management import call_command

from chess_app.models import Rating
from gamehall.classes.lists.columns import find_names
from gamehall.classes.lists.files import read_rows
from tests.classes.test_importing import confirmation, names, preview


def ratings():
    return {each.player.name: str(each) for each in Rating.objects.all()}


def confirm(teacher, page, **more):
    return teacher.post("/classes/import", confirmation(page) | more, follow=True)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Name,Rating\nAnn Lee,1250\nOtto Berg,", [1250, None]),
        ("Schach-AG\n\nNachname;Vorname;DWZ\nLee;Ann;1250-14\nBerg;Otto;-", [1250, None]),
        ("Name;Elo;DWZ\nAnn Lee;1.250;900\nOtto Berg;0;800", [1250, 800]),
        ("Имя\tРейтинг\nАня\t1 250\nОтто\t800", [1250, 800]),
        ("이름,레이팅\n김민준,1250.0\n이서연,８００", [1250, 800]),
        ("Name,Room,Elo ID,Bewertung\nAnn Lee,1250,1300,100\nOtto Berg,101,1301,90", [None, None]),
        ("Name,Rating\nAnn Lee,12500\nOtto Berg,4", [None, None]),
    ],
)
def test_only_a_headed_column_holds_ratings(text, expected):
    table = find_names(read_rows(text))
    assert [each.rating for each in table.pupils(table.obvious_choice())] == expected


def test_the_preview_shows_the_ratings_and_names_what_is_none(teacher):
    page = preview(teacher, "Name,Elo\nAnn Lee,1250\nOtto Berg,99999\nCy Young,")
    assert ">1250<" in page.text and "<bdi>Otto Berg (99999)</bdi>" in page.text
    assert ratings() == {}
    confirm(teacher, page)
    assert (names(), ratings()) == (["Ann", "Cy", "Otto"], {"Ann": "1250?"})
    assert "1250?" in teacher.get("/chess/ratings/").text


def test_a_second_list_corrects_a_first_rating_and_keeps_an_earned_one(teacher):
    confirm(teacher, preview(teacher, "Name,Elo\nAnn Lee,1250\nOtto Berg,800\nCy Young,700"))
    Rating.objects.filter(player__name="Otto").update(games=1, value=870)
    page = preview(teacher, "Name,Elo\nOtto Berg,1900\nAnn Lee,1350\nCy Young,")
    assert "<s>1900</s>" in page.text and "Save the ratings" in page.text
    assert "The first ratings are saved." in confirm(teacher, page).text
    assert ratings() == {"Ann": "1350?", "Otto": "870?", "Cy": "700?"}


def test_namesakes_get_ratings_only_as_they_get_their_accounts(teacher):
    confirm(teacher, preview(teacher, "Name,Elo\nTom Berg,900\nTom Berg,1400"))
    page = preview(teacher, "Name,Elo\nTom Berg,1500\nTom Berg,1000")
    assert page.text.count("several pupils have this name") == 2
    confirm(teacher, page)
    assert ratings() == {"Tom": "900?", "Tom 2": "1400?"}


def test_a_pupil_of_another_class_gets_the_rating_of_their_own_row(teacher, ann):
    page = preview(teacher, "Name,Elo\nAnn Lee,900\nAnn Lee,1400", name="Club")
    confirm(teacher, page, **{"who-2": "new", "who-3": ann.pk})
    assert Rating.objects.get(player=ann.pk).shown == 1400
    assert Rating.objects.exclude(player=ann.pk).get().shown == 900


def test_a_preview_that_was_given_an_impossible_rating_is_refused(teacher):
    page = preview(teacher, "Name,Elo\nAnn Lee,1250")
    table = confirmation(page)["table"][0].replace("1250", "99999")
    assert (confirm(teacher, page, table=table).status_code, names()) == (400, [])


def test_the_command_gives_ratings_and_names_what_it_left_out(db, tmp_path):
    (tmp_path / "7b.csv").write_text("Name,DWZ\nAnn Lee,1250\nOtto Berg,12")
    said = io.StringIO()
    call_command("import_class", "7b", tmp_path / "7b.csv", stdout=io.StringIO(), stderr=said)
    assert ratings() == {"Ann": "1250?"}
    assert "Row 3: 12 is left out" in said.getvalue()
