from django.utils.translation import gettext_lazy as _

from dogs.workshop.lessons.figures import SCORE
from dogs.workshop.lessons.towns import BONE, grid, layout, town
from gamehall.games.simulation import Example, Goal, Lesson, TeachersNotes

SOLUTION = """\
def turn(state):
    route = ["R", "D", "R", "R", "U", "R", "D", "D"]
    second = state["time"] // 1000
    if second < len(route):
        return route[second]
    return ""
"""

_BONES = [(0, 10), (5, 10), (5, 0), (5, 5), (10, 5), (15, 0), (20, 0), (20, 5)]

LESSON = Lesson(
    id="route",
    week=4,
    title=_("The treasure map"),
    paragraphs=[
        _(
            "A list keeps many values in a row, between `[` and `]`, with commas. You get one of "
            "them by its number. Counting starts at 0!"
        ),
        Example('route = ["R", "D", "L"]\nprint(route[0])\nprint(route[2])\nprint(len(route))'),
        _(
            "This prints R, then L, then 3, because `len` tells how long a list is. `route[3]` "
            "would be an error: there is no such place."
        ),
        _(
            'In this town it is one second from each crossing to the next. `state["time"] // 1000` '
            "counts the seconds: `//` divides and drops the rest. Write a route over six bones to "
            "the office. In each second, answer with the next move of your list. You have 12 "
            "seconds."
        ),
    ],
    hint=_(
        "The dog always takes the move with the number 0. Which number should it take after one "
        "second? And after two?"
    ),
    more_hints=[
        _(
            "A variable can stand between the square brackets: `route[second]`. Only do that while "
            "`second` is less than the length of the list."
        ),
        Example(
            'second = state["time"] // 1000\nif second < len(route):\n    return route[second]'
        ),
    ],
    starter="""\
def turn(state):
    route = ["R", "D"]

    # $task
    return route[0]
""",
    comments={"task": _("Take the move for this second. Stop when the list is used up.")},
    map=town(
        grid(20, 10, 5),
        [(20, 10)],
        [layout((0, 0), dict.fromkeys(_BONES, BONE))],
        seconds=12,
        bag=8,
        theme="seaside",
    ),
    seeds=[1],
    **Goal(_("Bring six bones to the office: 60 points."), SCORE, 60).as_keywords(),
    harder=Goal(_("Find a route that brings all eight bones: 80 points."), SCORE, 80),
    notes=TeachersNotes(
        idea=_("A list holds data, so that one short rule replaces many `if` lines."),
        mistakes=[
            _("Reading past the end of the list, which gives an `IndexError`."),
            _("Dividing with `/`. It gives 1.0, and a list wants a whole number."),
        ],
        solution=SOLUTION,
        harder_solution=SOLUTION.replace(
            '["R", "D", "R", "R",', '["D", "D", "R", "U", "U", "R", "D", "R",'
        ),
    ),
)
