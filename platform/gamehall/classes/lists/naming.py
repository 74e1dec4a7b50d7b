"""The hall name and the username that a listed pupil gets."""

import unicodedata
from collections.abc import Callable, Collection, Sequence
from itertools import count

import regex

from gamehall.classes.lists.columns import Listed
from gamehall.classes.lists.name_parts import is_east_asian, without_patronymic
from gamehall.identity.names import MAX_NAME_LENGTH, parse_name, shorten
from gamehall.refusal import Refused

MAX_LISTED_LENGTH = 100


def fold(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold()


def identity(given: str, family: str) -> tuple[str, ...]:
    """The same for a pupil in a second list, however that one orders and spells out the parts."""
    if is_east_asian(name := fold(f"{family} {given}").strip()):
        return ("".join(sorted(name.split(), key=len)),)
    words = fold(f"{given} {family}").replace("ё", "е")
    return tuple(sorted((without_patronymic(words) if words.count(" ") > 1 else words).split()))


def hall_names(
    new: Sequence[Listed], present: Sequence[Listed], taken: Collection[str]
) -> list[str]:
    """The given name, with as much of the family name as tells a pupil from their classmates.

    `taken` are the hall names of the `present` pupils. Raises `Refused`, which names the row.
    """
    used, names = {fold(name) for name in taken}, []
    for pupil in new:
        namesakes = [
            fold(other.family)
            for other in (*present, *new)
            if fold(other.given) == fold(pupil.given) and fold(other.family) != fold(pupil.family)
        ]
        start = _telling_start(pupil.family, namesakes)
        try:
            parse_name(pupil.full, MAX_LISTED_LENGTH)
            numbered = (_fit(pupil.given, start, str(n) if n > 1 else "") for n in count(1))
            name = next(name for name in numbered if fold(name) not in used)
        except Refused as refusal:
            raise bad_row(pupil) from refusal
        used.add(fold(name))
        names.append(name)
    return names


def bad_row(pupil: Listed) -> Refused:
    return Refused(
        "badName",
        "Row %(row)s has a name that the hall cannot take: %(name)s. It is too long, or holds a "
        "tick, an invisible character or a blocked word.",
        row=pupil.row,
        name=ascii(pupil.full[:40]) if not pupil.full.isprintable() else pupil.full[:40],
    )


def _telling_start(family: str, others: list[str]) -> str:
    letters = regex.findall(r"\X", family)
    starts = ("".join(letters[:length]) for length in range(len(letters) + 1))
    return next((s for s in starts if not any(o.startswith(fold(s)) for o in others)), family)


def _fit(given: str, family: str, number: str) -> str:
    """The given name gives way first, since the rest is what tells pupils apart."""
    given, family = (unicodedata.normalize("NFKC", part) for part in (given, family))
    ending = f"{shorten(family, MAX_NAME_LENGTH // 2)} {number}".strip()
    room = MAX_NAME_LENGTH - (len(ending) + 1 if ending else 0)
    return parse_name(f"{shorten(given, room)} {ending}")


def username(hall_name: str, is_taken: Callable[[str], bool]) -> str:
    """Lower case and without Latin accents, to be easy to type: `Zoë M` is `zoe.m`."""
    letters = unicodedata.normalize("NFKD", hall_name.casefold())
    plain = unicodedata.normalize("NFKC", regex.sub(r"(?<=\p{Latin})\p{Mark}+", "", letters))
    words = ("".join(filter(str.isalnum, word)) for word in plain.split())
    stem = ".".join(filter(None, words)) or "pupil"
    return next(name for n in count(1) if not is_taken(name := f"{stem}{n if n > 1 else ''}"))
