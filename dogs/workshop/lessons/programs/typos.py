from django.utils.translation import gettext_lazy as _

from dogs.workshop.lessons.figures import SCORE, scoring
from dogs.workshop.lessons.toolbox import TOOLBOX
from dogs.workshop.lessons.towns import BALL, grid, layout, scattered, town
from gamehall.games.simulation import Goal, Lesson, TeachersNotes

SOLUTION = """\
def turn(state):
    bag = state["me"]["bag"]
    if len(bag) == 3:
        return way_to(state, nearest_office(state))

    goal = nearest_office(state)
    shortest = 999
    for thing in state["lostObjects"].values():
        steps = distance(state, thing["pos"])
        if steps < shortest:
            goal = thing["pos"]
    return way_to(state, goal)
"""

_PLACES = [(x, y) for x in range(1, 24) for y in (6, 12)]

LESSON = Lesson(
    id="typos",
    week=9,
    title=_("Five bugs"),
    paragraphs=[
        _(
            "A mistake in a program is called a bug. Everyone makes them, every day. Biscuit typed "
            "this bot with four paws, and it has five bugs that stop it."
        ),
        _(
            "Press Run, and read the message. It names a line and a kind of error. Mend only that, "
            "and run again. A new message means that you got further!"
        ),
        _(
            "`SyntaxError`: Python cannot read the line. `NameError`: it does not know a name. "
            "`KeyError`: a dict has no such word. `TypeError`: two values do not fit together, "
            "such as a number and a text."
        ),
    ],
    hint=_(
        "Read the marked line aloud, sign by sign. Compare it with a line of yours from an earlier "
        "lesson."
    ),
    more_hints=[
        _(
            "Big and small letters are different to Python. And a bug can sit above the marked "
            "line, where a variable got its value."
        ),
        _(
            "Look for a missing `:`, a single `=`, a big letter, a missing letter, and a number in "
            "quotes."
        ),
    ],
    starter="""\
# $plan
def turn(state):
    bag = state["me"]["Bag"]
    if len(bag) = 3:
        return way_to(state, nearest_office(state))

    goal = nearest_ofice(state)
    shortest = "999"
    for thing in state["lostObjects"].values()
        steps = distance(state, thing["pos"])
        if steps < shortest:
            goal = thing["pos"]
    return way_to(state, goal)
""",
    comments={
        "plan": _("The plan: fetch the nearest thing until the bag is full. Then go to the office.")
    },
    toolbox=TOOLBOX,
    map=town(
        grid(24, 12, 6),
        [(9, 0)],
        [layout((9, 0), scattered(seed, _PLACES, [BALL] * 21)) for seed in range(5)],
        seconds=30,
        theme="snow",
    ),
    **scoring(90).as_keywords(),
    harder=Goal(
        _(
            "Score 170 points, on average. There is a sixth bug, and it gives no message. Does the "
            "dog really follow the plan?"
        ),
        SCORE,
        170,
    ),
    notes=TeachersNotes(
        idea=_(
            "An error message is help: read its line and its kind, mend one thing, and run again."
        ),
        mistakes=[
            _("Changing many lines at once without reading the message."),
            _(
                "Looking for the `TypeError` only in the marked line. Its cause is three lines "
                "above."
            ),
        ],
        solution=SOLUTION,
        harder_solution=SOLUTION.replace(
            'goal = thing["pos"]\n', 'goal = thing["pos"]\n            shortest = steps\n'
        ),
    ),
)
