"""What a new lesson begins as: nearly nothing, or a copy of one of the course."""

from django.utils.translation import gettext as _

from gamehall.games.simulation import Goal, Lesson, TrialMap
from gamehall.workshop.authoring.rules import MAX_LINE_LENGTH, games_for_lessons
from gamehall.workshop.course import course_of
from gamehall.workshop.lesson_content import GoalContent, LessonContent, MapContent, join_blocks
from gamehall.workshop.simulators import WorkshopGame

EMPTY_BOT = "def turn(state):\n    return None\n"


def copyable_lessons() -> list[tuple[WorkshopGame, Lesson]]:
    """Own lessons are played in the classic game, so none of a team mode is among them."""
    return [pair for pair in course_of(games_for_lessons()) if not pair[1].opponent]


def fresh_content(game: WorkshopGame) -> LessonContent:
    return LessonContent(
        game=game.label,
        title="",
        starter=EMPTY_BOT,
        solution=EMPTY_BOT,
        goal=GoalContent(figure=game.simulator.figures[0].id, target=1.0),
        seeds=[1, 2, 3],
        map=map_content(game.simulator.maps[0]),
    )


def copied_content(game: WorkshopGame, lesson: Lesson) -> LessonContent:
    """In the reader's language."""
    notes = lesson.notes
    return LessonContent(
        game=game.label,
        title=title_of_copy(str(lesson.title)),
        text=join_blocks(lesson.paragraphs),
        hints=join_blocks(lesson.hints),
        starter=lesson.starter_code,
        solution=lesson.with_toolbox(notes.solution) if notes else lesson.starter_code,
        goal=_goal_content(lesson.main_goal),
        harder=_goal_content(lesson.harder) if lesson.harder else None,
        seeds=list(lesson.seeds),
        map=map_content(lesson.map),
    )


def title_of_copy(title: str) -> str:
    """It differs, so that the two can be told apart among an assignment's tasks."""
    marked = _("%(title)s (copy)")
    room = MAX_LINE_LENGTH - len(marked % {"title": ""})
    return marked % {"title": title[:room]} if title else ""


def map_content(trial_map: TrialMap) -> MapContent:
    return MapContent(name=str(trial_map.name)[:MAX_LINE_LENGTH], setup=trial_map.setup)


def _goal_content(goal: Goal) -> GoalContent:
    return GoalContent(figure=goal.figure.id, target=float(goal.target), text=str(goal.text))
