from django.utils.translation import gettext_lazy as _

from dogs.workshop.lessons.figures import SCORE, scoring
from dogs.workshop.lessons.towns import BONE, layout, town
from gamehall.games.simulation import Example, Goal, Lesson, TeachersNotes

SOLUTION = """\
def turn(state):
    x, y = state["me"]["pos"]
    time_left = 8000 - state["time"]
    way_home = x * 200
    spare = time_left - way_home
    if spare < 300:
        return "L"
    return "R"
"""

HARDER_SOLUTION = """\
def turn(state):
    x, y = state["me"]["pos"]
    time_left = 8000 - state["time"]
    way_home = (x + 4) * 200
    spare = time_left - way_home
    if y > 3:
        return "L"
    if spare < 300:
        return "D"
    return "R"
"""

_BONES = {(x, y): BONE for x in range(1, 33) for y in (0, 4)}
_STARTS = (2, 20, 8, 24, 14)

LESSON = Lesson(
    id="curfew",
    week=3,
    title=_("Home in time"),
    paragraphs=[
        _(
            "A street full of bones, and a huge bag! Each is worth 10 points, but only once it is "
            "at the office, at x = 0. The game ends after 8000 milliseconds. How far dare you run?"
        ),
        _(
            "A hard sum gets easy in small steps. Give each step a variable, and use it in the "
            "next. Here is one for pocket money:"
        ),
        Example('money = 20 - 5\ncost = 3 * 4\nrest = money - cost\nprint("rest:", rest)'),
        _(
            "Work out how much time is left. Work out how long the way home takes, at 200 "
            "milliseconds a step. Do not wait until the two are equal: turn round with about 300 "
            "milliseconds to spare."
        ),
    ],
    hint=_(
        "The dog is at x = 10. How many milliseconds does it need to get home? How did you work "
        "that out?"
    ),
    more_hints=[
        _(
            "Make three variables: `time_left`, `way_home` and `spare`. Print them, and see "
            "whether they make sense."
        ),
        Example('spare = time_left - way_home\nif spare < 300:\n    return "L"'),
    ],
    starter="""\
def turn(state):
    x, y = state["me"]["pos"]

    # $task

    return "R"
""",
    comments={"task": _("How much time is left? How long is the way home?")},
    map=town(
        [[(0, 0), (32, 0)], [(0, 4), (32, 4)], *([(x, 0), (x, 4)] for x in range(14, 33, 2))],
        [(0, 0), (0, 4)],
        [layout((x, 0), _BONES) for x in _STARTS],
        seconds=8,
        bag=99,
    ),
    **scoring(240).as_keywords(),
    harder=Goal(
        _(
            "Score 300 points, on average. Run home along the lower street, at y = 4. Getting down "
            "there takes time too."
        ),
        SCORE,
        300,
    ),
    notes=TeachersNotes(
        idea=_("A calculation is built in named steps, and `print` shows each of them."),
        mistakes=[
            _("Comparing steps with milliseconds."),
            _("Turning round only when `spare` is less than 0, which is a moment too late."),
        ],
        solution=SOLUTION,
        harder_solution=HARDER_SOLUTION,
    ),
)
