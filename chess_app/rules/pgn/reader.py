"""Finds the games in a PGN file.

python-chess's reader passes over what it does not know: it takes the German `Sf3` for the pawn move
`f3`, drops `Nf9`, and ends a game at a blank line. Here every word of a main line must be a move,
and a fault stays within its game.
"""

import re
from collections.abc import Iterator
from itertools import islice

from chess_app.rules.pgn.game import PgnGame
from chess_app.rules.pgn.results import is_double_forfeit
from chess_app.rules.pgn.tags import ROSTER, apply_name_rule, rank, tidy_tag
from chess_app.rules.pgn.tokens import Token, normalise, san_of, tag_of, tokenise
from gamehall.refusal import Refused

MAX_BYTES = 1024 * 1024
MAX_GAMES = 2500

_BLANK_LINE = re.compile(r"\n[ \t]*\n")
_FIRST_MOVE = re.compile(r"1 *\.? *")


def split_games(text: str) -> list[PgnGame]:
    """The games in `text` that have moves: at least one, or a refusal."""
    games = list(islice(_games(normalise(text)), MAX_GAMES + 1))
    if len(games) > MAX_GAMES:
        raise Refused("badPgn", "This file has more than %(most)s games.", most=MAX_GAMES)
    if not games and "\0" in text:
        raise Refused("badPgn", "This file is not text. Export the game as PGN.")
    if not games:
        raise Refused("badPgn", "No moves were found. A PGN has moves such as 1. e4 e5 2. Nf3.")
    return games


def _games(text: str) -> Iterator[PgnGame]:
    builder, end = _GameBuilder(text, 0), 0
    for token in tokenise(text):
        if token.lastgroup in ("comment", "mark"):
            continue
        after_blank_line = _BLANK_LINE.search(text, end, token.start()) is not None
        if builder.ends_before(token, after_blank_line):
            yield from builder.finish(token.start())
            builder = _GameBuilder(text, token.start())
        builder.add(token, after_blank_line)
        end = token.end()
    yield from builder.finish(len(text))


class _GameBuilder:
    """Collects the tokens of one game, or of prose between games, such as a title."""

    def __init__(self, text: str, start: int) -> None:
        self._text = text
        self._start = start
        self._game = PgnGame()
        self._tags_are_spaced = False
        self._highest_rank = 0
        self._has_moves = False
        self._is_numbered = False
        self._words_since_number = 0
        self._variations: list[int] = []
        """Where each open variation begins."""
        self._unclosed_at: int | None = None

    def ends_before(self, token: Token, after_blank_line: bool) -> bool:
        game, kind = self._game, token.lastgroup
        if game.ending:
            return kind not in ("open", "close") and not (self._variations and kind == "word")
        if kind in ("tag", "bare_tag", "unclosed_tag") and (self._has_moves or self._is_numbered):
            return True
        if kind in ("tag", "bare_tag"):
            return self._is_another_games(*tidy_tag(*tag_of(token)), after_blank_line)
        # A game needs neither tags nor a result, so counting from 1 again begins the next one.
        if self._has_moves and not self._variations and _FIRST_MOVE.fullmatch(token[0]):
            return len(game.words) > 1 or after_blank_line
        return False

    def add(self, token: Token, after_blank_line: bool) -> None:
        game, kind = self._game, token.lastgroup
        if kind in ("tag", "bare_tag"):
            self._add_tag(*tidy_tag(*tag_of(token)), after_blank_line)
        elif kind == "open":
            self._variations.append(token.start())
        elif kind == "close" and self._variations:
            self._variations.pop()
        elif kind in ("unclosed_tag", "unclosed_comment"):
            self._unclosed_at = token.start() if self._unclosed_at is None else self._unclosed_at
        elif self._variations:
            return
        elif kind == "result":
            game.ending = token[0]
        elif kind == "number":
            if not self._has_moves and _FIRST_MOVE.fullmatch(token[0]):
                game.words.clear()  # What came before the first move was prose.
            self._is_numbered, self._words_since_number = True, 0
        # `N` marks a novelty, but in `2. N f3` it must not leave a pawn's move behind.
        elif kind != "novelty" or not self._words_since_number:
            self._has_moves |= kind == "move" and (self._is_numbered or not game.words)
            self._words_since_number += 1
            game.words.append(san_of(token) if kind == "move" else token[0])

    def finish(self, end: int) -> Iterator[PgnGame]:
        """The game, unless it has no moves."""
        game = self._game
        if game.words[-1:] == ["0-0"] and not game.ending:
            self._explain_zeros()
        unclosed_at = self._variations[0] if self._variations else self._unclosed_at
        has_game = self._has_moves or (game.tags and self._is_numbered)
        if (has_game and game.words) or (game.tags and unclosed_at is not None):
            if unclosed_at is not None:
                game.unclosed_at = self._text.count("\n", 0, unclosed_at) + 1
            apply_name_rule(game.tags)
            game.source = self._text[self._start : end]
            yield game

    def _add_tag(self, name: str, value: str, after_blank_line: bool) -> None:
        game = self._game
        self._tags_are_spaced |= after_blank_line and bool(game.tags)
        self._highest_rank = max(self._highest_rank, rank(name))
        self._variations.clear()
        game.words.clear()
        game.tags[name] = value

    def _is_another_games(self, name: str, value: str, after_blank_line: bool) -> bool:
        """Whether a tag begins a new game, although the tags before it have had no moves."""
        tags = self._game.tags
        if name in tags and name in (*ROSTER, "FEN"):
            is_first = name == next(iter(tags)) and len(tags) > 1
            return after_blank_line or is_first or value != tags[name]
        # Some editors put a blank line after every line, and then it says little.
        starts_block = after_blank_line and (name == "Event" or not self._tags_are_spaced)
        return starts_block and rank(name) < self._highest_rank

    def _explain_zeros(self) -> None:
        """A last `0-0` is castling, or the result when both players have forfeited."""
        game = self._game
        if self._is_numbered and self._words_since_number == 1:
            return
        lacks_its_number = self._is_numbered and self._words_since_number == 3
        castles_with_letters = "O-O" in game.words or "O-O-O" in game.words
        if (
            is_double_forfeit(game.tags.get("Result", ""))
            or lacks_its_number
            or (castles_with_letters and game.result == "*")
        ):
            game.ending = game.words.pop()
        else:
            game.may_end_in_forfeit = True
