from random import Random
from typing import Any

from django.utils.translation import gettext_lazy as _

from dogs.workshop.lessons.figures import SCORE, scoring
from dogs.workshop.lessons.towns import BONE, CROWN, RING, layout, town
from gamehall.games.simulation import Example, Goal, Lesson, TeachersNotes

_DRIVING = """
    if y > 11:
        return "R"
    if x < crown_x:
        return "R"
    return "D"
"""

SOLUTION = (
    """\
def turn(state):
    x, y = state["me"]["pos"]
    crown_x = 0
    for thing in state["lostObjects"].values():
        thing_x, thing_y = thing["pos"]
        if thing["type"] == 5:
            crown_x = thing_x
"""
    + _DRIVING
)

HARDER_SOLUTION = (
    """\
def turn(state):
    x, y = state["me"]["pos"]
    crown_x = 0
    for thing in state["lostObjects"].values():
        thing_x, thing_y = thing["pos"]
        if thing["type"] == 5:
            crown_x = thing_x
        if thing["type"] == 4 and y == 6:
            if thing_x < x:
                return "L"
            if thing_x > x:
                return "R"
"""
    + _DRIVING
)

_LANES = range(4, 21, 4)


def _hide(crown_x: int, ring_x: int) -> dict[str, Any]:
    """In an order that betrays neither."""
    things = {(x, y): BONE for x in _LANES for y in (3, 9)} | {
        (crown_x, 3): CROWN,
        (ring_x, 9): RING,
    }
    return layout((0, 0), dict(Random(crown_x).sample(sorted(things.items()), len(things))))


LESSON = Lesson(
    id="find",
    edition=2,
    week=5,
    title=_("Sniff it out"),
    paragraphs=[
        _(
            "A crown lies in one of five lanes, and each seed hides it in another. Your bag holds "
            "only two things, so you must pick the right lane at once."
        ),
        _(
            '`state["lostObjects"].values()` gives all the things that lie about. A loop looks at '
            "them one by one. `for` runs the lines that are pushed in below it once for each thing:"
        ),
        Example(
            'for thing in state["lostObjects"].values():\n'
            '    thing_x, thing_y = thing["pos"]\n'
            '    print(thing["type"], thing_x)'
        ),
        _(
            "Try this loop in your code. Each thing has a place and a type, which is a number. The "
            "crown is type 5, and worth 100 points. When your loop finds it, keep its x in "
            "`crown_x`."
        ),
    ],
    hint=_("The loop sees every thing, but only one of them matters. Which question finds it?"),
    more_hints=[
        _(
            "Put an `if` inside the loop. The line below that `if` is pushed in once more, and "
            "gives `crown_x` a new value."
        ),
        Example('if thing["type"] == 5:\n    crown_x = thing_x'),
    ],
    starter="""\
def turn(state):
    x, y = state["me"]["pos"]
    crown_x = 4

    # $task

    # $driving"""
    + _DRIVING,
    comments={
        "task": _("Look at each thing. Is it the crown?"),
        "driving": _("This runs to the lane, down it, and on to the office."),
    },
    map=town(
        [
            [(0, 0), (20, 0)],
            [(4, 6), (20, 6)],
            [(4, 12), (24, 12)],
            *([(x, 0), (x, 12)] for x in _LANES),
        ],
        [(24, 12)],
        [_hide(*lanes) for lanes in [(12, 4), (20, 12), (8, 16), (4, 20), (16, 8)]],
        seconds=12,
        bag=2,
    ),
    **scoring(100).as_keywords(),
    harder=Goal(
        _(
            "Score 150 points: bring the ring too. It is type 4. Change lanes on the middle "
            "street, at y = 6."
        ),
        SCORE,
        150,
    ),
    notes=TeachersNotes(
        idea=_("A `for` loop does the same for each thing, and an `if` inside it picks one out."),
        mistakes=[
            _("The `if` stands after the loop, so it sees only the last thing."),
            _("An `else` in the loop overwrites what was found."),
        ],
        solution=SOLUTION,
        harder_solution=HARDER_SOLUTION,
    ),
)
