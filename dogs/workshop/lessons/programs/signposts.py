from typing import Any

from django.utils.translation import gettext_lazy as _

from dogs.workshop.lessons.figures import PICKED
from dogs.workshop.lessons.towns import BALL, BONE, CROWN, KEY, RING, WALLET, grid, layout, town
from gamehall.games.simulation import Example, Goal, Lesson, TeachersNotes

_READING = """
def turn(state):
    bag = state["me"]["bag"]
    if len(bag) == 0:
        return "R"
    name = name_of(state, bag[-1])
"""

_NAME_OF = """

def name_of(state, thing):
    return state["map"]["lootTypes"][thing["type"]]["name"]
"""

SOLUTION = (
    'signs = {"bone": "R", "ball": "D", "key": "L", "ring": "U"}\n\n'
    + _READING
    + """\
    if name in signs:
        return signs[name]
    return ""
"""
    + _NAME_OF
)

_SIGNS = {"R": (BONE, 4, 0), "D": (BALL, 0, 4), "L": (KEY, -4, 0), "U": (RING, 0, -4)}
_TRAILS = ["URRDLDlDR", "DRUURRdLD", "RRDLDLuLD", "DDRURUrDR", "RURRDDlDL"]
"""A move from each crossing. A small letter is a right turn, which a wallet stands for."""


def _lay(trail: str) -> dict[str, Any]:
    x, y, things = 4, 4, {}
    for move in trail:
        sign, dx, dy = _SIGNS[move.upper()]
        things[x, y] = sign if move.isupper() else WALLET
        x, y = x + dx, y + dy
    return layout((0, 4), things | {(x, y): CROWN})


_TURNING = """\
    right_of = {"U": "R", "R": "D", "D": "L", "L": "U"}
    if name == "wallet":
        return right_of[signs[name_of(state, bag[-2])]]
"""

LESSON = Lesson(
    id="signposts",
    week=7,
    title=_("The secret code"),
    paragraphs=[
        _(
            "Your dog has a cold, and cannot sniff out things. But a friend has laid a trail in "
            "code. A bone means right, a ball means down, a key means left, and a ring means up."
        ),
        _(
            "A dict is for looking things up, like a dictionary. It stands between `{` and `}`. "
            "Each entry has a word to look for, a colon, and its value."
        ),
        Example(
            'sounds = {"dog": "woof", "cat": "miaow"}\n'
            'print(sounds["cat"])\n'
            'if "fish" in sounds:\n'
            '    print(sounds["fish"])'
        ),
        _(
            "This prints miaow. Looking up a word that is missing is an error, so `in` asks first. "
            "`state` is a dict too: you have used it all along!"
        ),
        _(
            '`bag[-1]` is the last thing in the bag. `name_of` tells its name, such as `"bone"`, '
            '`"ball"`, `"key"` or `"ring"`. Fill the dict `signs` with the secret code, and follow '
            "the trail. Stop at a thing that is not in your dict."
        ),
    ],
    hint=_("What do you know, and what do you want to look up? The first goes before the colon."),
    more_hints=[
        _(
            'Your dict needs four entries, such as `"bone": "R"`. Then look up the variable '
            "`name`, without quotes."
        ),
        Example("if name in signs:\n    return signs[name]"),
    ],
    starter="# $code\nsigns = {}\n\n"
    + _READING
    + """\
    print(name)

    # $task

    return ""
"""
    + _NAME_OF,
    comments={
        "code": _("Which thing means which move?"),
        "task": _("Look up the move for this name."),
    },
    map=town(
        [*grid(20, 12, 4), [(20, 0), (23, 0)]],
        [(23, 0)],
        map(_lay, _TRAILS),
        seconds=9,
        bag=10,
        theme="snow",
        hasNose=False,
    ),
    **Goal(_("Follow the trail, and pick up seven things."), PICKED, 7).as_keywords(),
    harder=Goal(
        _(
            'Reach the crown, the tenth thing. A `"wallet"` means: turn right from the way that '
            "the thing before it showed. That thing is `bag[-2]`. A second dict can tell what is "
            "right of each way."
        ),
        PICKED,
        10,
    ),
    notes=TeachersNotes(
        idea=_("A dict looks up a value by a key, and replaces a chain of `if` lines."),
        mistakes=[
            _(
                'Writing `signs["name"]`, which looks for the word and not for the variable\'s '
                "value."
            ),
            _("Looking up the wallet without asking first, which gives a `KeyError`."),
        ],
        solution=SOLUTION,
        harder_solution=SOLUTION.replace("    if name in", _TURNING + "    if name in"),
    ),
)
