"""A list as a school exports it gives its pupils, and nothing else."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gamehall.classes.lists.columns import Choice, Listed, find_names
from gamehall.classes.lists.files import MAX_BYTES, read_rows
from gamehall.classes.lists.naming import hall_names, identity, username
from gamehall.identity.names import parse_name
from gamehall.refusal import Refused

THREE = [("Ann", "Lee"), ("Zoë", "Müller"), ("Otto", "van Berg")]
PLAIN = "Ann Lee\nZoë Müller\nOtto van Berg\n"
TABLE = "First name,Last name,Born\nAnn,Lee,2013-04-01\nZoë,Müller,2013-05-02\nOtto,van Berg,\n"


def read(content, **options):
    table = find_names(read_rows(content.encode() if isinstance(content, str) else content))
    choice = table.obvious_choice()
    pupils = table.pupils(choice, **options) if choice else None
    return pupils and [(*each[1:3], each.doubt) if each.doubt else each[1:3] for each in pupils]


LISTS = {
    "plain lines": PLAIN,
    "numbered lines": "1. Ann Lee\n2. Zoë Müller\n3) Otto van Berg",
    "family name first": "Lee, Ann\nMüller, Zoë\nvan Berg, Otto",
    "ruled off": f"-----\n{PLAIN}=====",
    "one column": f"NAME\n{PLAIN}",
    "a title": f"Class 7b\n\n{PLAIN}",
    "two columns": TABLE,
    "semicolons": TABLE.replace(",", ";"),
    "tabs": TABLE.replace(",", "\t"),
    "Excel's hint": "sep=|\r\n" + TABLE.replace(",", "|"),
    "a BOM and CRLF": TABLE.replace("\n", "\r\n").encode("utf-8-sig"),
    "UTF-16": TABLE.replace(",", "\t").encode("utf-16"),
    "Windows-1252": TABLE.encode("cp1252"),
    "title, gaps and a total": "Pupils of 7b,,\n,,\n" + TABLE.replace("\n", "\n,,\n") + "Total: 3",
    "German": "Nr;Name;Vorname\n1;Lee;Ann\n2;Müller;Zoë\n3;van Berg;Otto",
    "Russian": "Фамилия;Имя\nLee;Ann\nMüller;Zoë\nvan Berg;Otto",
    "no header": "1,Ann Lee,a@example.org\n2,Zoë Müller,z@example.org\n3,Otto van Berg,",
    "a parent's column": "Pupil,Parent name\nAnn Lee,Bo Lee\nZoë Müller,Jo Ho\nOtto van Berg,",
    "a BOM before a quote": '\ufeff"Lee, Ann"\n"Müller, Zoë"\n"van Berg, Otto"',
    "a class after each name": PLAIN.replace("\n", ", 7b\n"),
}


@pytest.mark.parametrize("kind", LISTS)
def test_a_list_gives_its_pupils(kind):
    assert read(LISTS[kind]) == THREE


def test_an_apostrophe_is_the_same_from_a_word_processor():
    assert read("Seán O’Neil") == read("Seán O'Neil")


def test_other_columns_are_left_behind_before_the_preview():
    table = find_names(read_rows(TABLE.encode()))
    assert [column.heading for column in table.columns] == ["First name", "Last name"]


def test_two_columns_without_a_header_are_not_guessed_at():
    table = find_names(read_rows(b"Lee,Ann\nBerg,Otto"))
    assert table.obvious_choice() is None
    assert [each.full for each in table.pupils(Choice(2, 1))] == ["Ann Lee", "Otto Berg"]
    for choice in (Choice(1, 1), Choice(3), Choice(1, 3)):
        with pytest.raises(Refused, match="Choose a column"):
            table.pupils(choice)


def test_whole_names_can_start_with_the_family_name():
    assert read("Иванов Пётр\n김 민준", family_first=True) == [("Пётр", "Иванов"), ("민준", "김")]


REFUSED = {
    "empty": (b"", "no names"),
    "only a header": (b"First name,Last name\n", "no names"),
    "too large": (b"a" * (MAX_BYTES + 1), "1 MB"),
    "too long": (b"Ann Lee\n" * 501, "at most 500"),
    "a PDF": (b"%PDF-1.7\n", "Save it as xlsx or CSV"),
    "an old xls": (b"\xd0\xcf\x11\xe0\0\0\0", "Save it as xlsx or CSV"),
    "a web page": (b"<html><table><tr><td>Ann Lee", "Save it as xlsx or CSV"),
    "cut UTF-16": (PLAIN.encode("utf-16")[:-1], "Save it as xlsx or CSV"),
    "a giant field": (b"a" * 200_000, "Save it as xlsx or CSV"),
    "an open quote": (b'Ann Lee\n"Bo Kim\nCy Ho\n', "row 2 is not closed"),
}


@pytest.mark.parametrize("kind", REFUSED)
def test_a_refusal_names_the_cause(kind):
    content, cause = REFUSED[kind]
    with pytest.raises(Refused, match=cause):
        read(content)


def test_five_hundred_pupils_fit_below_a_header():
    assert len(read("Name\n" + "Ann Lee\n" * 500)) == 500


def listed(*names):
    return [Listed(row, *name.split(" ", 1)) for row, name in enumerate(names, 1)]


def test_a_hall_name_has_as_much_of_the_family_name_as_tells_pupils_apart():
    pupils = listed("Otto Berg", "Ann Lee", "Ann Lewis", "ann Moss", "Bo Li", "Bo Li")
    assert hall_names(pupils, [], []) == ["Otto", "Ann Lee", "Ann Lew", "ann M", "Bo", "Bo 2"]
    assert hall_names(listed("Otto Kern"), pupils, ["Otto"]) == ["Otto K"]


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (("Пётр", "Морозов"), ("Морозов", "Петр Ильич")),
        (("민준", "김"), ("김민준", "")),
        (("Ann Marie", "Lee"), ("ANN", "Marie Lee")),
    ],
)
def test_a_pupil_is_the_same_however_a_list_writes_them(one, other):
    assert identity(*one) == identity(*other)


def test_a_name_that_the_hall_cannot_take_is_refused_with_its_row():
    with pytest.raises(Refused, match="Row 2"):
        hall_names(listed("Ann Lee", "Otto ✓"), [], [])


def test_a_username_is_easy_to_type_and_free():
    assert username("Zoë M", {"zoe.m"}.__contains__) == "zoe.m2"
    assert [username(name, set().__contains__) for name in ("Пётр", "민준", "🐕")] == [
        "пётр",
        "민준",
        "pupil",
    ]


@settings(max_examples=200)
@given(st.text('Ann Le,;\t"\n\r.1é밥', max_size=80) | st.binary(max_size=40))
def test_any_file_is_refused_or_gives_distinct_names(content):
    try:
        pupils = [Listed(0, *pupil[:2]) for pupil in read(content) or ()]
        names = hall_names(pupils, [], [])
    except Refused:
        return
    assert len({parse_name(name).casefold() for name in names}) == len(pupils)
