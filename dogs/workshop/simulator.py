from django.utils.translation import gettext_lazy as _

from dogs.options import current_options
from dogs.rules.simulation import DogsSimulation
from dogs.workshop.lessons import LESSONS
from dogs.workshop.maps import read_maps, trial_maps
from gamehall.games.simulation import Simulator

STARTER = """\
import random


def turn(state):
    if state["me"]["speed"] == [0, 0] or random.random() < 0.1:
        return random.choice(["L", "R", "U", "D"])
    return None
"""

REFERENCE = [
    ('state["time"]', _("Milliseconds since the start. A turn is 100, and a trial 90,000.")),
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


def dogs_simulator() -> Simulator:
    return Simulator(
        simulation=DogsSimulation,
        maps=trial_maps(current_options().towns.values()),
        read_maps=read_maps,
        answers=_(
            '`turn` returns `"L"`, `"R"`, `"U"` or `"D"` to run, `""` to stop, '
            "or `None` to carry on."
        ),
        reference=REFERENCE,
        starter=STARTER,
        script="dogs/workshop/game.js",
        stylesheet="dogs/workshop/scene.css",
        lessons=LESSONS,
    )
