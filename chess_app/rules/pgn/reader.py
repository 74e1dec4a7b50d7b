"""Finds the games in a PGN file.

python-chess's reader passes over what it does not know: it takes the German `Sf3` for the pawn move
`f3`, drops `Nf9`, and ends a game at a blank line. Here every word of a main line must be a move,
and a fault stays within its game.
"""

import re
from collections.abc import Iterator
from itertools import islice

from chess_app.rules.annotated.plain_text import normalise
from chess_app.rules.pgn.game import PgnGame
from chess_app.rules.pgn.results import is_double_forfeit
from chess_app.rules.pgn.tags import ROSTER, apply_name_rule, rank, tidy_tag
from chess_app.rules.pgn.tokens import Token, comment_of, san_of, tag_of, tokenise
from gamehall.refusal import Refused

MAX_BYTES = 1024 * 1024
MAX_GAMES = 2500

_BLANK_LINE = re.compile(r"\n[ \t]*\n")
_FIRST_MOVE = re.compile(r"1 *\.? *")


def split_games(text: str, *, needs_moves: bool = True) -> list[PgnGame]:
    """The games in `text`: at least one, or a refusal. A study's chapter needs no moves."""
    games = list(islice(_games(normalise(text), needs_moves), MAX_GAMES + 1))
    if len(games) > MAX_GAMES:
        raise Refused("badPgn", "This file has more than %(most)s games.", most=MAX_GAMES)
    if not games and "\0" in text:
        raise Refused("badPgn", "This file is not text. Export the game as PGN.")
    if not games:
        raise Refused("badPgn", "No moves were found. A PGN has moves such as 1. e4 e5 2. Nf3.")
    return games


def _games(text: str, needs_moves: bool) -> Iterator[PgnGame]:
    builder, end = _GameBuilder(text, 0), 0
    apart: list[Token] = []
    for token in tokenise(text):
        if token.lastgroup in ("comment", "mark"):
            # What a blank line parts from a finished game belongs to the next one, if one comes.
            if apart or (builder.has_ended and _BLANK_LINE.search(text, end, token.start())):
                apart.append(token)
            else:
                builder.add_notes([token])
            end = token.end() if builder.has_ended and not apart else end
            continue
        after_blank_line = _BLANK_LINE.search(text, end, token.start()) is not None
        if builder.ends_before(token, after_blank_line):
            start = (apart[0] if apart else token).start()
            yield from builder.finish(start, needs_moves)
            builder = _GameBuilder(text, start)
        builder.add_notes(apart)
        apart.clear()
        builder.add(token, after_blank_line)
        end = token.end()
    builder.add_notes(apart)
    yield from builder.finish(len(text), needs_moves)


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
        self._variation_needs_word = False
        self._unclosed_at: int | None = None

    @property
    def has_ended(self) -> bool:
        return bool(self._game.ending)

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
            return len(game.lines.main) > 1 or after_blank_line
        return False

    def add(self, token: Token, after_blank_line: bool) -> None:
        game, lines, kind = self._game, self._game.lines, token.lastgroup
        if kind in ("tag", "bare_tag"):
            self._add_tag(*tidy_tag(*tag_of(token)), after_blank_line)
        elif kind == "open":
            self._variations.append(token.start())
            lines.open()
        elif kind == "close" and self._variations:
            opened_at = self._variations.pop()
            lines.close()
            if game.ending and not self._variations:  # As in `1-0 (on time)`.
                lines.add_comment(self._text[opened_at + 1 : token.start()])
                lines.settle()
        elif kind in ("unclosed_tag", "unclosed_comment"):
            self._unclosed_at = token.start() if self._unclosed_at is None else self._unclosed_at
        elif self._variations:
            self._add_to_variation(token)
        elif kind == "result":
            game.ending = token[0]
        elif kind == "number":
            if not self._has_moves and _FIRST_MOVE.fullmatch(token[0]):
                lines.forget_main_line()  # What came before the first move was prose.
            self._is_numbered, self._words_since_number = True, 0
            lines.add_number()
        # `N` marks a novelty, but in `2. N f3` it must not leave a pawn's move behind.
        elif kind != "novelty" or not self._words_since_number:
            self._has_moves |= kind == "move" and (self._is_numbered or not lines.main)
            self._words_since_number += 1
            self._add_word(token)
        else:
            lines.add_marks(token[0])

    def add_notes(self, tokens: list[Token]) -> None:
        """Comments and marks."""
        for token in tokens:
            if token.lastgroup == "mark":
                self._game.lines.add_marks(token[0])
            else:
                self._game.lines.add_comment(comment_of(token))

    def finish(self, end: int, needs_moves: bool) -> Iterator[PgnGame]:
        """The game, unless it is only prose."""
        game = self._game
        game.lines.settle()
        if game.words[-1:] == ["0-0"] and not game.ending:
            self._explain_zeros()
        unclosed_at = self._variations[0] if self._variations else self._unclosed_at
        has_game = self._has_moves or (game.tags and self._is_numbered)
        counts_without_moves = unclosed_at is not None or not needs_moves
        if (has_game and game.lines.main) or (game.tags and counts_without_moves):
            if unclosed_at is not None:
                game.unclosed_at = self._text.count("\n", 0, unclosed_at) + 1
            apply_name_rule(game.tags)
            game.source = self._text[self._start : end]
            yield game

    def _add_word(self, token: Token) -> None:
        self._game.lines.add_word(san_of(token) if token.lastgroup == "move" else token[0])
        self._game.lines.add_marks(token["marks"] or "")

    def _add_to_variation(self, token: Token) -> None:
        if self.has_ended:
            return
        if token.lastgroup == "number":
            self._game.lines.add_number()
            self._variation_needs_word = True
        elif token.lastgroup == "novelty" and not self._variation_needs_word:
            self._game.lines.add_marks(token[0])
        elif token.lastgroup != "result":
            self._add_word(token)
            self._variation_needs_word = False

    def _add_tag(self, name: str, value: str, after_blank_line: bool) -> None:
        game = self._game
        self._tags_are_spaced |= after_blank_line and bool(game.tags)
        self._highest_rank = max(self._highest_rank, rank(name))
        self._variations.clear()
        game.lines.forget_main_line()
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
            game.ending = game.lines.drop_last_word()
        else:
            game.may_end_in_forfeit = True
