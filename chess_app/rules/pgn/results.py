"""Results as arbiters and programs write them."""

import re

_HALF = r"(?:1/2|½|0?[.,]5)"
_TO = r"[ ]?[-‐-―−:][ ]?"
_FORFEIT = r"(?:[fF]{1,2}|[kK])?"
_WHITE_WINS = rf"1{_FORFEIT}{_TO}[0O]{_FORFEIT}|\+:-"
_BLACK_WINS = rf"[0O]{_FORFEIT}{_TO}1{_FORFEIT}|-:\+"
_DRAW = rf"{_HALF}{_TO}{_HALF}|=[-:]="
_OTHER = rf"{_HALF}{_TO}0|0{_TO}{_HALF}|0:0|0[fF]?{_TO}0[fF]{{1,2}}|-:-|\*"

RESULT = f"{_WHITE_WINS}|{_BLACK_WINS}|{_DRAW}|{_OTHER}|1/2|½"
"""A pattern for what ends the moves. It leaves out `0-0`, which only its place can explain."""

_STANDARD = {
    "1-0": re.compile(rf"(?:{_WHITE_WINS}|\+/?-)(?![\w/])"),
    "0-1": re.compile(rf"(?:{_BLACK_WINS}|--?/?\+)(?![\w/])"),
    "1/2-1/2": re.compile(rf"{_DRAW}|(?:1/2|½|=|(?i:drawn?|remis))$"),
}


def standard_result(text: str) -> str:
    """One of the four results that PGN has. It has none for a double forfeit, which is `*`."""
    return next((result for result, way in _STANDARD.items() if way.match(text)), "*")


def is_double_forfeit(text: str) -> bool:
    return re.match(rf"0{_FORFEIT}{_TO}0|-[-:/]?-", text) is not None
