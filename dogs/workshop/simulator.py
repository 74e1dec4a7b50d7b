from django.utils.translation import gettext_lazy as _

from dogs.options import current_options
from dogs.own_maps.content import check_setup
from dogs.phrases import RIVALS_GOAL
from dogs.rules.rivals.simulation import RivalsSimulation
from dogs.rules.simulation import DogsSimulation
from dogs.workshop.lessons import LESSONS
from dogs.workshop.lessons.figures import FIGURES
from dogs.workshop.maps import read_maps, rivals_maps, trial_maps
from dogs.workshop.own_maps import own_maps
from gamehall.games.simulation import Simulator, TeamMode

STARTER = """\
import random


def turn(state):
    if state["me"]["speed"] == [0, 0] or random.random() < 0.1:
        return random.choice(["L", "R", "U", "D"])
    return None
"""

REFERENCE = [
    ('state["time"]', _("Milliseconds since the start. A turn is 100.")),
    ('state["me"]["pos"]', _("Where your dog is: `[x, y]`. x grows to the right, y downwards.")),
    ('state["me"]["speed"]', _("How fast it runs in x and in y. `[0, 0]` if it stands.")),
    ('state["me"]["dir"]', _('Where it looks: `"L"`, `"R"`, `"U"` or `"D"`.')),
    ('state["me"]["bag"]', _("A list of what it carries, each with an `id` and a `type`.")),
    ('state["me"]["score"]', _("Its points. Things count once they are at an office.")),
    ('state["others"]', _("A list of the other dogs, each like `me`.")),
    (
        'state["lostObjects"]',
        _("A dict of the things that lie about, each with a `pos` and a `type`."),
    ),
    ('state["map"]["offices"]', _("A list of the offices, each with an `x` and a `y`.")),
    ('state["map"]["roads"]', _("A list of the roads. Each runs from `x0`, `y0` to `x1` or `y1`.")),
    ('state["map"]["lootTypes"]', _("The `name` and `value` of each `type` of thing.")),
]

RIVALS_STARTER = """\
import random


def turn(state):
    me = state["me"]
    office = state["map"]["offices"][me["team"]]
    goals = [thing["pos"] for thing in state["lostObjects"].values()]
    if len(me["bag"]) >= 2 or not goals:
        goals = [[office["x"], office["y"]]]
    return step_towards(state["map"]["roads"], me["pos"], goals)


def step_towards(roads, pos, goals):
    here = (round(pos[0]), round(pos[1]))
    unseen = set(points_of(roads))
    queue = [(x, y, random.choice("LRUD")) for x, y in goals]
    for x, y, move in queue:
        if (x, y) == here:
            return move
        if (x, y) in unseen:
            unseen.remove((x, y))
            queue += [(x + 1, y, "L"), (x - 1, y, "R"), (x, y + 1, "U"), (x, y - 1, "D")]
    return None


def points_of(roads):
    for road in roads:
        for x in range(road["x0"], road.get("x1", road["x0"]) + 1):
            for y in range(road["y0"], road.get("y1", road["y0"]) + 1):
                yield x, y
"""

RIVALS_REFERENCE = [
    ('state["time"]', _("Milliseconds since the start. A turn is 100.")),
    ('state["timeLeft"]', _("Milliseconds until the end. What is still in a bag then is lost.")),
    ('state["scores"]', _("The points of team 0 and of team 1.")),
    *(row for row in REFERENCE if row[0].startswith('state["me"]')),
    ('state["me"]["team"]', _("Your team: 0 starts on the left, and 1 on the right.")),
    ('state["me"]["id"]', _("A number that no other dog has.")),
    ('state["me"]["safe"]', _("Whether it is so near its own office that it cannot be caught.")),
    ('state["me"]["dazed"]', _("For how many more milliseconds it stands after it was caught.")),
    *(row for row in REFERENCE if row[0] in ('state["others"]', 'state["lostObjects"]')),
    ('state["crown"]', _("`None`, or the `pos` of the next crown and `in` how many milliseconds.")),
    (
        'state["map"]["offices"]',
        _("The offices of team 0 and of team 1, each with an `x`, a `y` and its `team`."),
    ),
    *(row for row in REFERENCE if row[0] in ('state["map"]["roads"]', 'state["map"]["lootTypes"]')),
    ('state["map"]["dogSpeed"]', _("How far a dog with an empty bag runs in a second.")),
    ('state["map"]["slowdown"]', _("The part of that speed that each thing in the bag costs.")),
    ('state["map"]["bagCapacity"]', _("How many things fit in a bag.")),
    ('state["map"]["safeRadius"]', _("How far from its own office a dog is safe.")),
]


def rivals_mode() -> TeamMode:
    return TeamMode(
        id="rivals",
        title=_("Rivals"),
        goal=RIVALS_GOAL,
        simulation=RivalsSimulation,
        maps=rivals_maps(),
        reference=RIVALS_REFERENCE,
        starter=RIVALS_STARTER,
        house_ideas=[
            _("Fetches the nearest thing until its bag is full, and then goes home."),
            _("Counts points per second, and goes home when one more thing does not pay."),
            _("Goes for the bag of a heavier rival, if it can cut that rival off from home."),
            _("Looks ahead to who will be where first: at a thing, at a crown or at its heels."),
        ],
    )


def dogs_simulator() -> Simulator:
    return Simulator(
        simulation=DogsSimulation,
        maps=trial_maps(current_options().towns.values()),
        read_maps=read_maps,
        own_maps=own_maps,
        map_editor_url="/dogs/maps/",
        check_setup=check_setup,
        answers=_(
            '`turn` returns `"L"`, `"R"`, `"U"` or `"D"` to run, `""` to stop, '
            "or `None` to carry on."
        ),
        reference=REFERENCE,
        starter=STARTER,
        script="dogs/workshop/game.js",
        stylesheet="dogs/workshop/scene.css",
        lessons=LESSONS,
        figures=FIGURES,
        team_mode=rivals_mode(),
    )
