from django.utils.translation import gettext_lazy as _

from dogs.workshop.lessons.figures import (
    LEAD,
    leading_by,
)
from dogs.workshop.lessons.teams.parts import BEST, HOME, HUNTING, IN_TIME, LIGHT_BAG, NEAREST
from dogs.workshop.lessons.toolbox import TOOLBOX
from dogs.workshop.maps import rivals_maps
from gamehall.games.simulation import Example, Goal, Lesson, TeachersNotes, TrialMap

_FULL_BAG = """\
    if len(me["bag"]) == state["map"]["bagCapacity"]:
        return way_to(state, home)
"""

_CROWN = """\
    crown = state["crown"]
    if crown != None:
        if crown["in"] < distance(state, crown["pos"]) * 250 + 1000:
            return way_to(state, crown["pos"])
"""

_PARK = rivals_maps()[0]

LESSON = Lesson(
    id="league",
    week=12,
    opponent=2,
    title=_("Ready for the league"),
    paragraphs=[
        _(
            'This is a real league town, and House 2 is a clever rival. `state["map"]["bagCapacity"]` tells how many things fit in a bag. Bring your best ideas from the other lessons: your old code is under Versions.'
        ),
        _(
            'One more idea is to plan ahead. A crown lands in the middle now and then, and it is announced. Mostly `state["crown"]` is `None`. But for six seconds before, it tells where the crown lands, and in how many milliseconds:'
        ),
        Example('crown = state["crown"]\nif crown != None:\n    print(crown["pos"], crown["in"])'),
        _(
            "Try one idea at a time. Match plays many games, and tells you whether you are really better. When you have passed, press Hand in to enter your class's league."
        ),
    ],
    hint=_("Watch a game that you lose. Who gets the crown? Who gets the precious things?"),
    more_hints=[
        _(
            "Give things a mark, as you did in the village: points divided by steps. Then set off for the crown just in time to see it land."
        ),
        Example(
            'if crown["in"] < distance(state, crown["pos"]) * 250 + 1000:\n    return way_to(state, crown["pos"])'
        ),
    ],
    starter=HOME + IN_TIME + _FULL_BAG + "\n    # $task\n" + NEAREST,
    comments={"task": _("Your ideas go here.")},
    toolbox=TOOLBOX,
    map=TrialMap(_PARK.id, _PARK.name, _PARK.setup | {"durationMs": 45_000}),
    seeds=range(1, 9),
    **leading_by(10).as_keywords(),
    harder=Goal(
        _(
            "Be 120 points ahead. Catch rivals, share the work, or try an idea that is all your own."
        ),
        LEAD,
        120,
    ),
    notes=TeachersNotes(
        idea=_(
            "Pupils plan ahead, combine their ideas and measure each. Open a league of Rivals before this lesson, so that they can hand in."
        ),
        mistakes=[
            _("Looking into the crown while it is `None`, which gives a `TypeError`."),
            _("Numbers that fit only this town. A league may play in others."),
        ],
        solution=HOME + IN_TIME + _FULL_BAG + _CROWN + BEST,
        harder_solution=HOME + IN_TIME + LIGHT_BAG + _CROWN + HUNTING + BEST,
    ),
)
