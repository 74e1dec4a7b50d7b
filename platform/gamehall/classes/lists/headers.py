"""What schools call the columns that hold names."""

import re
import unicodedata
from enum import StrEnum

import regex

HEADER_WITHIN_ROWS = 40
MAX_HEADING_LENGTH = 60


class Kind(StrEnum):
    GIVEN = "given"
    FAMILY = "family"
    NAME = "name"
    """The whole name, or the part of it that has no column of its own."""
    PERSON = "person"
    """Such as "Pupil". It holds what `NAME` does."""
    GIVEN_FIRST = "givenFirst"
    FAMILY_FIRST = "familyFirst"


# A heading is a run of these pieces, once all but its letters are gone.
_PIECES = {
    "given": r"""(first|given)(names?)? | (fore|christian)names? | vor(namen?|(?=und)) | rufname
        | pr[ée]noms? | voornaam | f[öo]rnamn | imi[ęe] | etunimi""",
    "family": r"""(last|family)(names?)? | (sur|long)names? | (nach|familien|zu|lang)namen?
        | nach(?=und) | фамили[яи]
        | nomdefamille | apellidos? | achternaam | efternamn | nazwisko | cognome | sobrenome
        | sukunimi | soyadı? | прізвище | 성(?!명)""",
    "both": "фио? | піб",
    "name": r"""(full|display|vollständiger|anzeige|полное)?(name[ns]?|имя) | имена | імя | ио
        | nom(bres?|e|s)?(completo?)? | naam | 이름 | 성명 | 성함 | 학생명 | 姓名 | 氏名""",
    "person": r"""(student|pupil|learner|member|player|participant|attendee|élève|alumno)s?
        | child(ren)? | (schüler|teilnehmer|spieler)(s|in|innen)? | lernende[rn]? | mitglied(er)?
        | kind(er|es)? | (учени|участни)(к|ка|ки|ков|ца|цы) | (уча|обучаю)щ(ий|его|ие|их)ся
        | реб[её]н(ок|ка) | игрок[аи]? | 학생 | 선수 | 참가자""",
    "filler": r"""and | of | the | legal | und | de[rs] | et | и | s | middle(names?|initial)?
        | mi | initials? | отчество | побатькові | полностью | список""",
}
_HEADING = regex.compile(
    "(?:{})+".format("|".join(f"(?P<{name}>{words})" for name, words in _PIECES.items())),
    regex.VERBOSE,
)
_NOTE = re.compile(r"\(.*?\)|\[.*?\]")


def kind_of(heading: str) -> Kind | None:
    """Letter case, spaces and punctuation don't matter, nor does an unknown note in brackets."""
    if len(heading) > MAX_HEADING_LENGTH:
        return None
    text = unicodedata.normalize("NFKC", heading).casefold()
    for version in dict.fromkeys([text, _NOTE.sub("", text)]):
        if found := _HEADING.fullmatch(re.sub(r"[\W_]", "", version)):
            return _kind({piece: found.starts(piece)[0] for piece in _PIECES if found[piece]})
    return None


def is_sure_heading(text: str) -> bool:
    """`Pupils` may also be a title, `Student` a role, and `Child` or `Last` a family name."""
    is_also_a_name = text.casefold() in ("first", "given", "last", "family", "nome", "성")
    return kind_of(text) not in (None, Kind.PERSON) and not is_also_a_name


def _kind(starts: dict[str, int]) -> Kind | None:
    """`Name` is whichever part the heading does not also have: `Name, Vorname`, `Фамилия Имя`."""
    given = starts.get("given", starts.get("name"))
    family = starts.get("family", starts.get("name"))
    if "both" in starts:
        return Kind.FAMILY_FIRST
    if given is None:
        return Kind.FAMILY if family is not None else Kind.PERSON if "person" in starts else None
    if family is None:
        return Kind.GIVEN
    if given == family:
        return Kind.NAME
    return Kind.GIVEN_FIRST if given < family else Kind.FAMILY_FIRST
