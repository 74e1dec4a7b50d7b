"""What a path means to a teacher: an editor, a game, or some other page of the hall."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from django.urls import is_valid_path
from django.utils.translation import gettext as _

from gamehall.games import games
from gamehall.games.simulation import Lesson, TrialMap
from gamehall.workshop.checks import mode_of
from gamehall.workshop.simulators import WorkshopGame, find_lessons, workshop_games
from gamehall.workshop.stored_work import place_of

Place = tuple[str, str]
"""A game's label, and what a draft has for its lesson."""

_EDITORS = ("workshop:editor", "workshop:lesson", "workshop:mode")


@dataclass(frozen=True)
class Editor:
    """That of a lesson, or of a player's own bot."""

    game: WorkshopGame
    mode_id: str
    lesson: Lesson | None = None

    @property
    def maps(self) -> Sequence[TrialMap]:
        return [self.lesson.map] if self.lesson else self.game.mode(self.mode_id).maps

    @property
    def starter(self) -> str:
        return self.lesson.starter_code if self.lesson else self.game.mode(self.mode_id).starter

    @property
    def title(self) -> str:
        if self.lesson:
            return str(self.lesson.title)
        team_mode = self.game.team_mode(self.mode_id)
        return _("Own bot: %(game)s") % {"game": (team_mode or self.game.config).title}


def find_editors(places: Iterable[Place]) -> dict[Place, Editor]:
    """Those that exist, in one query at most."""
    wanted = set(places)
    editors = {
        place: Editor(game, mode_id)
        for game in workshop_games()
        for mode_id in game.modes()
        if (place := (game.label, place_of(mode_id))) in wanted
    }
    for place, (game, lesson) in find_lessons(wanted).items():
        editors[place] = Editor(game, mode_of(game, lesson), lesson)
    return editors


def place_at(path: str) -> Place | None:
    """If the path has the form of an editor's. That editor may not exist."""
    route = is_valid_path(path)
    if not route or route.view_name not in _EDITORS:
        return None
    named = route.kwargs
    return named["label"], named.get("lesson_id") or place_of(named.get("mode_id", ""))


def area_at(path: str) -> str:
    """The name of the game or the part of the hall that a page belongs to. Empty for the rest."""
    route = is_valid_path(path)
    if not route:
        return ""
    if route.view_name == "lobby":
        return _("In the lobby")
    if route.app_name == "workshop":
        return _("Bot workshop")
    module = route.func.__module__
    return next((str(game.title) for game in games() if module.startswith(f"{game.name}.")), "")
