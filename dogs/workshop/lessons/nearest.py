from django.utils.translation import gettext_lazy as _

from dogs.workshop.lessons.helpers import HELPERS, HELPERS_COMMENT
from dogs.workshop.lessons.towns import VILLAGE
from gamehall.games.simulation import Lesson

LESSON = Lesson(
    id="nearest",
    title=_("The nearest one"),
    paragraphs=[
        _(
            "A whole village, and three house dogs! Two helpers know the streets for you: "
            "`way_to(state, place)` gives the next move, and `distance(state, place)` the steps."
        ),
        _(
            "Your dog runs for whichever thing comes last in the loop, however far that is. "
            "Find the smallest instead: remember the shortest distance so far, and change your "
            "goal only for a thing that beats it."
        ),
    ],
    hint=_("Put the two lines that change `goal` and `shortest` under `if steps < shortest:`."),
    starter="""\
def turn(state):
    if len(state["me"]["bag"]) > 0:
        return way_to(state, nearest_office(state))

    goal = nearest_office(state)
    shortest = 999
    for thing in state["lostObjects"].values():
        steps = distance(state, thing["pos"])
        # $task
        goal = thing["pos"]
        shortest = steps

    return way_to(state, goal)
"""
    + HELPERS,
    comments={"task": _("Only if this thing is the nearest so far:"), "helpers": HELPERS_COMMENT},
    map=VILLAGE,
    goal=_("Score 300 points, on average."),
    figure="score",
    figure_name=_("Points"),
    target=300,
    seeds=range(1, 11),
)
