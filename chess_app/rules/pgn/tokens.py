"""Cuts PGN into tokens. What is none of the known kinds is a `word`, so nothing is passed over.

A comment or tag that does not close takes the rest of its game or line as one token. That keeps
the damage to one game, and the time to read a file linear.
"""

import re
from collections.abc import Iterator

from chess_app.rules.pgn.results import RESULT

_NEXT_GAME = r'\[\w+[ \t]*"|\n[ \t]*\n1\.'
_SIGN = r"[^\w\s{}()\[\];*$.…♔-♟]"
_SUFFIX = r"(?:e\.?p\b\.?|ch\b|mate\b|T?N\b)"

_TOKEN = re.compile(
    rf"""
      (?P<tag>\[\s*+(?P<name>\w[\w+\#=-]*+):?\s*+(?:
          "(?P<escaped>(?:\\.|[^\\"\n])*+)"\s*+\]
        | ["“”„'‘](?P<loose>.*?)["“”'’][ \t]*+(?:\]|$)
        | "(?P<wrapped>[^"\[\]]*+)"\s*+\]
      ))
    | (?P<bare_tag>^[ \t]*+\[(?P<bare_name>[A-Z]\w++)[ \t]++(?P<bare>[^"\[\]\n]*+)\][ \t]*+$)
    | (?P<unclosed_tag>\[\w++[ \t]*+["“”„'‘].*)
    | (?P<comment>
          \{{[^{{}}]*+\}} | \{{(?:(?!{_NEXT_GAME})[^}}])*+\}} | ;.* | ^%.* | \[[%\#][^\[\]\n]*+\]
      )
    | (?P<unclosed_comment>\{{(?:(?!{_NEXT_GAME})[\s\S])*+)
    | (?P<open>\() | (?P<close>\))
    | (?P<result>(?:{RESULT})(?![\w/]))
    | (?P<move>
        (?:
            (?P<castling>[0OoОо](?:[ ]?[-‐-―−]?[ ]?[0OoОо]){{1,2}}?(?![-‐-―−]?[0OoОо]))
          | (?P<piece>[KQRBNPkqrn]|[♔-♟][\ufe0e\ufe0f]?[ ]?)?
            (?P<origin>[a-h]?[1-8]?)[-‐-―−xX×:]?(?P<target>[a-h][1-8])
            (?:(?<=[18])[=/]?(?P<promotion>\([QRBN]\)|[QRBNqrbn♕-♘♛-♞]))?
        )
        (?:(?!\w)|(?={_SUFFIX}|½|[01]-[01]))(?P<marks>(?:{_SUFFIX}|{_SIGN})*+)
      )
    | (?P<number>[1-9][0-9]{{0,3}}+(?:[ ]*+[.…][ .…]*+|(?!\w)))
    | (?P<novelty>T?N(?!\w))
    | (?P<mark>
          [.…]++ | \$[0-9]++ | (?!--(?![^\s)]))(?:{_SIGN}|[ΔD])++(?:T?N)?(?!\w)
        | (?i:e\.?[ ]?p|ch|ff|(?:check|stale)?mate|draw(?:n|[ ]agreed)?)\b
        | (?i:(?:(?:white|black)[ ])?(?:resign|forfeit)(?:s|ed)?)\b
      )
    | (?P<word>[^\s{{}}()\[$;]++|\S)
    """,
    re.VERBOSE | re.MULTILINE,
)
_LETTERS = str.maketrans("♔♕♖♗♘♚♛♜♝♞", "KQRBN" * 2, "P♙♟() \ufe0e\ufe0f")

Token = re.Match[str]
"""Its `lastgroup` is its kind."""


def tokenise(text: str) -> Iterator[Token]:
    return _TOKEN.finditer(text)


def tag_of(token: Token) -> tuple[str, str]:
    """The name and value of a `tag` or a `bare_tag`."""
    if token["escaped"] is not None:
        return token["name"], re.sub(r'\\([\\"])', r"\1", token["escaped"])
    value = token["loose"] or token["wrapped"] or token["bare"] or ""
    return token["name"] or token["bare_name"], value


def comment_of(token: Token) -> str:
    """What a `comment` says. A line that begins with `%`, and a diagram's `[#]`, say nothing."""
    text = token[0]
    if text.startswith(("%", "[#")):
        return ""
    return text[1:-1] if text.startswith("{") else text.removeprefix(";")


def san_of(token: Token) -> str:
    """A `move` as python-chess reads it. Castling keeps its zeros, since `0-0` may be a result."""
    if castling := token["castling"]:
        return "-".join(("0" if castling[0] == "0" else "O") * sum(map(str.isalnum, castling)))
    piece, promotion = (
        (token[part] or "").upper().translate(_LETTERS) for part in ("piece", "promotion")
    )
    return piece + token["origin"] + token["target"] + promotion
