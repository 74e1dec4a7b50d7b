"""Finds the given name in a whole name. It is the only part that other players see."""

import re
from collections.abc import Sequence

from gamehall.classes.lists import family_names

_PATRONYMIC = re.compile(r"\w+([оеі]вич|ьич|[оеії]вна|ична|([oe]v|y)ich|[oe]vna|ichna)", re.I)
_BEFORE_A_SUFFIX = re.compile(r",(?= ([JS]r|III?)\b)")
_CYRILLIC = re.compile("[\u0400-\u04ff]")
_EAST_ASIAN = re.compile("[\u3040-\ud7a3 ]+")
_PARTICLES = {"van", "von", "de", "der", "den", "da", "dos", "del", "della", "zu", "ter"}


def is_east_asian(name: str) -> bool:
    return bool(_EAST_ASIAN.fullmatch(name))


def is_whole(name: str) -> bool:
    """Whether it has both a given and a family name."""
    return " " in name or "," in name or is_east_asian(name)


def is_cyrillic(name: str) -> bool:
    return bool(_CYRILLIC.search(name))


def split_name(name: str, family_first: bool) -> tuple[str, str]:
    """The given name, and the family name. A patronymic is neither."""
    name = _BEFORE_A_SUFFIX.sub("", name)
    if "," in name:
        family, _, given = (part.strip() for part in name.partition(","))
        return (without_patronymic(given), family) if given else (family, "")
    words = name.split()
    if len(words) < 2:
        return name, ""
    if not family_first:
        return words[0], " ".join(words[2:] if _has_patronymic(words, 1) else words[1:])
    if is_cyrillic(name) or _has_patronymic(words, 2):
        return words[1], words[0]
    # A family name may have several words, and none of them may become public.
    return words[-1], " ".join(words[:-1])


def without_patronymic(name: str) -> str:
    first, *rest = name.split() or [""]
    for index, word in enumerate(rest):
        if _PATRONYMIC.fullmatch(word):
            return " ".join([first, *rest[:index], *rest[index + 1 :]])
    return name


def shows_family_first(name: str) -> bool | None:
    """Whether this name by itself starts with the family name. None if it does not show."""
    words = name.split()
    if len(words) < 2 or "," in name:
        return None
    if is_east_asian(name):
        return len(words[0]) <= len(words[1])
    # In Latin letters "-ovich" mostly ends a family name.
    may_be_russian = is_cyrillic(name) or "vna" in name
    if may_be_russian and (_has_patronymic(words, 1) or _has_patronymic(words, 2)):
        return not _has_patronymic(words, 1)
    return None


def hints_at_family_first(names: Sequence[str]) -> bool | None:
    """What a list's names suggest of their order. None if they suggest nothing, or both orders."""
    names = [name for name in names if not is_east_asian(name)]
    hints = [hint for name in names if (hint := _hint(name)) is not None]
    if len(set(hints)) != 1:
        return None
    # One name in capitals, or one "van", says little about a long list.
    return hints[0] if 2 * len(hints) >= len(names) else None


def mixed_orders(names: Sequence[str]) -> dict[str, bool]:
    """In a Russian list that is written both ways: which names start with the family name."""
    orders = {}
    for name in filter(is_order_open, filter(is_cyrillic, names)):
        starts, ends = (family_names.is_common(name.split()[at]) for at in (0, -1))
        if starts != ends:
            orders[name] = starts
    return orders if len(set(orders.values())) == 2 else {}


def is_order_open(name: str) -> bool:
    """Whether splitting this name depends on the order of its list."""
    return " " in name and "," not in name and shows_family_first(name) is None


def _hint(name: str) -> bool | None:
    if not is_order_open(name):
        return shows_family_first(name)
    first, *_, last = name.split()
    starts, ends = (_is_like_a_family_name(*pair) for pair in ((first, last), (last, first)))
    return starts if starts != ends else None


def _is_like_a_family_name(word: str, other: str) -> bool:
    """By its ending, as `van`, or in capitals beside a word that is not: `DUPONT Marie`."""
    in_capitals = len(word) > 2 and word.isupper() and word.isalpha() and other.istitle()
    is_particle = word in _PARTICLES and other.istitle()
    return in_capitals or is_particle or family_names.has_russian_ending(word)


def _has_patronymic(words: list[str], index: int) -> bool:
    return len(words) > 2 and bool(_PATRONYMIC.fullmatch(words[index]))
