"""Marks on a move, such as `!?` and `±`, as the numbers that PGN has for them."""

import re

from chess_app.rules.annotated.tree import MAX_NAG

_SIGNS = {
    1: "!",
    2: "?",
    3: "!! ‼",
    4: "?? ⁇",
    5: "!? ⁉",
    6: "?! ⁈",
    7: "□",
    10: "=",
    13: "∞",
    14: "⩲ += +/=",
    15: "⩱ =+ =/+",
    16: "± +/-",
    17: "∓ -/+",
    18: "+- +−",
    19: "-+ −+",
    22: "⨀",
    32: "⟳",
    36: "↑",
    40: "→",
    44: "=∞ =/∞",
    132: "⇆",
    138: "⊕",
    140: "∆ Δ",
    146: "N",
}
_NAGS = {sign: nag for nag, signs in _SIGNS.items() for sign in signs.split()}
_LONGEST_FIRST = "|".join(map(re.escape, sorted(_NAGS, key=len, reverse=True)))
_MARK = re.compile(rf"\$0*([0-9]{{1,3}})(?![0-9])|((?:{_LONGEST_FIRST})(?![A-Za-z]))")


def read_marks(text: str) -> set[int]:
    """A check, `e.p.` and whatever else is no mark are passed over."""
    nags = {_NAGS[sign] if sign else int(number) for number, sign in _MARK.findall(text)}
    return {nag for nag in nags if 0 < nag <= MAX_NAG}
