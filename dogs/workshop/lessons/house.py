from django.utils.translation import gettext_lazy as _

from dogs.workshop.lessons.helpers import HELPERS, HELPERS_COMMENT
from dogs.workshop.lessons.towns import VILLAGE
from gamehall.games.simulation import Lesson

LESSON = Lesson(
    id="house",
    title=_("Beat the house"),
    paragraphs=[
        _(
            "This dog plays as the house dogs do: one thing, then straight to an office. "
            "Can you do better? The bag holds three. Some things are worth more than others."
        ),
        _(
            "One run cannot tell you whether an idea is good, because there is too much luck in "
            "it. So test like a scientist: change one thing, and press Compare. It plays your bot "
            "and the starter code on the same 50 seeds."
        ),
    ],
    hint=_(
        "Go to the office only when the bag is full. Then try dividing `steps` by what the thing "
        'is worth: `state["map"]["lootTypes"][thing["type"]]["value"]`.'
    ),
    starter="""\
def turn(state):
    # $task
    if len(state["me"]["bag"]) > 0:
        return way_to(state, nearest_office(state))

    goal = nearest_office(state)
    shortest = 999
    for thing in state["lostObjects"].values():
        steps = distance(state, thing["pos"])
        if steps < shortest:
            goal = thing["pos"]
            shortest = steps

    return way_to(state, goal)
"""
    + HELPERS,
    comments={"task": _("When is the trip to an office worth it?"), "helpers": HELPERS_COMMENT},
    map=VILLAGE,
    goal=_("Score 100 points more than the house dogs, on average."),
    figure="lead",
    figure_name=_("Points ahead"),
    target=100,
    seeds=range(1, 11),
)
