"""The lines of a game as they were written, before anyone has checked their moves."""

from dataclasses import dataclass, field

from chess_app.rules.pgn.marks import read_marks


@dataclass(slots=True)
class Word:
    """What stands in the place of a move, with all that was written about it."""

    san: str
    before: list[str]
    after: list[str] = field(default_factory=list)
    nags: set[int] = field(default_factory=set)
    variations: list[list["Word"]] = field(default_factory=list)


class Lines:
    """Takes the parts of a game's moves in the order of the file."""

    def __init__(self) -> None:
        self.comments: list[str] = []
        """Those before the first move."""
        self.main: list[Word] = []
        self.strays: list[list[Word]] = []
        """Variations that come before any move of their line."""
        self.count = 0
        """Of the words in all lines."""
        self._open = [self.main]
        self._waiting: list[str] | None = None
        """The comments for the next move. None while comments are about the last one."""

    def add_word(self, san: str) -> None:
        self._open[-1].append(Word(san, self._waiting or []))
        self._waiting = None
        self.count += 1

    def add_number(self) -> None:
        if self.main and self._waiting is None:
            self._waiting = []

    def add_marks(self, text: str) -> None:
        if text and self._open[-1]:
            self._open[-1][-1].nags |= read_marks(text)

    def add_comment(self, text: str) -> None:
        if self._waiting is not None:
            self._waiting.append(text)
        elif self._open[-1]:
            self._open[-1][-1].after.append(text)
        else:
            self.comments.append(text)

    def open(self) -> None:
        self.settle()
        self._open.append([])
        self._waiting = []

    def close(self) -> None:
        variation, waiting = self._open.pop(), self._waiting or []
        self._waiting = []
        if not variation:
            self._waiting = waiting
            self.settle()
            return
        variation[-1].after += waiting
        if self._open[-1]:
            self._open[-1][-1].variations.append(variation)
        else:
            self.strays.append(variation)

    def settle(self) -> None:
        """Gives the comments after which no move has come to the move before them."""
        if self._open[-1] or len(self._open) == 1:
            waiting, self._waiting = self._waiting or [], None
            for text in waiting:
                self.add_comment(text)

    def forget_main_line(self) -> None:
        """What looked like moves was prose. The comments among it stay."""
        self.settle()
        self.comments += (text for word in self.main for text in word.before + word.after)
        self.main.clear()
        self.strays.clear()
        self._open, self._waiting, self.count = [self.main], None, 0

    def drop_last_word(self) -> str:
        """It was the result."""
        last = self.main.pop()
        (self.main[-1].after if self.main else self.comments).extend(last.before + last.after)
        return last.san
