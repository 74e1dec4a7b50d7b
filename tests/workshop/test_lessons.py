"""Each lesson of the course is played: its starter, its solutions, and what lies between."""

import re
from difflib import SequenceMatcher
from statistics import fmean

import pytest
from django.utils import translation

from gamehall.games.simulation import Example
from gamehall.workshop.course import course_of
from gamehall.workshop.simulators import find_game, workshop_games
from tests.workshop.playing import BotFailed, play_lesson
from tests.workshop.solutions import harder_solution, solution, starter

COURSE = [(game.label, lesson) for game, lesson in course_of(workshop_games())]
each_lesson = pytest.mark.parametrize(
    ("game", "lesson"), COURSE, ids=[lesson.id for _, lesson in COURSE]
)

RELEASED = {
    "dogs": {"street", "corner", "find", "fetch", "nearest", "house"},
    "maze": {"walls", "breadcrumbs", "race"},
}

# The parts of Python and of the toolbox that a pupil writes, by the lesson that explains them.
EXPLAINED_IN = {
    "street": ["return", "if", "<"],
    "timetable": ["+", "-", "*", "/"],
    "corner": ["print(", ">", "<=", ">="],
    "roundabout": ["and"],
    "route": ["len(", "//"],
    "fetch": ["==", "else", "or"],
    "find": ["for", "values("],
    "nearest": ["way_to(", "distance("],
    "errands": ["abs("],
    "house": ["True", "False", "value_of(", "nearest_office("],
    "signposts": ["{"],
    "walls": ["!=", "None", "import", "shuffle("],
    "patrol": ["+="],
    "breadcrumbs": ["append(", "count("],
    "thread": ["pop(", "not in", "while"],
    "race": ["tuple(", "cells_beside("],
    "share": ["%"],
    "hunt": ["not"],
}
PARTS = re.compile(
    r"\w+\(|\b(?:not in|not|return|if|elif|else|and|or|for|while|break|continue|global|lambda"
    r"|import|is|True|False|None)\b|[<>=!+*-]=|//|\*\*|[-+*/%<>{]"
)

FULL_BAG = {"len(bag) > 0": "len(bag) == 3"}
POINTS, STEPS = "value_of(state, thing)", 'distance(state, thing["pos"])'

# Where house bots take part, luck must not decide: other programs than the teacher's, as changes
# to its solution or its starter, with whether they reach the goal and the harder one.
OTHER_WAYS = [
    ("house", starter, FULL_BAG, (False, False)),
    ("house", starter, {"return 1\n": f"return {POINTS} / ({STEPS} + 1)\n"}, (False, False)),
    ("house", starter, FULL_BAG | {"return 1\n": f"return {POINTS}\n"}, (True, False)),
    ("house", starter, FULL_BAG | {"return 1\n": f"return {POINTS} - {STEPS}\n"}, (True, True)),
    ("pack", solution, {"< 5000": "< 3000"}, (True, False)),
    ("league", starter, {">= 4": ">= 3"}, (False, False)),
    ("league", solution, {">= 4": ">= 2"}, (True, False)),
    ("league", solution, {">= 4": ">= 3"}, (True, True)),
]


def goals_reached(game, lesson, source):
    """Whether the main goal is, and whether the harder one is."""
    try:
        trials = play_lesson(game, lesson, source)
    except BotFailed:
        return False, False
    goals = lesson.main_goal, lesson.harder
    return tuple(fmean(each[goal.figure.id] for each in trials) >= goal.target for goal in goals)


def code_lines(source):
    return [line for line in source.splitlines() if line.strip()[:1] not in ("", "#")]


def one_line_changes(before, after):
    """`before` with one line of `after`: added, or in place of one that `after` lacks."""
    for kind, start, end, low, high in SequenceMatcher(None, before, after).get_opcodes():
        for line in after[low:high] if kind != "equal" else ():
            yield [*before[:start], line, *before[start:]]
            for at in range(start, end):
                yield [*before[:at], line, *before[at + 1 :]]


def test_the_course_has_two_lessons_in_each_of_twelve_weeks():
    assert [lesson.week for _, lesson in COURSE] == sorted([*range(1, 13)] * 2)


def test_the_released_lessons_keep_their_ids_and_an_old_pass_is_not_judged_by_the_new_check():
    for game, ids in RELEASED.items():
        assert all(find_game(game).lesson(each).edition > 1 for each in ids)


@each_lesson
def test_the_starter_fails_and_each_solution_reaches_just_its_goal(game, lesson):
    sources = lesson.starter_code, solution(game, lesson.id), harder_solution(game, lesson.id)
    reached = [goals_reached(game, lesson, source) for source in sources]
    assert not reached[0][0]
    assert reached[1:] == [(True, False), (True, True)]


@each_lesson
def test_no_single_line_of_the_solution_is_enough(game, lesson):
    before, after = code_lines(lesson.starter_code), code_lines(solution(game, lesson.id))
    assert sum(line not in before for line in after) > 1 or len(after) > len(before) + 1
    for lines in one_line_changes(before, after):
        assert not goals_reached(game, lesson, "\n".join(lines))[0], lines


@pytest.mark.parametrize(("lesson_id", "code_of", "changes", "reached"), OTHER_WAYS)
def test_the_idea_decides_and_not_the_way_it_is_written(lesson_id, code_of, changes, reached):
    source = code_of("dogs", lesson_id)
    for old, new in changes.items():
        assert source.count(old) == 1
        source = source.replace(old, new)
    assert goals_reached("dogs", find_game("dogs").lesson(lesson_id), source) == reached


@each_lesson
def test_hints_come_in_steps_and_the_first_has_no_line_of_the_answer(game, lesson):
    first, *later = lesson.hints
    answer = set(code_lines(lesson.notes.solution)) - set(code_lines(lesson.starter_code))
    assert len(later) >= 2
    assert not isinstance(first, Example)
    assert not [line for line in answer if line.strip() in str(first)]


def test_no_part_of_python_is_needed_before_a_lesson_has_shown_it():
    known = set()
    for _, lesson in COURSE:
        texts = [*lesson.paragraphs, lesson.harder.text]
        shown = [
            each if isinstance(each, Example) else " ".join(each.split("`")[1::2]) for each in texts
        ]
        for part in EXPLAINED_IN.get(lesson.id, ()):
            assert part.removesuffix("(") in " ".join(shown), (lesson.id, part)
            known.add(part)
        for source in (lesson.notes.solution, lesson.notes.harder_solution):
            own = {f"{name}(" for name in re.findall(r"def (\w+)", source)}
            assert set(PARTS.findall(source)) - known - own == set(), lesson.id


@pytest.mark.parametrize("language", ["de", "ko", "ru"])
def test_a_translation_changes_the_words_and_leaves_the_code(language):
    for _, lesson in COURSE:
        notes = lesson.notes
        texts = [*lesson.paragraphs, *lesson.hints, lesson.harder.text, notes.idea, *notes.mistakes]
        code = [sorted(text.split("`")[1::2]) for text in texts]
        lines = code_lines(lesson.starter_code)
        with translation.override(language):
            assert [sorted(text.split("`")[1::2]) for text in texts] == code
            assert code_lines(lesson.starter_code) == lines
