"""What schools call the columns that hold names."""

import re
from enum import StrEnum

HEADER_WITHIN_ROWS = 20


class Kind(StrEnum):
    FULL = "full"
    GIVEN = "given"
    FAMILY = "family"


_HEADINGS = {
    Kind.FULL: """name names fullname displayname student students pupil pupils learner child member
        members player players participant participants schüler schülerin schülerinnen
        schülerinschüler schülername teilnehmer mitglied kind vollständigername vorundnachname
        namevorname nachnamevorname lastnamefirstname lastfirst nom nombre élève имя фио фамилияимя
        ученик учащийся 이름 성명 학생 학생명 학생이름""",
    Kind.GIVEN: """firstname firstnames givenname givennames forename forenames first given
        legalforename legalfirstname vorname vornamen rufname prénom prenom voornaam""",
    Kind.FAMILY: """lastname familyname surname last family legalsurname legallastname nachname
        familienname zuname langname nomdefamille apellido apellidos achternaam фамилия 성""",
}
_KINDS = {heading: kind for kind, headings in _HEADINGS.items() for heading in headings.split()}
_OF_THE_PUPIL = re.compile(r"^(?:student|pupil|learner|child|member|schüler)")


def kind_of(heading: str) -> Kind | None:
    """Letter case, spaces, punctuation and a note in brackets don't matter."""
    word = re.sub(r"\(.*?\)|\[.*?\]|[\W_]", "", heading.casefold())
    bare = _OF_THE_PUPIL.sub("", word)
    return _KINDS.get(word) or _KINDS.get(bare) or _KINDS.get(bare.removeprefix("s"))
