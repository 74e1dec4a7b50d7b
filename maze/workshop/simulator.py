from django.utils.translation import gettext_lazy as _

from gamehall.games.simulation import Simulator
from maze.rules.simulation import MazeSimulation
from maze.workshop.flags import FLAGS
from maze.workshop.lessons import LESSONS
from maze.workshop.lessons.figures import FIGURES
from maze.workshop.maps import MAPS
from maze.workshop.setups import check_setup

STARTER = """\
import random


def turn(state):
    x, y = state["me"]["cell"]
    if state["time"] % 1000 == 0:
        return {"run": random.choice([[x + 1, y], [x - 1, y], [x, y + 1], [x, y - 1]])}
    return None
"""

REFERENCE = [
    ('state["time"]', _("Milliseconds since the start. A turn is 100.")),
    ('state["maze"][y][x]', _("One cell of the maze: 0 is floor, 1 is wall and 2 is the start.")),
    (
        'state["exit"]',
        _("The exit's cell: `[x, y]`. The first one out scores the seconds that are left."),
    ),
    (
        'state["me"]["cell"]',
        _("The cell that you are in: `[x, y]`. x grows to the right, y downwards."),
    ),
    ('state["me"]["pos"]', _("Where you are exactly, such as `[3.2, 5.0]`.")),
    ('state["me"]["facing"]', _("Where you look, such as `[1, 0]` for right.")),
    ('state["me"]["alive"]', _("`False` for 3 seconds after a hit. You then begin at the start.")),
    (
        'state["me"]["shielded"]',
        _("`True` until 5 seconds after you leave the start: no hits, no shots."),
    ),
    (
        'state["others"]',
        _("A list of the runners in sight, each much like `me`."),
    ),
]

SIMULATOR = Simulator(
    simulation=MazeSimulation,
    maps=MAPS,
    answers=_(
        '`turn` returns `{"run": [x, y]}` to run straight at a place, or `None` to carry on. '
        'Add `"shoot": [x, y]` to fire at a place, at most once a second.'
    ),
    reference=REFERENCE,
    starter=STARTER,
    script="maze/workshop/game.js",
    lessons=LESSONS,
    figures=FIGURES,
    check_setup=check_setup,
    team_mode=FLAGS,
)
