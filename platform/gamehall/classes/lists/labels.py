"""Tells people's names from the other words in a list: titles, headings, totals and footers."""

import re

from gamehall.classes.lists.headers import Kind, kind_of


def _words(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.VERBOSE | re.IGNORECASE)


STAFF = _words(
    r"""(co-?|editing)?(teacher|tutor|instructor|organi[sz]er|parent|guardian)s? | staff | principal
    | \w*lehr(er|erin|erinnen|kraft|kräfte) | \w+leit(er|erin|ung) | organisator(in)? | trainer
    | eltern
    | erziehungsberechtigter? | (учител|преподавател|руководител|родител)(ь|я|и|ей) | организатор
    | директор | 담임(교사)? | 교사 | 선생님 | 학부모 | 보호자 | 주최자 | 이끌이"""
)
HONORIFIC = re.compile(r"^(Mr|Mrs|Ms|Miss|Dr|Herr|Frau)\.? ")
CLOSING = _words("regards | sincerely | gr(ü|ue)(ß|ss)(en?)? | уважением | 감사합니다")
"""Of a letter, above who wrote it."""
GROUP = _words(
    r"""class(es)? | (group|section|period|course)s? | homeroom | klassen? | gruppen? | kurs
    | jahrgang | класс(а|ы|ный)? | групп[аы] | 학년 | 학급 | 반"""
)
_LABEL = _words(
    r"""(sub)?totals? | averages? | median | count | points | possible | summary | overall | list
    | roster | report | attendance | activities | (export|print|generat|creat|updat)ed | signature
    | confidential | school | academy | club | tournament | standings | boys | girls | gender
    | birth(day|date)? | dob | e-?mail | address | phone | username | id | number | status | role
    | chess | team | open | cup | championships? | schach | \w*meisterschaft | \w*pokal
    | первенство | чемпионат | кубок | утверждаю | 체스부? | 동아리 | \w*대회 | 전출
    | date | rating | rank | score | comments? | notes? | absent | withdrawn | inactive
    | (ge|ins)?gesamt\w* | summe | anzahl | \w*durchschnitt | mittelwert | punkte | \w+liste | liste
    | \w+schule | schule | gymnasium | schuljahr | (erstellt|gedruckt|exportiert) | unterschrift
    | datum | geburts\w+ | geschlecht | jungen | mädchen | männlich | weiblich | kurzname | nr
    | verein | \w*turnier | bemerkung(en)?
    | итого? | всего | средн\w+ | балл | количество | список | журнал | школ[аы] | гимназия | лицей
    | [мг][аб]?оу | сош | подпись | дата | рождения | мальчик(и|ов) | девоч(ки|ек) | выбы\w+
    | сформирован\w* | страница | рейтинг | клуб | турнир | примечание | телефон | адрес
    | [합총소]?계 | 총원 | 인원 | 재적 | 평균 | \w*명렬표? | \w*명단 | 출석부 | \w+학교 | 학년도
    | 번호 | 학번 | 성별 | 생년월일 | 비고 | [남여]학생 | 출력일자? | 레이팅 | 소속"""
)
_LABEL_OR_NAME = _words(
    r"""page | sum | grade | year | room | form | end | of | the | by | on | no | born | elo
    | seite | stand | von | raum | стр | из | пол | лист | 총 | 명"""
)
"""These mark a label only among other such words, or before a number."""
_NOBODY = re.compile(r"student,? test|test,? ?student|testteilnehmer\w*|u-?\d{1,2}(00)?", re.I)
"""Test accounts, and sections such as U12 and U1200."""
_NOTE = re.compile(r"^#(?!\d)|^©|:( |$)")
_NUMBERED_NAME = re.compile(r"(?<=[^\W\d]) ?\d{1,3}$")
_NO_NAME = re.compile(r"^\d|^\w.*(\b\d|@|__|://| (by|for|from|vom) )|^(\S+ ){7}")


def has_word(text: str, words: re.Pattern[str]) -> bool:
    return any(map(words.fullmatch, _words_of(text)))


def has_label_word(text: str) -> bool:
    return any(has_word(text, words) for words in (STAFF, GROUP, _LABEL))


def is_staff_title(text: str) -> bool:
    """As `Teachers`, `Class teacher` and `Kind regards` are."""
    words = [word for word in _words_of(text) if len(word) > 1]
    return has_word(text, CLOSING) or (has_word(text, STAFF) and all(map(has_label_word, words)))


def is_note(text: str) -> bool:
    return bool(_NOTE.search(text))


def is_label(text: str) -> bool:
    """Whether this is surely nobody: `Points Possible`, `Class 7b` or `Teacher: Ms Roth`."""
    if is_note(text) or has_word(text, CLOSING) or _NOBODY.fullmatch(text):
        return True
    words = _words_of(text)
    known = [bool(has_label_word(word) or _LABEL_OR_NAME.fullmatch(word)) for word in words]
    if not any(known):
        # "Pupils" is a title and "3 pupils" a total, but "Pupil 3" stands for someone.
        return kind_of(text) == Kind.PERSON and not _NUMBERED_NAME.search(text)
    if known[0] and is_odd(text) and has_label_word(words[0]):
        return True
    is_weak = not has_label_word(text)
    if is_weak and not re.match(r"\d|\w\S* ", text):
        return False
    # A single letter is that of a class or group, as in "7b".
    rest = [word for word, is_known in zip(words, known, strict=True) if not is_known]
    return all(kind_of(word) or (not is_weak and len(word) == 1) for word in rest)


def is_odd(text: str) -> bool:
    """Whether it holds a date, an address or a whole sentence. `Anna 2` is a name."""
    return bool(_NO_NAME.search(_NUMBERED_NAME.sub("", text)))


def is_like_a_name(text: str) -> bool:
    has_letters = re.search(r"[^\W\d_].*[^\W\d_]|[\u4e00-\ud7a3]", text)
    return bool(has_letters) and not is_odd(text) and not is_label(text)


def _words_of(text: str) -> list[str]:
    return re.findall(r"e-mail|[^\W\d_]+", text[:200], re.IGNORECASE)
