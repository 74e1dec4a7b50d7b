"""The code of the shipped lessons: as a pupil finds it, and as a teacher is shown it."""

from gamehall.workshop.simulators import find_game


def starter(game, lesson_id):
    return find_game(game).lesson(lesson_id).starter_code


def solution(game, lesson_id):
    lesson = find_game(game).lesson(lesson_id)
    return lesson.with_toolbox(lesson.notes.solution)


def harder_solution(game, lesson_id):
    lesson = find_game(game).lesson(lesson_id)
    return lesson.with_toolbox(lesson.notes.harder_solution)
