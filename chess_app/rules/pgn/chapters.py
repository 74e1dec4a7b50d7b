"""A study's chapters as the games of a PGN, with the tags that lichess gives them."""

import re
from collections.abc import Iterable
from typing import Literal, NamedTuple

import chess
import msgspec

from chess_app.rules.annotated.plain_text import normalise
from chess_app.rules.annotated.tree import MAX_CHAPTERS, MAX_MOVES, TOO_BIG, Tree, too_many_moves
from chess_app.rules.pgn.game import PgnGame
from chess_app.rules.pgn.reader import split_games
from chess_app.rules.pgn.tags import apply_name_rule, tidy_tag
from chess_app.rules.pgn.writer import write_tree
from chess_app.rules.positions import parse_fen, repair_fen
from gamehall.refusal import Refused

MAX_STUDY_MOVES = 30_000
MAX_TAGS = 40

_HELD_ELSEWHERE = {"FEN", "SetUp", "Variant", "StudyName", "ChapterName", "Orientation"}
_TAG_NAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9_]{0,39}")
_UNKNOWN = re.compile(r"[?.*]*")
_FEN = re.compile(r"[^\s/\[{]++(?:/[^\s/]++){5,}+[^\n]*+")


Side = Literal["w", "b"]


class Draft(msgspec.Struct):
    """A chapter that is in no study."""

    tree: Tree
    title: str = ""
    tags: dict[str, str] = {}
    orientation: Side = "w"


class Omission(NamedTuple):
    """A chapter of a file, or a part of one, that could not be taken."""

    number: int
    title: str
    cause: Refused
    is_whole: bool


class Reading(NamedTuple):
    title: str
    drafts: list[Draft]
    omissions: list[Omission]


def read_chapters(text: str) -> Reading:
    """A FEN, or each game of a PGN. There are no drafts if a chapter is past a limit."""
    if _FEN.fullmatch(line := normalise(text).strip()):
        board = parse_fen(repair_fen(line))
        side: Side = "w" if board.turn == chess.WHITE else "b"
        return Reading("", [Draft(Tree(board.fen()), orientation=side)], [])
    games = split_games(text, needs_moves=False)
    require_room(len(games), sum(game.lines.count for game in games))
    study = _study_title(games)
    drafts, omissions = [], []
    for number, game in enumerate(games, start=1):
        title = _chapter_title(game.tags, study)
        try:
            if game.lines.count > MAX_MOVES:
                raise too_many_moves()
            tree, faults = game.tree()
        except Refused as refusal:
            omissions.append(Omission(number, title, refusal, is_whole=True))
        else:
            omissions += (Omission(number, title, fault, is_whole=False) for fault in faults)
            drafts.append(_draft(game, tree, title, study))
        if too_big := [each for each in omissions if each.cause.code == TOO_BIG]:
            return Reading(study, [], too_big[:1])
    return Reading(study, drafts, omissions)


def require_room(chapters: int, moves: int) -> None:
    """Refuses a study of this many."""
    if chapters > MAX_CHAPTERS:
        raise Refused(
            TOO_BIG,
            "A study holds at most %(most)s chapters, and this would be %(count)s.",
            most=MAX_CHAPTERS,
            count=chapters,
        )
    if moves > MAX_STUDY_MOVES:
        raise Refused(TOO_BIG, "A study holds at most %(most)s moves.", most=MAX_STUDY_MOVES)


def tidy_title(text: str) -> str:
    """One line, as a tag can hold it."""
    return tidy_tag("", normalise(text))[1].strip()


def chapter_tags(tags: dict[str, str]) -> dict[str, str]:
    """Those that say something which neither the tree nor the titles say."""
    tidy = (tidy_tag(name, normalise(value)) for name, value in tags.items())
    kept = [
        (name, value)
        for name, value in tidy
        if _TAG_NAME.fullmatch(name) and not (name in _HELD_ELSEWHERE or _UNKNOWN.fullmatch(value))
    ]
    tags = dict(kept[:MAX_TAGS])
    apply_name_rule(tags)
    return tags


def write_chapters(study: str, drafts: Iterable[Draft]) -> Iterable[str]:
    for draft in drafts:
        tags = {
            "Event": f"{study}: {draft.title}",
            **draft.tags,
            "StudyName": study,
            "ChapterName": draft.title,
            "Orientation": "white" if draft.orientation == "w" else "black",
        }
        yield write_tree(draft.tree, tags) + "\n\n"


def _draft(game: PgnGame, tree: Tree, title: str, study: str) -> Draft:
    tags = game.tags | {"Result": game.result}
    if tags.get("Event") == tidy_tag("", f"{study}: {title}")[1]:
        del tags["Event"]
    is_black = tags.get("Orientation", "").lower() == "black"
    return Draft(tree, title, chapter_tags(tags), "b" if is_black else "w")


def _study_title(games: list[PgnGame]) -> str:
    """Older files of lichess name the study only in `[Event "Study: Chapter"]`."""
    if named := games[0].tags.get("StudyName"):
        return named
    for game in games:
        study, colon, _ = game.tags.get("Event", "").partition(": ")
        if colon and "White" not in game.tags:
            return study
    return ""


def _chapter_title(tags: dict[str, str], study: str) -> str:
    known = {name: value for name, value in tags.items() if not _UNKNOWN.fullmatch(value)}
    event = known.get("Event", "")
    if named := tags.get("ChapterName"):
        return named
    if study and event.startswith(f"{study}: "):
        return event.removeprefix(f"{study}: ")
    return tidy_title(" – ".join(known[s] for s in ("White", "Black") if s in known) or event)
