"""The team mode, as the workshop offers it."""

from django.utils.translation import gettext_lazy as _

from gamehall.games.simulation import TeamMode, TrialMap
from maze.rules.flags.simulation import FlagsSimulation

STARTER = """\
def turn(state):
    for other in state["others"]:
        if other["inReach"]:
            return {"shoot": other["pos"]}
    return {"run": first_step(state["maze"], tuple(state["me"]["cell"]), tuple(state["exit"]))}


def first_step(maze, start, goal):
    queue, seen = [goal], {goal}
    for x, y in queue:
        for near in [(x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)]:
            if near == start:
                return [x, y]
            inside = 0 < near[0] < len(maze) - 1 and 0 < near[1] < len(maze) - 1
            if inside and near not in seen and maze[near[1]][near[0]] != 1:
                seen.add(near)
                queue.append(near)
    return list(goal)
"""

REFERENCE = [
    ('state["time"]', _("Milliseconds since the start. A turn is 100.")),
    ('state["timeLeft"]', _("Milliseconds until the end.")),
    (
        'state["maze"][y][x]',
        _("0 is floor, 1 is wall, 2 is a base, and 3 is a cell that your team has not seen yet."),
    ),
    (
        'state["exit"]',
        _("Where to run now: home if you carry, else after your stolen flag, else to theirs."),
    ),
    (
        'state["me"]["cell"]',
        _("The cell that you are in: `[x, y]`. x grows to the right, y downwards."),
    ),
    ('state["me"]["pos"]', _("Where you are exactly, such as `[3.2, 5.0]`.")),
    ('state["me"]["facing"]', _("Where you look, such as `[1, 0]` for right.")),
    ('state["me"]["running"]', _("`True` if you took a step that way in the last turn.")),
    ('state["me"]["id"]', _("Your seat, by which teammates can share out their jobs.")),
    ('state["me"]["alive"]', _("`False` for 6 seconds after a hit. You then begin at your base.")),
    ('state["me"]["shielded"]', _("`True` for the first 3 seconds of a life, or until you fire.")),
    ('state["me"]["carrying"]', _("`True` with their flag. You are slower and cannot fire.")),
    (
        'state["me"]["recharge"]',
        _("Milliseconds until you can fire again: 2500 after a shot. Until then you are slower."),
    ),
    (
        'state["others"]',
        _("Your teammates, and the rivals that any of you can see. Each is much like `me`."),
    ),
    ('other["rival"]', _("`True` for a runner of the other team.")),
    ('other["inLine"]', _("`True` for a rival with no wall between it and you.")),
    (
        'other["inReach"]',
        _("`True` if that rival is also within a beam's two cells. All step before any fires."),
    ),
    (
        'state["ourFlag"]["state"]',
        _('`"home"`, `"carried"` or `"dropped"`. `state["theirFlag"]` has the same parts.'),
    ),
    ('state["ourFlag"]["cell"]', _("Where your team saw it last. `pos` is the exact place.")),
    ('state["ourFlag"]["seen"]', _("`False` if it has moved since.")),
    ('state["ourFlag"]["base"]', _("The cell of its base.")),
    ('state["score"]', _("The captures so far: `[ours, theirs]`.")),
]

FLAGS = TeamMode(
    id="flags",
    title=_("Flags"),
    goal=_("Bring their flag to your base while yours is at home. Three captures win."),
    simulation=FlagsSimulation,
    maps=[
        TrialMap("medium", _("Medium maze"), {"size": 6}),
        TrialMap("small", _("Small maze"), {"size": 5}),
        TrialMap("large", _("Large maze"), {"size": 8}),
    ],
    reference=REFERENCE,
    starter=STARTER,
    house_ideas=[
        _("Runs straight for the flag, and fires at any rival that it sees."),
        _("Fires only what should hit: within reach, and at where the rival will be."),
        _("Steps from side to side while a rival could hit it."),
        _("Lets a rival fire first, and hits it while it is slow."),
    ],
)
