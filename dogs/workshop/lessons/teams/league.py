from dataclasses import replace

from django.utils.translation import gettext_lazy as _

from dogs.workshop.lessons.figures import LEAD, leading_by
from dogs.workshop.lessons.teams.parts import BEST, BEST_OR_PREY, HOME, IN_TIME, going_home_with
from dogs.workshop.lessons.toolbox import TOOLBOX
from dogs.workshop.maps import rivals_maps
from gamehall.games.simulation import Example, Goal, Lesson, TeachersNotes

_BEGINNING = HOME + IN_TIME + going_home_with(3)

_CROWN = """\
    crown = state["crown"]
    if crown != None:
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
            "This is a real league town, and House 2 is a clever rival. Your bot already gives "
            "each thing a mark, as in the village. That is not enough to win."
        ),
        _(
            "A good player plans ahead. A crown lands in the middle now and then, and it is "
            'announced. Mostly `state["crown"]` is `None`. But for six seconds before, it tells '
            "where the crown lands, and in how many milliseconds:"
        ),
        Example('crown = state["crown"]\nif crown != None:\n    print(crown["pos"], crown["in"])'),
        _(
            "Be there when it lands, and then improve what else you can. Try one idea at a time. "
            "Match plays many games, and tells you whether you are really better. When you have "
            "passed, press Hand in to enter your class's league."
        ),
    ],
    hint=_(
        "Watch a game that you lose. Who gets the crown, and when did they set off? When are your "
        "dogs caught?"
    ),
    more_hints=[
        _(
            "Run to the crown's place as soon as it is announced. Also try a smaller number for "
            "the bag, because light dogs are fast."
        ),
        Example('if crown != None:\n    return way_to(state, crown["pos"])'),
    ],
    starter=HOME + IN_TIME + going_home_with(4) + "\n    # $task\n" + BEST,
    comments={"task": _("Your ideas go here.")},
    toolbox=TOOLBOX,
    map=replace(_PARK, setup=_PARK.setup | {"durationMs": 45_000}),
    seeds=range(1, 17),
    **leading_by(30).as_keywords(),
    harder=Goal(
        _(
            "Be 95 points ahead. Send only one dog for the crown, catch rivals, or try an idea "
            "that is all your own."
        ),
        LEAD,
        95,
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
        harder_solution=_BEGINNING
        + _CROWN.replace("None:", 'None and me["id"] % 2 == 0:')
        + BEST_OR_PREY,
    ),
)
