"""The words that staff allow in no name. Each node keeps them in memory, for rooms to ask."""

import unicodedata

from gamehall.identity.models import BlockedWord
from gamehall.refusal import Refused


def _bare(text: str) -> str:
    """Without case, accents, spaces and punctuation, none of which hides a word from a reader."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    unaccented = "".join(each for each in letters if unicodedata.category(each)[0] in "LNS")
    return unicodedata.normalize("NFC", unaccented).casefold()


class BlockList:
    def __init__(self) -> None:
        self._words: list[str] | None = None

    def load(self) -> None:
        """Queries the database. A server does it at its start, and every few seconds."""
        words = map(_bare, BlockedWord.objects.values_list("word", flat=True))
        self._words = [word for word in words if word]

    def blocks(self, name: str) -> bool:
        if self._words is None:
            self.load()
        bare = _bare(name) if self._words else ""
        return any(word in bare for word in self._words or ())


block_list = BlockList()


def refuse_blocked_words(name: str) -> None:
    """For every name that a client chooses. In a server it needs no database."""
    if block_list.blocks(name):
        raise Refused("badName", "A name cannot hold that word. Choose another.")
