from dataclasses import replace

from django.utils.translation import gettext_lazy as _

from dogs.workshop.lessons.figures import LEAD, leading_by
from dogs.workshop.lessons.toolbox import TOOLBOX
from dogs.workshop.lessons.towns import VILLAGE
from gamehall.games.simulation import Example, Goal, Lesson, TeachersNotes

_CHOOSING = """
    goal = nearest_office(state)
    best = 0
    for thing in state["lostObjects"].values():
        mark = rate(state, thing)
        if mark > best:
            goal = thing["pos"]
            best = mark
    return way_to(state, goal)
"""

_TURN = (
    """

def turn(state):
    if should_go_home(state):
        return way_to(state, nearest_office(state))
"""
    + _CHOOSING
)

SOLUTION = (
    """\
def should_go_home(state):
    return len(state["me"]["bag"]) == 3


def rate(state, thing):
    steps = distance(state, thing["pos"])
    return value_of(state, thing) / (steps + 1)
"""
    + _TURN
)

_LAST_CALL = """\
    if 45000 - state["time"] < distance(state, nearest_office(state)) * 250 + 500:
        return True
"""

LESSON = Lesson(
    id="house",
    edition=2,
    week=6,
    title=_("Beat the house"),
    paragraphs=[
        _(
            "Small functions let you change one idea and leave the rest alone. Here `turn` is "
            "finished. It asks two functions for advice, and their advice is poor."
        ),
        _(
            "`should_go_home` returns `True` for yes or `False` for no. A question such as "
            "`len(bag) > 0` gives just that. `rate` gives each thing a mark, and the dog runs for "
            "the highest."
        ),
        _(
            "The bag holds three. `value_of(state, thing)` tells you a thing's points. "
            "`nearest_office(state)` is the place of the nearest office."
        ),
        _(
            "One game can be luck, so test like a scientist. Change one function, and press "
            "Compare. It plays your bot and the starter code on the same 50 seeds."
        ),
    ],
    hint=_(
        "Would you walk to the office with one thing, if your bag holds three? Would you cross the "
        "village for a bone?"
    ),
    more_hints=[
        _(
            "A good mark is high for many points, and low for many steps. Divide one by the other. "
            "Add 1 to the steps, because nobody can divide by 0."
        ),
        Example(
            'steps = distance(state, thing["pos"])\nreturn value_of(state, thing) / (steps + 1)'
        ),
    ],
    starter="""\
def should_go_home(state):
    # $home
    return len(state["me"]["bag"]) > 0


def rate(state, thing):
    # $rate
    return 1
"""
    + _TURN,
    comments={
        "home": _("When is the trip to an office worth it?"),
        "rate": _("Which things deserve a high mark?"),
    },
    toolbox=TOOLBOX,
    map=replace(VILLAGE, setup=VILLAGE.setup | {"durationMs": 45_000}),
    seeds=range(1, 21),
    **leading_by(60).as_keywords(),
    harder=Goal(
        _(
            "Be 95 points ahead. The game ends after 45000 milliseconds, and what is still in the "
            "bag is lost. Go home in time. A step takes about 250 milliseconds."
        ),
        LEAD,
        95,
    ),
    notes=TeachersNotes(
        idea=_(
            "Each decision has a function of its own, so that ideas can be tested one at a time."
        ),
        mistakes=[
            _("Dividing by a distance of 0."),
            _("Judging an idea by one run, or changing two things at once."),
        ],
        solution=SOLUTION,
        harder_solution=SOLUTION.replace("    return len(", _LAST_CALL + "    return len("),
    ),
)
