from django.utils.translation import gettext_lazy as _

from dogs.workshop.lessons.figures import LEAD, leading_by
from dogs.workshop.lessons.toolbox import TOOLBOX
from dogs.workshop.lessons.towns import BALL, BONE, KEY, WALLET, stocked_village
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
    bag = state["me"]["bag"]
    return len(bag) == 3


def rate(state, thing):
    steps = distance(state, thing["pos"])
    return 100 - steps
"""
    + _TURN
)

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
            "The bag holds three. `value_of(state, thing)` tells you a thing's points, and "
            '`distance(state, thing["pos"])` the steps to it. `nearest_office(state)` is the '
            "place of the nearest office. Improve both functions."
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
            "Go home only with a full bag. And a near thing should get a higher mark than a far "
            "one. The dog ignores a mark of 0 or less."
        ),
        Example('steps = distance(state, thing["pos"])\nreturn 100 - steps'),
    ],
    starter="""\
def should_go_home(state):
    bag = state["me"]["bag"]
    # $home
    return len(bag) > 0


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
    map=stocked_village([BONE, BONE, BALL, KEY, WALLET] * 9, seconds=45),
    seeds=range(1, 21),
    **leading_by(95).as_keywords(),
    harder=Goal(
        _(
            "Be 170 points ahead. Make a mark that thinks of both: many points, and few steps. If "
            "you divide by the steps, add 1 to them first, because nobody can divide by 0."
        ),
        LEAD,
        170,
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
        harder_solution=SOLUTION.replace("100 - steps", "value_of(state, thing) / (steps + 1)"),
    ),
)
