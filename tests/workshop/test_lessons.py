from statistics import fmean

import pytest

from gamehall.workshop.simulators import find_game, workshop_games
from tests.workshop.playing import play
from tests.workshop.solutions import EDITS, solution, starter


def mean_figure(game, lesson, source):
    return fmean(play(game, source, lesson.map, seed)[lesson.figure] for seed in lesson.seeds)


def test_there_are_six_lessons_for_dogs_and_three_for_the_maze():
    lessons = [
        (game.label, each.id) for game in workshop_games() for each in game.simulator.lessons
    ]
    assert lessons == list(EDITS)
    assert [game for game, _ in lessons] == ["dogs"] * 6 + ["maze"] * 3


@pytest.mark.parametrize(("game", "lesson_id"), EDITS)
def test_the_starter_code_fails_and_the_hint_passes(game, lesson_id):
    lesson = find_game(game).lesson(lesson_id)
    before = mean_figure(game, lesson, starter(game, lesson_id))
    after = mean_figure(game, lesson, solution(game, lesson_id))
    assert before < lesson.target <= after


def test_the_x_that_is_printed_at_the_corner_is_the_x_to_compare_with(capsys):
    lesson, source = find_game("dogs").lesson("corner"), starter("dogs", "corner")
    play("dogs", source, lesson.map)
    at_corner = capsys.readouterr().out.splitlines()[-1].replace("=", "==")
    turning = source.replace('return "R"', f'return "D" if {at_corner} else "R"')
    assert mean_figure("dogs", lesson, turning) == lesson.target
