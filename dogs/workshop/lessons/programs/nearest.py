from django.utils.translation import gettext_lazy as _

from dogs.workshop.lessons.figures import SCORE, scoring
from dogs.workshop.lessons.toolbox import TOOLBOX
from dogs.workshop.lessons.towns import VILLAGE
from gamehall.games.simulation import Example, Goal, Lesson, TeachersNotes

_GOING_HOME = """\
def turn(state):
    if len(state["me"]["bag"]) > 0:
        return way_to(state, [21, 21])

    goal = [21, 21]
"""

SOLUTION = (
    _GOING_HOME
    + """\
    shortest = 999
    for thing in state["lostObjects"].values():
        steps = distance(state, thing["pos"])
        if steps < shortest:
            goal = thing["pos"]
            shortest = steps
    return way_to(state, goal)
"""
)

HARDER_SOLUTION = """\
def turn(state):
    goal = [21, 21]
    shortest = 999
    if len(state["me"]["bag"]) == 3:
        for office in state["map"]["offices"]:
            place = [office["x"], office["y"]]
            if distance(state, place) < shortest:
                goal = place
                shortest = distance(state, place)
    else:
        for thing in state["lostObjects"].values():
            if distance(state, thing["pos"]) < shortest:
                goal = thing["pos"]
                shortest = distance(state, goal)
    return way_to(state, goal)
"""

LESSON = Lesson(
    id="nearest",
    edition=2,
    week=5,
    title=_("The nearest one"),
    paragraphs=[
        _(
            "A whole village, and three house dogs! Two tools know the streets for you. "
            "`way_to(state, place)` gives the next move towards a place. `distance(state, place)` "
            "gives the number of steps. A place is a list of x and y. One office is at `[21, 21]`."
        ),
        _(
            "Your dog runs for the last thing in the loop, however far that is. Find the nearest "
            "instead. Here is how a loop finds the biggest number. It remembers the record so far:"
        ),
        Example(
            "record = 0\nfor number in [4, 9, 2]:\n    if number > record:\n        record = number"
        ),
        _(
            "You want the smallest distance. And you must remember two things: the record, and the "
            "place that holds it."
        ),
    ],
    hint=_(
        "You look for the smallest number. What should the record be at the start, so that the "
        "first thing beats it?"
    ),
    more_hints=[
        _(
            "Write `shortest = 999` above the loop. In the loop, work out the steps to the thing, "
            "and compare."
        ),
        Example('if steps < shortest:\n    goal = thing["pos"]\n    shortest = steps'),
    ],
    starter=_GOING_HOME
    + """\
    for thing in state["lostObjects"].values():
        # $task
        goal = thing["pos"]

    return way_to(state, goal)
""",
    comments={"task": _("Only if this thing is the nearest so far:")},
    toolbox=TOOLBOX,
    map=VILLAGE,
    seeds=range(1, 9),
    **scoring(300).as_keywords(),
    harder=Goal(
        _(
            "Score 390 points, on average. Fill the bag with three things, and then go to the "
            'nearer office. `state["map"]["offices"]` lists both, and each is at `[office["x"], '
            'office["y"]]`.'
        ),
        SCORE,
        390,
    ),
    notes=TeachersNotes(
        idea=_("A loop finds the best of many by remembering the best so far."),
        mistakes=[
            _("Setting `shortest = 999` inside the loop, so that every thing is a record."),
            _("Changing `goal`, but not `shortest`."),
        ],
        solution=SOLUTION,
        harder_solution=HARDER_SOLUTION,
    ),
)
