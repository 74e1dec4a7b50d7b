"""What a kind of event implements."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any, ClassVar, Generic, TypeVar

import msgspec
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django_stubs_ext import StrOrPromise

from gamehall.events.models import Entrant, Event
from gamehall.games import features, installed_features
from gamehall.identity.models import Player
from gamehall.web import unknown_action

E = TypeVar("E", bound=Event)


class Standing(msgspec.Struct, rename="camel", kw_only=True):
    """A row of the standings. A subclass adds what only its kind's page shows."""

    id: int
    """The entrant's."""
    name: str
    place: int | None
    points: float
    note: str = ""
    """A few words under the name, in the reader's language."""


class Report(msgspec.Struct, rename="camel", kw_only=True):
    """How an event stands. A subclass adds what only its kind's page shows."""

    headline: str
    """What is going on, in one line of the reader's language."""
    standings: Sequence[Standing]
    """Best first."""
    screen: str | None = None
    """The path of a page that shows the play live and needs no input. The big screen frames it."""
    takes_entrants: bool = True
    """False once its format has no place for a latecomer, so that the big screen invites none."""


class Call(msgspec.Struct, frozen=True):
    """A game that is waiting for its player. Their pages take them there, once for each `id`."""

    id: str
    url: str
    label: str


class Format(ABC, Generic[E]):
    """Holds no state. Its methods run in a thread, and may query."""

    model: type[E]
    capacity: ClassVar[int]
    """How many entrants an event holds, before the reserve that every quota has."""
    template: ClassVar[str]
    """Of an event's page. It extends `events/page.html`."""
    rule: ClassVar[StrOrPromise] = ""
    """How entrants are ranked, for the page and the big screen."""

    # What an event shows

    @abstractmethod
    def report(self, event: E) -> Report:
        """Read again after every change, once for all who follow the event in one language."""

    def report_for_organiser(self, event: E) -> Report:
        return self.report(event)

    @abstractmethod
    def table(self, event: E) -> Iterable[Sequence[object]]:
        """For a spreadsheet: the headings, and then a row for each of the report's standings."""

    @abstractmethod
    def on_record(self, event: E) -> Collection[int]:
        """The ids of the entrants who have a result. Nothing but the event's deletion drops one."""

    def calls(self, event: E) -> Mapping[int, Call]:
        """By player id."""
        return {}

    def page_context(self, request: HttpRequest, event: E, is_organiser: bool) -> dict[str, Any]:
        return {}

    # How it changes

    def organise(self, request: HttpRequest, event: E) -> HttpResponse | None:
        """Carry out an organiser's POST whose `action` only this kind has."""
        raise unknown_action()

    def new_entrant(self, player: Player | None, **fields: Any) -> Entrant:
        """Not yet saved. A kind that stores more of its entrants returns a subclass."""
        return Entrant(player=player, **fields)

    def may_bring_back(self, event: E, entrant: Entrant) -> bool:
        """If not, one who has left comes back only by their own wish."""
        return True

    def entrant_changed(self, event: E, entrant: Entrant, was: str | None) -> None:
        """Within `changing`: someone has entered, or has another name, status or player.

        `was` is their status before, if they had one. A deleted player's entrant has no name.
        Raising `Refused` keeps someone from entering or from coming back.
        """

    def merge_players(self, event: E, guest_id: int, into_id: int) -> None:
        """Within `changing`, before a guest's entrant passes to their account."""

    def end(self, event: E) -> None:
        """Within `changing`: stop the play. Set `ended` now, or once the last results are in."""
        event.ended = timezone.now()


def shown_kinds() -> list[str]:
    """For a filter on `Event.kind`. It leaves out those of a game that is hidden."""
    return [each.model._meta.label for feature in features() for each in feature.event_formats()]


def format_of(event: Event) -> Format[Any]:
    formats = (each for feature in installed_features() for each in feature.event_formats())
    return next(each for each in formats if each.model is event.subclass)
