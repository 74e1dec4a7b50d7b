"""What a name may be: a nickname as in RFC 8266. Free of Django, so that rules can use it."""

import unicodedata

import precis_i18n
import regex

from gamehall.refusal import Refused

MAX_NAME_LENGTH = 20
BOT_MARK = " [bot]"

_NICKNAME = precis_i18n.get_profile("NicknameCasePreserved")
_PICTOGRAPH = r"\p{Extended_Pictographic}[\p{Emoji_Modifier}\uFE0F]?"
_WELCOME = regex.compile(
    # What people type into names, and the RFC refuses or alters.
    "|".join(
        [
            r"\U0001F3F4[\U000E0061-\U000E007A]{5}\U000E007F",  # flags of regions
            rf"{_PICTOGRAPH}(?:\u200D{_PICTOGRAPH})*",  # emoji, as in Unicode's UTS #51
            r"[0-9#*]\uFE0F?\u20E3",  # keycaps
            r"[\u3131-\u3163]",  # single Korean letters
            r"[\u00B7\u30FB]",  # the dots between the parts of a foreign name in East Asia
        ]
    )
)
_STAND_IN = "\N{OBJECT REPLACEMENT CHARACTER}"
_BLANK_SYMBOLS = regex.compile(f"[{_STAND_IN}\N{BRAILLE PATTERN BLANK}\U0001d159]")
_TICKS = regex.compile("[✓✔☑✅🗸🗹⍻√]")
_BARE_ACCENT = regex.compile(r"^\p{Mark}")
_LIKE_BOT_MARK = regex.compile(
    # Any brackets, and the Latin, Cyrillic and Greek letters and the digits that pass for "bot".
    r"[\p{Ps}\p{Pi}<|][bʙƅьъвбβ68][oᴏøоοσօ0][tᴛтτ7]([\p{Pe}\p{Pf}>|]|$)"
)
_GAPS_AND_ACCENTS = regex.compile(r"[\s\p{Mark}\p{Pd}\p{Pc}\p{Po}]")


def parse_name(text: str, max_length: int = MAX_NAME_LENGTH) -> str:
    """A typed name in its one spelling. Raises `Refused("badName")`.

    Any script and emoji are welcome, and markup is only text. What cannot be seen is refused, and
    so is a tick, which marks an account.
    """
    name = _BLANK_SYMBOLS.sub(" ", text).strip()
    # Composing accents shortens a name, at most fourfold.
    if 1 <= len(name) <= 4 * max_length:
        name = _normalise(name)
    if not 1 <= len(name) <= max_length:
        raise Refused("badName", "A name has 1 to %(most)s characters.", most=max_length)
    if _BARE_ACCENT.match(name):
        raise Refused("badName", "A name cannot start with an accent on its own.")
    if _TICKS.search(name):
        raise Refused("badName", "A name cannot hold a tick, because a tick marks an account.")
    return name


def shorten(text: str, max_length: int = MAX_NAME_LENGTH) -> str:
    """The start of a text on one line, with no letter or emoji cut in two."""
    line = " ".join(text.split())[: max_length + 1]
    return line if len(line) <= max_length else "".join(regex.findall(r"\X", line)[:-1])


def mark_as_bot(name: str) -> str:
    """The mark is part of a bot's name, so that it shows wherever the name does."""
    return shorten(name.removesuffix(BOT_MARK), MAX_NAME_LENGTH - len(BOT_MARK)).rstrip() + BOT_MARK


def refuse_bot_mark(name: str) -> None:
    """For a person's name, which must hold nothing that looks like `BOT_MARK`."""
    bare = _GAPS_AND_ACCENTS.sub("", unicodedata.normalize("NFKD", name).casefold())
    if _LIKE_BOT_MARK.search(bare):
        raise Refused("badName", "A name cannot hold “[bot]” or the like, which marks a bot.")


def _normalise(name: str) -> str:
    welcome = iter(_WELCOME.findall(name))
    try:
        enforced = _NICKNAME.enforce(_WELCOME.sub(_STAND_IN, name))
    except UnicodeEncodeError as error:
        raise Refused(
            "badName", "A name cannot hold invisible or control characters. Type it afresh."
        ) from error
    return regex.sub(_STAND_IN, lambda _: next(welcome), enforced)
