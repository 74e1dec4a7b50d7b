from django.utils.translation import gettext_lazy as _

from dogs.workshop.lessons.figures import END_AT_OFFICE, SCORE
from dogs.workshop.lessons.towns import BALL, layout, town
from gamehall.games.simulation import Example, Goal, Lesson, TeachersNotes

SOLUTION = """\
def turn(state):
    if state["time"] < 7 * 200:
        return "R"
    if state["time"] < (7 + 4) * 200:
        return "D"
    if state["time"] < (7 + 4 + 9) * 200:
        return "R"
    if state["time"] < (7 + 4 + 9 + 6) * 200:
        return "D"
    if state["time"] < (7 + 4 + 9 + 6 + 11) * 200:
        return "L"
    return ""
"""

HARDER_SOLUTION = """\
def turn(state):
    if state["time"] < 7 * 200:
        return "R"
    if state["time"] < (7 + 4) * 200:
        return "D"
    if state["time"] < (7 + 4 + 14) * 200:
        return "R"
    if state["time"] < (7 + 4 + 14 + 5) * 200:
        return "L"
    if state["time"] < (7 + 4 + 14 + 5 + 6) * 200:
        return "D"
    if state["time"] < (7 + 4 + 14 + 5 + 6 + 11) * 200:
        return "L"
    return ""
"""

LESSON = Lesson(
    id="timetable",
    week=1,
    title=_("Let Python do the sums"),
    paragraphs=[
        _(
            "The way to the office is 7 steps right, 4 down, 9 right, 6 down and 11 left. Then "
            "stop! One step takes 200 milliseconds. 1000 milliseconds are one second."
        ),
        _(
            "You need no calculator. Numbers have no quotes, and Python, your bot's language, "
            "works them out: `+` is plus, `-` is minus, `*` is times and `/` is divided by. What "
            "is in brackets comes first."
        ),
        Example("(7 + 4) * 200"),
        _(
            "That is the time after 7 steps and 4 more. Add lines for the rest of the way. Each "
            "`if` line ends with `:`, and its `return` starts four spaces further in. The Tab key "
            "makes those spaces."
        ),
    ],
    hint=_(
        "The clock never goes back to 0. How many steps has the dog run in all at the third corner?"
    ),
    more_hints=[
        _('Copy an `if` line and its `return`. Put the copy above the last line, `return ""`.'),
        Example('if state["time"] < (7 + 4 + 9) * 200:\n    return "R"'),
    ],
    starter="""\
def turn(state):
    if state["time"] < 7 * 200:
        return "R"
    if state["time"] < (7 + 4) * 200:
        return "D"
    # $task

    return ""
""",
    comments={"task": _("Then 9 steps right, 6 down and 11 left.")},
    map=town(
        [
            [(0, 0), (12, 0)],
            [(7, 0), (7, 7)],
            [(3, 4), (21, 4)],
            [(16, 0), (16, 13)],
            [(0, 10), (20, 10)],
        ],
        [(5, 10)],
        [layout((0, 0), {(21, 4): BALL})],
        seconds=10,
        theme="seaside",
    ),
    seeds=[1],
    **END_AT_OFFICE.as_keywords(),
    harder=Goal(
        _("A ball lies 5 steps to the right of the third corner. Bring it to the office."),
        SCORE,
        15,
    ),
    notes=TeachersNotes(
        idea=_("Numbers are values too, and a sum can stand wherever a number can."),
        mistakes=[
            _("Giving the time of one stretch, and not the time since the start."),
            _("Leaving out the brackets: `7 + 4 * 200` is 807."),
        ],
        solution=SOLUTION,
        harder_solution=HARDER_SOLUTION,
    ),
)
