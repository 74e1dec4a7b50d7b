"""From a list to accounts and cards, on the pages and on the command line."""

import csv
import html
import io
import re

import pytest
from django.contrib.auth import authenticate
from django.contrib.auth.models import User
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command
from django.db.models.signals import post_save

from gamehall.classes.models import Classroom, Pupil
from gamehall.identity.models import Player

LIST = "Given name;Family name;Born\nAnn;Lee;2013-04-01\nAnn;Moss;2012-12-24\nOtto;Berg;\n"


def preview(teacher, text=LIST, name="7b"):
    upload = SimpleUploadedFile("7b.csv", text.encode())
    return teacher.post("/classes/import", {"name": name, "list": upload})


def confirmation(page):
    """The fields that the preview's last form would send."""
    form, fields = page.text.split("<form")[-1], {"confirm": [""]}
    for name, value in re.findall(r'<input type="\w+" name="(\w+)" value="([^"]*)"', form):
        fields.setdefault(name, []).append(html.unescape(value))
    return fields


def cards_on(sheet):
    return dict(re.findall(r'"username".*?>(.*?)<.*?"password".*?>(.*?)<', sheet.text, re.DOTALL))


def names():
    return sorted(Player.objects.values_list("name", flat=True))


def test_nothing_is_stored_before_the_preview_is_confirmed(teacher):
    page = preview(teacher)
    assert ("3 new pupils" in page.text, "2013" in page.text) == (True, False)
    assert (names(), Classroom.objects.count()) == ([], 0)
    cards = cards_on(teacher.post("/classes/import", confirmation(page)))
    assert names() == ["Ann L", "Ann M", "Otto"]
    assert authenticate(username="Ann.M", password=cards["ann.m"]).player.name == "Ann M"


def test_a_confirmation_sent_again_shows_the_same_cards(teacher):
    fields = confirmation(preview(teacher))
    first, second = (cards_on(teacher.post("/classes/import", fields)) for _ in range(2))
    assert (first, len(names())) == (second, 3)


def test_an_unticked_row_is_left_out(teacher):
    teacher.post("/classes/import", confirmation(preview(teacher)) | {"row": ["2", "4"]})
    assert names() == ["Ann", "Otto"]


def test_a_second_import_adds_only_who_is_new(teacher, class_7b):
    page = preview(teacher, "Berg, Otto\nLEE, ann\nKern, Otto\n", name="7B")
    assert "2 are in the class already" in page.text
    assert list(cards_on(teacher.post("/classes/import", confirmation(page)))) == ["otto.k"]
    assert class_7b.pupils.count() == 3


def test_the_preview_asks_where_the_columns_are_ambiguous(teacher):
    page = preview(teacher, "Lee,Ann\nBerg,Otto\n")
    assert "Which columns hold the names?" in page.text
    teacher.post("/classes/import", confirmation(page) | {"given": 2, "family": 1})
    assert names() == ["Ann", "Otto"]


def test_a_refused_list_makes_no_accounts(teacher):
    page = preview(teacher, LIST + "Mia ✓;Roth;\n")
    assert (page.status_code, "Row 5" in page.text) == (400, True)
    assert teacher.post("/classes/import", confirmation(page)).status_code == 400
    assert (names(), User.objects.count(), Classroom.objects.count()) == ([], 1, 0)


def test_an_import_that_is_interrupted_halfway_makes_no_accounts(teacher):
    def interrupt(instance, **_):
        if instance.given_name == "Otto":
            raise KeyboardInterrupt

    fields = confirmation(preview(teacher))
    post_save.connect(interrupt, Pupil)
    try:
        with pytest.raises(KeyboardInterrupt):
            teacher.post("/classes/import", fields)
    finally:
        post_save.disconnect(interrupt, Pupil)
    assert (names(), User.objects.count(), Classroom.objects.count()) == ([], 1, 0)


@pytest.mark.parametrize(
    "change", [{"table": "["}, {"table": '{"rows":[1],"columns":[]}'}, {"sheet": "x"}, {"given": 9}]
)
def test_a_damaged_confirmation_is_refused(teacher, change):
    answer = teacher.post("/classes/import", confirmation(preview(teacher)) | change)
    assert (answer.status_code, names()) == (400, [])


@pytest.fixture
def import_class(transactional_db, tmp_path):
    def run(text, *flags):
        (tmp_path / "7b.csv").write_text(text)
        printed = io.StringIO()
        call_command("import_class", "7b", tmp_path / "7b.csv", *flags, stdout=printed)
        return list(csv.DictReader(printed.getvalue().splitlines()))

    return run


def test_the_command_prints_the_new_pupils(import_class):
    *_, otto = import_class(LIST)
    assert authenticate(username=otto["username"], password=otto["password"]).player.name == "Otto"
    assert [row["name"] for row in import_class(LIST + "Mia;Roth;\n")] == ["Mia"]
    with pytest.raises(CommandError, match=r"ambiguous: any of 1 \(Ho\), 2 \(Bo\)"):
        import_class("Ho,Bo\n")
    assert [row["name"] for row in import_class("Ho,Bo\n", "--given=2", "--family=1")] == ["Bo"]
