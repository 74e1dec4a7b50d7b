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
from django.db import connection
from django.utils.html import strip_tags

from gamehall.classes.enrolment import move_pupil
from gamehall.classes.models import Classroom, Pupil
from gamehall.identity.models import Player

INPUT = r'<input type="(\w+)" name="(\w+)" value="([^"]*)"([^>]*)>'
LIST = "Given name;Family name;Born\nAnn;Lee;2013-04-01\nAnn;Moss;2012-12-24\nOtto;Berg;\n"


def preview(teacher, text=LIST, name="7b"):
    upload = SimpleUploadedFile("7b.csv", text.encode())
    return teacher.post("/classes/import", {"name": name, "list": upload})


def confirmation(page):
    """The fields that the preview's last form would send."""
    form, fields = page.text.split("<form")[-1], {"confirm": [""]}
    for kind, name, value, rest in re.findall(INPUT, form):
        if kind != "checkbox" or "checked" in rest:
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


def test_the_preview_asks_which_name_comes_first(teacher):
    page = preview(teacher, "Ким Анна\nЦой Пётр\n")
    assert "Does “Ким Анна” start with the given or the family name?" in page.text
    teacher.post("/classes/import", confirmation(page))
    assert names() == []
    teacher.post("/classes/import", confirmation(page) | {"first": "family"})
    assert names() == ["Анна", "Пётр"]


def test_a_doubtful_row_gets_an_account_only_if_it_is_ticked(teacher):
    page = preview(teacher, "Ann Lee\nBo Kim\nCy Ho\nMs Roth\nTotal: 3\n")
    assert ("This may be a teacher" in page.text, "Total: 3" in page.text) == (True, True)
    teacher.post("/classes/import", confirmation(page))
    assert names() == ["Ann", "Bo", "Cy"]
    teacher.post("/classes/import", confirmation(page) | {"row": "4"})
    assert names() == ["Ann", "Bo", "Cy", "Ms Roth"]


def test_a_pupil_who_was_moved_is_not_offered_as_new(teacher, class_7b, new_class, new_teacher):
    move_pupil(class_7b.pupils.get(given_name="Ann"), class_7b, new_class("8a", "Cy Ho"))
    new_class("Of another teacher", "Mia Roth", of=new_teacher("mr.other"))
    page = preview(teacher, "Ann Lee\nOtto Berg\nMia Roth\n")
    assert "The same child as in 8a (ann)" in strip_tags(page.text)
    assert "Of another teacher" not in page.text
    assert list(cards_on(teacher.post("/classes/import", confirmation(page)))) == ["mia2"]


def test_the_teacher_says_for_each_known_name_who_it_is(teacher, new_class):
    ann, otto, _ = new_class("7b", "Ann Lee", "Otto Berg", "Bo Ek").pupils.order_by("pk")
    page = preview(teacher, "Ann Lee\nOtto Berg\nBo Ek\nAnn Moss\n", name="Club")
    assert [each.listed.full for each in page.context["offers"]] == [
        "Ann Lee",
        "Otto Berg",
        "Bo Ek",
    ]
    fields = confirmation(page) | {"who-1": ann.pk, "who-2": "new", "who-3": "nobody"}
    for _ in range(2):
        assert sorted(cards_on(teacher.post("/classes/import", fields))) == ["ann.m", "otto2"]
    members = Classroom.objects.get(name="Club").pupils.all()
    assert (len(members), ann in members, otto in members) == (3, True, False)
    assert members.get(pk=ann.pk).card_digest == ann.card_digest


def test_a_name_alone_joins_nobody(teacher, class_7b):
    teacher.post("/classes/import", confirmation(preview(teacher, "Ann Lee\n", name="Club")))
    assert [each.classes.count() for each in Pupil.objects.filter(given_name="Ann")] == [1, 1]


def test_a_class_of_known_pupils_needs_no_cards(teacher, ann):
    fields = confirmation(preview(teacher, "Ann Lee\n", name="Club")) | {"who-1": ann.pk}
    page = teacher.post("/classes/import", fields, follow=True)
    assert "accounts and cards that they have: Ann." in page.text
    assert (ann.classes.count(), names()) == (2, ["Ann", "Otto"])


