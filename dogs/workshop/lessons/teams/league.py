from dataclasses import replace

from django.utils.translation import gettext_lazy as _

from dogs.workshop.lessons.figures import LEAD, leading_by
from dogs.workshop.lessons.teams.parts import BEST, BEST_OR_PREY, HOME, IN_TIME, going_home_with
from dogs.workshop.lessons.toolbox import TOOLBOX
from dogs.workshop.maps import rivals_maps
from gamehall.games.simulation import Example, Goal, Lesson, TeachersNotes, TrialMap

_BEGINNING = HOME + IN_TIME + going_home_with(4)

_CROWN = """\
    crown = state["crown"]
    if crown != None:
        return way_to(state, crown["pos"])
"""

_GUARDING = """\
    for thing in me["bag"]:
        if thing["type"] == 4:
            return way_to(state, home)
"""


def _park() -> TrialMap:
    """Its crown is dearer than in a league, so that planning ahead outweighs luck."""
    park = rivals_maps()[0]
    *things, crown = park.setup["map"]["lootTypes"]
    plan = park.setup["map"] | {"lootTypes": [*things, crown | {"value": 300}]}
    return replace(park, setup={"map": plan, "durationMs": 45_000})


LESSON = Lesson(
    id="league",
    week=12,
    opponent=2,
    title=_("Ready for the league"),
    paragraphs=[
        _(
            "This is a real league town, and House 2 is a clever rival. Your bot already gives "
            "each thing a mark: many points for few steps. That is not enough to win, because "
            "today a crown is worth 300 points."
        ),
        _(
            "A good player plans ahead. A crown lands in the middle now and then, and it is "
            'announced. Mostly `state["crown"]` is `None`. But for six seconds before, it tells '
            "where the crown lands, and in how many milliseconds:"
        ),
        Example('crown = state["crown"]\nif crown != None:\n    print(crown["pos"], crown["in"])'),
        _(
            "Run there as soon as it is announced, and then improve what else you can. Try one "
            "idea at a time. Match plays many games, and tells you whether you are really better. "
            "When you have passed, press Hand in to enter your class's league."
        ),
    ],
    hint=_(
        "Watch a game that you lose. Who gets the crown, and when did they set off? When are your "
        "dogs caught?"
    ),
    more_hints=[
        _(
            "While there is an announcement, answer with the way to the crown's place. Put that "
            "above the loop over the things."
        ),
        Example('if crown != None:\n    return way_to(state, crown["pos"])'),
    ],
    starter=_BEGINNING + "\n    # $task\n" + BEST,
    comments={"task": _("Your ideas go here.")},
    toolbox=TOOLBOX,
    map=_park(),
    seeds=range(1, 21),
    **leading_by(70).as_keywords(),
    harder=Goal(
        _(
            "Be 210 points ahead. Go home with a lighter bag, take the crown home at once, catch "
            "rivals, or try an idea that is all your own. The crown is type 4 here."
        ),
        LEAD,
        210,
    ),
    notes=TeachersNotes(
        idea=_(
            "Pupils plan ahead, combine their ideas and measure each. Open a league of Rivals "
            "before this lesson, so that they can hand in."
        ),
        mistakes=[
            _("Looking into the crown while it is `None`, which gives a `TypeError`."),
            _("Numbers that fit only this town. A league may play in others."),
        ],
        solution=_BEGINNING + _CROWN + BEST,
        harder_solution=HOME + IN_TIME + going_home_with(3) + _GUARDING + _CROWN + BEST_OR_PREY,
    ),
)
