"""The file in which a lesson goes from hall to hall."""

import json
import re
from random import Random

import pytest
from django.utils import translation

from gamehall.refusal import Refused
from gamehall.text import translated
from gamehall.workshop.authoring.beginnings import copyable_lessons
from gamehall.workshop.authoring.files import MAX_FILE_BYTES, read_file
from gamehall.workshop.models import OwnLesson
from gamehall.workshop.simulators import find_game
from tests.authoring.clients import (
    LIST,
    VERSION_1,
    Tab,
    downloaded,
    imported,
    lesson_file,
    made_by,
    send_file,
)

TEXT = VERSION_1.read_text("utf-8")
MAZE = {"game": "maze", "goal": {"figure": "cells", "target": 5}, "harder": None}


def changed(old, new):
    assert old in TEXT
    return TEXT.replace(old, new, 1).encode()


def test_a_file_of_version_1_opens_whole(teacher):
    row = made_by(send_file(teacher, VERSION_1.read_bytes()))
    lesson = find_game("dogs").own_lesson(row, row.written)
    assert (lesson.title, lesson.seeds, lesson.goal) == ("Zum Büro", [1, 2], "Stand at the office.")
    assert lesson.paragraphs[1:] == ['return "L"', "Then press Run."]
    assert lesson.hints == ["Which letter means right?", 'Try `"R"`.']
    assert lesson.harder.text == "Points: at least 10, on average."
    expected = json.loads(TEXT)
    expected["harder"]["text"] = ""
    assert downloaded(teacher, row).json() == expected
    assert not row.released


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_that_windows_has_saved_reads_the_same(db, encoding):
    saved = TEXT.replace("\n", "\r\n").replace("\\n", "\\r\\n").encode(encoding)
    assert read_file(saved) == read_file(VERSION_1.read_bytes())


def test_each_lesson_of_the_course_is_copied_and_carried_unchanged(teacher, new_teacher):
    other = new_teacher("mr.wolf")
    assert len(copyable_lessons()) >= 20
    for game, shipped in copyable_lessons():
        row = made_by(teacher.post(LIST, {"shipped": f"{game.label}:{shipped.id}"}))
        assert Tab(teacher, row).save().get("digest") == row.digest, shipped.id
        carried = made_by(send_file(other, downloaded(teacher, row).content))
        copy = game.own_lesson(carried, carried.written)
        assert carried.digest == row.digest
        assert (copy.starter_code, copy.target) == (shipped.starter_code, shipped.target)
        assert copy.paragraphs == [str(each).rstrip() for each in shipped.paragraphs]
        assert len(copy.hints) == len(shipped.hints)


BAD_FILES = {
    "no lesson file": b"[1]",
    "This is no lesson file": b"\x89PNG\r\n\x1a\n\0\0\0\xff\xfe",
    "Choose one": b"",
    "2 MB at most": b" " * MAX_FILE_BYTES + lesson_file(),
    "line 5, column 12": changed('"Zum Büro"', "Zum"),
    "cut short": TEXT[:300].encode(),
    "newer Gamehall": lesson_file(version=2, novelty=True),
    "at version:": changed('"version": 1,', ""),
    "“go”, which this hall does not offer": lesson_file(game="go"),
    "at title: At most 100": lesson_file(title="x" * 101),
    "at text: Line 2 holds": lesson_file(text="a\nb\0"),
    "at hints: Expected `str`": lesson_file(hints=["one"]),
    "at starter: A bot can be 64 KB": lesson_file(starter="#" * 70_000),
    "at goal.figure": lesson_file(goal={"figure": "fun", "target": 1}),
    "at goal.target": lesson_file(goal={"figure": "atOffice", "target": 80}),
    "at seeds[1]": lesson_file(seeds=[1, -1]),
    "at seeds: A seed is listed twice": lesson_file(seeds=[1, 1]),
    "at seeds: The list is too long. Its limit is 20": lesson_file(seeds=list(range(21))),
    "`titel` is no known key": lesson_file(titel="x"),
    '"title": This key is there twice': changed('"text"', '"title"'),
    "at map.setup.config.maps[0].roads[0]": changed('"x1": 8', '"x1": 8, "y1": 3'),
    "at map.setup.durationMs": changed("3000", "3000000000"),
    "at map.setup.size": lesson_file(
        **MAZE, map={"name": "", "setup": {"size": 9999, "durationMs": 1000}}
    ),
    "nested over 16": changed('"bone"', "[" * 17 + "]" * 17),
    "levels deep": b"[" * 100_000,
    "at title: This character": changed("Büro", "\\ud800"),
    "too many parts": b"[" + b"0," * 200_000 + b"0]",
    "too long": changed("3000", "9" * 5000),
    "at harder.target: This character or number": changed('"target": 10', '"target": NaN'),
}


@pytest.mark.parametrize("message", BAD_FILES)
def test_a_bad_file_gets_a_message_that_names_the_place(teacher, message):
    assert message in send_file(teacher, BAD_FILES[message]).context["refusal"]
    assert not OwnLesson.objects.exists()


def places_in(data):
    for key in data if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from places_in(data[key])


def test_whatever_a_file_holds_it_is_refused_or_can_be_stored_and_played(db):
    rng, game, opened = Random(28), find_game("dogs"), 0
    for _ in range(300):
        data = json.loads(TEXT)
        parent, key = rng.choice(list(places_in(data)))
        parent[key] = rng.choice([None, True, -1, 0, 2, 0.5, 10**30, "", "x", [], [[]], {}])
        try:
            content = read_file(json.dumps(data).encode())
        except Refused:
            continue
        assert read_file(content.to_json().encode()).digest == content.digest
        game.simulator.simulation(content.map.setup, 1, 1).advance()
        opened += 1
    assert opened > 20


def test_text_stays_text_in_pages_and_file_names(teacher):
    markup = '</script><img src=x>"/..\\ 🐕 집'
    lesson = imported(teacher, title=markup, text=markup, hints=markup, starter=markup)
    for path in (LIST, lesson.get_absolute_url()):
        assert "<img src=x>" not in teacher.get(path).text
    header = downloaded(teacher, lesson)["Content-Disposition"]
    assert header == "attachment; filename*=utf-8''lesson-scriptimg-srcx-%EC%A7%91.json"


@pytest.mark.parametrize(
    "content",
    [
        lesson_file(seeds="1"),
        lesson_file(seeds=[]),
        lesson_file(goal={"figure": "score"}),
        lesson_file(**MAZE, map={"name": "", "setup": {"size": 9999, "durationMs": 1000}}),
        lesson_file(map={"name": "", "setup": {}}),
    ],
    ids=["type", "empty", "missing", "maze", "dogs"],
)
def test_a_value_of_the_wrong_shape_is_explained_in_the_reader_s_language(db, content):
    with translation.override("ru"):
        with pytest.raises(Refused) as refusal:
            read_file(content)
        told = translated(refusal.value)
    assert not re.search("Expected|Object|Must|missing", told)
