from django.utils.translation import gettext_lazy as _

from dogs.workshop.lessons.figures import LEAD, leading_by
from dogs.workshop.lessons.teams.parts import BEST_OR_PREY, HOME, IN_TIME, NEAREST, going_home_with
from dogs.workshop.lessons.toolbox import TOOLBOX
from dogs.workshop.lessons.towns import grid, rivals_town
from gamehall.games.simulation import Example, Goal, Lesson, TeachersNotes

_BEGINNING = HOME + IN_TIME + going_home_with(2)

_HUNTING = """\
    for dog in state["others"]:
        if dog["team"] != me["team"] and len(dog["bag"]) > len(me["bag"]):
            if not dog["safe"] and distance(state, dog["pos"]) < 12:
                return way_to(state, dog["pos"])
"""

LESSON = Lesson(
    id="hunt",
    week=12,
    opponent=1,
    title=_("Catch!"),
    paragraphs=[
        _(
            "Each thing in a bag makes a dog slower. And a dog that touches a rival with a fuller "
            "bag catches it. The rival's things fly out, for anyone to take."
        ),
        _(
            'So watch what the others do. `state["others"]` lists three dogs: your partner and two '
            'rivals. Each has a `"pos"`, a `"bag"` and a `"team"`, like you.'
        ),
        _(
            'Close to its own office, a dog cannot be caught. Then `dog["safe"]` is `True`. `not` '
            "turns a yes into a no:"
        ),
        Example(
            'for dog in state["others"]:\n'
            '    if not dog["safe"]:\n'
            '        print(dog["team"], len(dog["bag"]))'
        ),
        _(
            "Your dogs travel light, and the house dogs fill their bags. Chase a rival when it is "
            "worth it."
        ),
    ],
    hint=_("Which dogs are not worth chasing? There are at least three reasons."),
    more_hints=[
        _(
            "Chase a dog that is in the other team, carries more than you, is not safe, and is not "
            "far away. Try 12 steps."
        ),
        Example('if dog["team"] != me["team"] and len(dog["bag"]) > len(me["bag"]):'),
    ],
    starter=_BEGINNING + "\n    # $task\n" + NEAREST,
    comments={"task": _("Is there a rival to catch?")},
    toolbox=TOOLBOX,
    map=rivals_town(
        grid(20, 10, 5), (5, 0), (10, 5), seconds=40, bagCapacity=4, slowdown=0.1, safeRadius=1
    ),
    seeds=range(1, 17),
    **leading_by(300).as_keywords(),
    harder=Goal(
        _(
            "Be 550 points ahead. Give each thing a mark: `value_of(state, thing) / (steps + 1)`. "
            "Give each rival's bag a mark too, with 30 points for each thing in it. Run for the "
            "highest mark."
        ),
        LEAD,
        550,
    ),
    notes=TeachersNotes(
        idea=_(
            "A bot can react to its opponents. Several conditions together decide when that pays."
        ),
        mistakes=[
            _("Chasing the partner, or a rival whose bag is no fuller."),
            _("A `return` in the loop that also runs for a dog that is no prey."),
        ],
        solution=_BEGINNING + _HUNTING + NEAREST,
        harder_solution=_BEGINNING + BEST_OR_PREY,
    ),
)