def test_an_answer_names_a_pupil_who_was_offered_and_only_once(
    teacher, ann, new_class, new_teacher
):
    strangers = new_class("9c", "Ann Lee", of=new_teacher("mr.wolf")).pupils.get()
    otto = ann.classroom.pupils.get(given_name="Otto")
    fields = confirmation(preview(teacher, "Ann Lee\nBo Ek\nAnn Lee\n", name="Club"))
    for first, second in ((strangers.pk, "new"), (otto.pk, "new"), (ann.pk, ann.pk)):
        answer = teacher.post("/classes/import", fields | {"who-1": first, "who-3": second})
        assert (answer.status_code, Classroom.objects.count()) == (400, 2)


def test_a_refused_list_makes_no_accounts(teacher):
    page = preview(teacher, LIST + "Mia ✓;Roth;\n")
    assert (page.status_code, "Row 5" in page.text) == (400, True)
    assert teacher.post("/classes/import", confirmation(page)).status_code == 400
    assert (names(), User.objects.count(), Classroom.objects.count()) == ([], 1, 0)


def test_an_import_that_is_interrupted_halfway_makes_no_accounts(teacher):
    def interrupt(execute, sql, *arguments):
        if sql.startswith('INSERT INTO "classes_pupil"'):
            raise KeyboardInterrupt
        return execute(sql, *arguments)

    fields = confirmation(preview(teacher))
    with connection.execute_wrapper(interrupt), pytest.raises(KeyboardInterrupt):
        teacher.post("/classes/import", fields)
    assert (names(), User.objects.count(), Classroom.objects.count()) == ([], 1, 0)


@pytest.mark.parametrize(
    "change", [{"table": "["}, {"table": '{"rows":[1],"columns":[]}'}, {"sheet": "x"}, {"given": 9}]
)
def test_a_damaged_confirmation_is_refused(teacher, change):
    answer = teacher.post("/classes/import", confirmation(preview(teacher)) | change)
    assert (answer.status_code, names()) == (400, [])


@pytest.fixture
def import_class(transactional_db, tmp_path):
    def run(text, *flags, name="7b"):
        (tmp_path / "7b.csv").write_text(text)
        printed = io.StringIO()
        call_command("import_class", name, tmp_path / "7b.csv", *flags, stdout=printed)
        return list(csv.DictReader(printed.getvalue().splitlines()))

    return run


def test_the_command_prints_the_new_pupils(import_class):
    *_, otto = import_class(LIST)
    assert authenticate(username=otto["username"], password=otto["password"]).player.name == "Otto"
    assert [row["name"] for row in import_class(LIST + "Mia;Roth;\n")] == ["Mia"]
    with pytest.raises(CommandError, match=r"ambiguous: any of 1 \(Ho\), 2 \(Bo\)"):
        import_class("Ho,Bo\n")
    assert [row["name"] for row in import_class("Ho,Bo\n", "--given=2", "--family=1")] == ["Bo"]


def test_the_command_refuses_where_the_preview_would_ask(import_class):
    with pytest.raises(CommandError, match=r"Delete or correct them.*\n  Row 1: Kursbelegung"):
        import_class("Kursbelegung\nAnn Lee\nBo Kim\n")
    with pytest.raises(CommandError, match="Add --given-first or --family-first"):
        import_class("Анна Ким\n")
    assert (names(), Classroom.objects.count()) == ([], 0)
    assert [row["name"] for row in import_class("Анна Ким\n", "--given-first")] == ["Анна"]


def test_the_command_names_a_moved_pupil_and_leaves_them_out(import_class, capsys):
    import_class(LIST)
    otto = Pupil.objects.get(given_name="Otto")
    move_pupil(otto, otto.classes.get(), Classroom.objects.create(name="8a"))
    assert import_class(LIST) == []
    assert "Otto Berg is in 8a now" in capsys.readouterr().err


def test_the_command_gives_a_namesake_in_a_new_class_an_account_and_says_so(import_class, capsys):
    import_class(LIST)
    assert [row["username"] for row in import_class("Otto Berg\n", name="8a")] == ["otto2"]
    assert "Otto Berg is in 7b too" in capsys.readouterr().err


def test_the_command_joins_pupils_by_username_and_never_by_name_alone(import_class):
    import_class(LIST)
    club = "Ann Lee\nOtto Berg\nMia Roth\n"
    with pytest.raises(CommandError, match=r"in this list: ann\.m"):
        import_class(club, "--same", "ann.l", "ann.m", "otto", name="Club")
    for printed in (["otto2", "mia"], []):
        rows = import_class(club, "--same", "ann.l", "--new", "2", name="Club")
        assert [row["username"] for row in rows] == printed
    members = Classroom.objects.get(name="Club").pupils.all()
    assert sorted(pupil.username for pupil in members) == ["ann.l", "mia", "otto2"]
