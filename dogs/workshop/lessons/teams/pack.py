from django.utils.translation import gettext_lazy as _

from dogs.workshop.lessons.figures import LEAD, scoring
from dogs.workshop.lessons.teams.parts import HOME, NEAREST, going_home_with
from dogs.workshop.lessons.toolbox import TOOLBOX
from dogs.workshop.lessons.towns import grid, rivals_town
from gamehall.games.simulation import Example, Goal, Lesson, TeachersNotes

_LAST_SECONDS = """\
    if state["timeLeft"] < 5000:
        return way_to(state, home)
"""

LESSON = Lesson(
    id="pack",
    week=11,
    opponent=1,
    title=_("Join the pack"),
    paragraphs=[
        _(
            "This is Rivals: two dogs against two. Both of your dogs run your code, each by "
            "itself. Only your own office takes your things, and what is still in a bag at the end "
            "is lost."
        ),
        _(
            "You play as Sun on the left, or as Moon on the right. Your bot must work on both "
            'sides, so Check plays both. `state["me"]["team"]` is 0 for Sun and 1 for Moon.'
        ),
        _(
            '`state["map"]["offices"]` lists the two offices in the same order. Each is at '
            '`[office["x"], office["y"]]`. `state["timeLeft"]` counts down the milliseconds.'
        ),
        _(
            "The bags are huge today, but the game is short. Find your own office, and be there "
            "in time. Things slow a dog down, so set off a few seconds before the end. Now and "
            "then a rival knocks the things out of a bag. That is part of the game."
        ),
    ],
    hint=_(
        "Choose Moon under the town, and press Run. Where do your dogs think that home is? When do "
        "they go there?"
    ),
    more_hints=[
        _(
            "The number of your team is also the number of your office in the list. And about five "
            "seconds are enough for the way home."
        ),
        Example('office = state["map"]["offices"][me["team"]]'),
    ],
    starter="""\
def turn(state):
    me = state["me"]
    # $office
    office = state["map"]["offices"][0]
    home = [office["x"], office["y"]]

    # $task
"""
    + NEAREST,
    comments={
        "office": _("Is this always your own office?"),
        "task": _("When time is short, run home."),
    },
    toolbox=TOOLBOX,
    map=rivals_town(grid(24, 12, 6), (0, 6), (12, 6), seconds=15, bagCapacity=12, slowdown=0.02),
    seeds=range(1, 21),
    **scoring(150).as_keywords(),
    harder=Goal(
        _(
            "Be 120 points ahead. A rival with a lighter bag can catch your dog, which then drops "
            "everything. Take your things home two or three at a time."
        ),
        LEAD,
        120,
    ),
    notes=TeachersNotes(
        idea=_("One program runs in several dogs and on both sides, so it must ask who it is."),
        mistakes=[
            _("Testing only as Sun."),
            _('Mixing up `state["time"]`, which grows, and `state["timeLeft"]`, which shrinks.'),
        ],
        solution=HOME + _LAST_SECONDS + NEAREST,
        harder_solution=HOME + _LAST_SECONDS + going_home_with(3) + NEAREST,
    ),
)
